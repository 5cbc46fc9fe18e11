## Opening the database

database-unknown-kind = Doorkick keeps games in SQLite or PostgreSQL, and { $database } is neither.
database-needs-extra = PostgreSQL needs Doorkick's extra "postgresql". Install Doorkick again as doorkick[postgresql].
database-in-use = Another Doorkick server is using { $database }. Stop it, or choose another file with --database. Several servers can share only a PostgreSQL database.
database-missing = There is no Doorkick database at { $database }. Name yours with --database.
database-older = { $database } has an older format. Starting `doorkick serve` on it upgrades it.

## Backup and export

backup-done = The database is copied to { $file }.
backup-postgresql = This command copies SQLite files. Back up a PostgreSQL database with pg_dump, which is safe while servers run.
export-done = The record is in { $file }.
export-unknown = This database has no game "{ $game }".
export-unreadable = Cannot read game { $game }: { $cause }.
copy-exists = { $file } exists already. Give the name of a new file.
copy-not-written = Cannot write { $file }: { $cause }.

## What players are told

store-in-doubt = The server lost its database at that very moment, and cannot tell whether this counted. The table will show it when the database is back.
store-damaged = The server cannot open this table's game. Your seat is kept, and whoever runs the server will find the details in its log.
