"""Tables, games and their logs in a database."""
