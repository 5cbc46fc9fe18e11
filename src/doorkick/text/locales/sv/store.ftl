### Translated by a language model. No native speaker has checked it.

store-in-doubt = Servern tappade sin databas i just det ögonblicket och vet inte om det här räknades. Det syns på bordet när databasen är tillbaka.
store-damaged = Servern kan inte öppna spelet vid det här bordet. Din plats finns kvar, och den som driver servern hittar detaljerna i loggen.
