## Requests

server-bad-message = The server cannot read this request: { $cause }.
server-hello-first = The first message must be a Hello.
server-too-large = This is larger than the limit of { $limit } bytes.
server-too-deep = The server cannot read this: it is nested more than { $limit } levels deep.
server-too-slow = This took more than { $seconds } seconds, so the server gave up.
server-foreign = This request came from another site. If it did not, the server needs its address as --public-url.
server-too-many-tickets = Ask about at most { $limit } tables at a time.
server-no-route = There is nothing at this address.
server-no-client = The browser client has not been built. Start Doorkick with ./play, or install it with pip.
server-not-stored = The server cannot use its database just now, so nothing has changed. Try again soon.
server-fault = Something went wrong in the server, and nothing has changed.
rule-unknown = There is no such rule or card.
game-unknown = There is no such game.
game-not-over = This game is not over yet.
record = This record
record-invalid = This file is not a Doorkick record, or it is damaged: { $cause }.
record-damaged = This file is not a Doorkick record, or it is damaged.

## Limits

limit-retry = { $minutes ->
    [0] { $seconds ->
        [one] Try again in a second.
       *[other] Try again in { $seconds } seconds.
    }
    [one] Try again in a minute.
   *[other] Try again in { $minutes } minutes.
}
limit-requests = Too many requests have come from your address. { limit-retry }
limit-messages = Too many messages have come from your address. { limit-retry }
limit-chats = You are chatting too fast. { limit-retry }
limit-jobs = Too many games and files have been asked for from your address. { limit-retry }
limit-tables = Too many tables have been made from your address. { limit-retry }
limit-misses = Too many wrong codes have come from your address. The table's link still works. { limit-retry }
limit-all-misses = Someone is guessing codes, so none works just now. The table's link still works. { limit-retry }
limit-sockets = Your address has reached the limit of open tables ({ $limit }). Close one to get in.
limit-all-sockets = The server is full. You will get in when someone leaves.
limit-spectators = This table has reached its limit of spectators ({ $limit }). You will get in when one leaves.
limit-pages = Your seat has reached the limit of open pages ({ $limit }). Close one to get in.
limit-uploads = Your address is already sending as many files as it may ({ $limit }). { limit-retry }
limit-all-uploads = The server is busy with other people's files. { limit-retry }

## Tables

# Female and male by turns. There must be one for each seat of the largest table.
bot-names = Brunhild, Grimbold, Tansy, Snorri, Morwen, Fizzwick, Odila, Thud, Wren, Balder
table-unknown = There is no such table. Check the link.
table-code-unknown = No table has this code.
table-no-seat = You no longer have a seat at this table. The host may have removed you, or handed the seat on.
table-you-were-removed = The host has removed you from this table.
table-you-left = You have left this table.
table-your-seat-taken = Someone new has taken over your seat.
table-no-player = That player has left the table.
table-watching = Spectators can only watch.
table-host-only = Only the host can do that.
table-started = A game is on at this table.
table-no-game = No game is being played.
table-full = This table is full: its rules allow { $most } players.
table-name-length = A name has from 1 to { $limit } characters.
table-name-taken = Someone here is already called { $name }.
table-chat-length = A message has from 1 to { $limit } characters.
table-character-fixed = Name and sex are declared before play.
table-rules-fixed = Rules and packs are agreed before play, and cannot change during a game.
table-last-person = You are the only person at this table. Just close the page: the game will wait.
table-seat-in-use = { $name } is still playing that seat.
table-seat-not-open = That seat is not open.
table-seat-busy = A card is being played just now. Try again in a moment.
table-bot-host = A bot cannot be the host.
table-situation-size = This server starts every game from one situation, which needs { $count } players.
table-paused = The game is paused.
table-awaits-host = The host is deciding whether a move may be taken back.
table-time-up = Your time has run out, so that must wait until the game has moved on.
table-no-wait-left = You have used up your waiting time. Your next turn brings more.
table-no-take-back = You can take back only your latest move, if it drew, rolled and showed nothing and nobody has answered it.
table-nobody-asked = Nobody is asking to take a move back.

## The table's news, in the log

