### The browser client: seats, regulars, and what a table asks its people.

glance = { $stage ->
    [lobby] Gathering
    [over] Finished
   *[playing] Being played
}
whose-move = To move: { $names }
your-level = Level { $level }
forget-table = Forget the table of { $names }
really-forget = Forget the table of { $names }? This browser gives up its link and its seats there. The table itself stays.
older-games = Older games
who-are-you = Who are you?
been-here = Been here before?
new-here = New at this table?
i-am = I am { $name }
join-game = Join the game
hand-needs-witnesses = You keep your hand if the others who were dealt in, two at least, vouch for you. Otherwise you get a fresh one of the same size. Your private link always keeps it.
seat-number = You have asked for { $name }’s seat. Tell the table this number:
take-fresh-hand = Do not wait for everyone: take a fresh hand
seat-not-granted = You did not get that seat. You can ask again.
link-lapsed = That private link no longer holds a seat.
waiting-for-next-game = You are waiting for the next game.
take-over-help = Or play on with one of these characters, under your own name.
waiting-for-deal = You are in. Waiting for { $name } to deal.
waiting-for-room = The table is full. You get the next seat that is free.
waiting-for-rematch = Waiting for { $name } to deal a rematch.
to-lobby = Back to the table
close-replay = Close the replay
open-another = Open another game
line-up-without = Not here, and not dealt in: { $names }.
line-up-with = Joining: { $names }.
roster-waiting = Waiting for a seat
roster-away = Regulars who are away
really-remove-regular = Remove { $name } from this table’s regulars and its tally of wins?
really-hand-on = Open your seat to anyone with the link? Whoever takes it gets your cards, and your hand too.
own-link = Your private link
earlier-games = Earlier games
game-number = Game { $number }
last-summary = How the last game went
bot-named = { $name } (bot)
call-off = Call off the game
really-call-off = Call off this game? Nobody wins it. After the first turn, the others at the table must agree.
ask-title = A question for { $name }
ask-answer = Answer
ask-call-off = { $name } asks to call off this game.
ask-open = { $by } asks to open { $name }’s seat to anyone with the link.
ask-own-seat = Someone on a new device says that they are { $name }. Their screen shows { $number }.
ask-free-seat = { $by } asks to take over from { $name }.
ask-with-hand = They would see that seat’s hand, so allow it only if you know who is asking.
ask-fresh-hand = They would get a fresh hand, and the old one is shuffled back.
ask-after-card = Agreed. The seat changes hands once the card being played is over.
host-now = { $name } is now the host.
you-host-now = You are now the host.
moved = Got a new link?
moved-help = If the table has moved to another address, paste its new link here to keep your seat and your hand. Use only a link from whoever runs the server: that address is given your seat.
moved-link = The table’s new link
moved-wrong-link = That is not a link to this table.
waiting-for-setup = Still gearing up: { $names }…
link-of-another = This is { $name }’s private link, but this browser has { $own }’s seat.
switch-seat = Switch to { $name }’s seat
seat-open-elsewhere = This seat is still open on another device. Allow it there, or close that page so that the others are asked.
ask-latest = Latest in the log:
