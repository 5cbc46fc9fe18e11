### What the server says to a counter's room.

room-unknown = There is no such room. It may have been deleted.
room-damaged = This room is damaged, and cannot be opened.
room-full = This room has reached its limit of phones ({ $limit }). You will get in when one leaves.
room-not-your-row = Another phone counts for { $name }.
room-stale = Someone else changed the room first.
room-watching = You are only watching this room.
room-same-ids = Every player and every monster needs an id of its own.
room-unknown-fighter = The fighter and the helper must be two different players in the room.
