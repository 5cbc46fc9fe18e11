### Regulars, seats that change hands, and what a table asks its people.

table-too-many-regulars = This table has { $most } regulars already. The host can remove one.
table-not-asked = That is for someone else to answer.
table-your-seat-moved = Your seat has gone to another device.
notice-waits = { $name } arrives, and waits for the next game.
notice-new-device = { $name } is back, on another device.
notice-left-out = { $name } is not here, and is not dealt in.
notice-bot-takes-over = A bot plays on in { $name }'s seat.
notice-seat-asked = Someone asks for { $name }'s seat.
notice-seat-taken-by = { $by } takes over from { $name }.
notice-no-hand = { $name }'s hand is shuffled back into the decks. The seat has changed hands too often to get a new one.
notice-declined = { $name } says no.
notice-call-off-asked = { $name } asks to call the game off.
notice-called-off = { $name } calls the game off.
notice-renamed = { $old } is now called { $name }.
notice-seat-asked-by = { $by } asks for { $name }'s seat.