notice-joined = { $name } sits down.
notice-left = { $name } leaves the table.
notice-removed = The host removes { $name } from the table.
notice-host = { $name } is now the host.
notice-stand-in = { $name } is away, and a bot stands in.
notice-back = { $name } is back.
notice-seat-open = { $name }'s seat is open to anyone with the link.
notice-seat-closed = { $name }'s seat is no longer open.
notice-seat-taken = Someone new takes over { $name }'s seat.
notice-seat-opened-fresh = { $by } opens { $name }'s seat to anyone with the link. Whoever takes it gets a fresh hand.
notice-fresh-hand = { $name }'s old hand is shuffled back into the decks.
notice-endless = Nobody has won in { $rounds } rounds, so the game ends and the highest Level wins.
notice-paused = { $name } pauses the game.
notice-resumed = { $name } resumes the game.
notice-pace = { $name } changes the table's pace.
notice-time-out = { $name } runs out of time.
notice-take-back-asked = { $name } asks to take a move back.
notice-taken-back = { $name } takes a move back.
notice-take-back-denied = { $name }'s move stands.

## The guided first game

guide-off-script = Not yet: in this guided game, make the move that the guide points at.
guide-watch-title = Watch the table
guide-watch = The others get their chance now. The log tells all that happens.
guide-class-title = Get a class
guide-class = The first to reach Level 10 wins; in this short game, Level 5. You start at Level 1 with nothing but the cards in your hand. Play Warrior: Warriors win tied fights.
guide-item-title = Put on some gear
guide-item = Your strength is your Level plus your gear. Play Leather Armor for +1.
guide-kick-title = Kick open the door
guide-kick = Every turn begins this way: you turn over a Door card and face whatever it is.
guide-claim-title = A monster!
guide-claim = Your 2 beats the Lame Goblin's 1. Claim the win. The others get a moment to spoil it, and then you gain a level and a Treasure.
guide-end-title = Level 2
guide-end = Your Treasure is a hat that only Wizards can wear, but it is worth 400 gold. Keep it, and end your turn.
guide-kick-again-title = Your turn again
guide-kick-again = { $helper } killed a monster, and { $rival } walked into a Curse. With no monster to fight, { $rival } looted the room for a face-down Door card. Kick open the next door.
guide-help-title = Ask for help
guide-help = The Platycore's 6 is too much for your 3. One other player may add their strength to yours, usually for a price. Offer { $helper } one Treasure.
guide-claim-together-title = A deal
guide-claim-together = Together you are ahead, 9 to 6. Claim the win.
guide-one-shot-title = Stabbed in the back
guide-one-shot = Anyone may meddle in a fight, and { $rival } has given the monster +5. Answer with Magic Missile for your side. It works once, and is then discarded.
guide-claim-again-title = Ahead again
guide-claim-again = That makes it 14 to 11. Claim the win once more.
guide-share-title = Share the loot
guide-share = You gain the level, and your helper gets only what you promised. The stronger monster left three Treasures, and you pick first. Take the rapier: it is worth 600 gold.
guide-share-again-title = One more
guide-share-again = Take the Rat on a Stick. { $helper } gets the card that is left.
guide-sell-title = Sell for a level
guide-sell = Items worth 1,000 gold buy a level, though never the winning one. You can use neither the hat nor the rapier, so sell both.
guide-end-again-title = Level 4
guide-end-again = One more kill wins the game. But { $helper } is at Level 4 too. End your turn.
guide-interfere-title = Stop { $helper }!
guide-interfere = If this claim stands, { $helper } wins the game. So much for friendship: play Enraged on the monster.
guide-kick-to-win-title = Your chance
guide-kick-to-win = { $helper } failed to run away, and suffered the monster's Bad Stuff. Now kick open the door, and hope for something small.
guide-run-title = Too big
guide-run = Bigfoot is far too strong, and nobody will help you win the game. Run away: you escape on a roll of 5 or 6.
guide-roll-title = A five!
guide-roll = You are getting away. After a roll everyone has a moment to change it with a card. Nobody does, so go on.
guide-end-escaped-title = Safe
guide-end-escaped = You get no Treasure, but keep your skin. End your turn. If you held more than five cards now, you would give the extra ones to the lowest Level player.
guide-kick-last-title = Try again
guide-kick-last = Neither of the others found a monster. Kick open the door.
guide-trouble-title = Look for trouble
guide-trouble = No monster here, so the card goes to your hand. You may now loot the room, or fight a monster from your own hand. Fight the Pit Bull.
guide-win-title = For the game
guide-win = Your 5 beats its 2. Claim the win, and hope that nobody has a card left to stop you.
guide-over-title = You win!
guide-over = That is the whole game: kick, fight, bargain and betray. In a real one, pick any card to see what it can do or why it cannot, and ask for a hint when in doubt.
