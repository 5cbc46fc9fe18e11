## What players are told

store-in-doubt = The server lost its database at that very moment, and cannot tell whether this counted. The table will show it when the database is back.
store-damaged = The server cannot open this table's game. Your seat is kept, and whoever runs the server will find the details in its log.
