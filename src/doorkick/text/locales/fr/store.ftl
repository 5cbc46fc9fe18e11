### Translated by a language model. No native speaker has checked it.

store-in-doubt = Le serveur a perdu sa base de données à cet instant précis, et ne sait pas si cela a compté. La table l’indiquera au retour de la base.
store-damaged = Le serveur ne peut pas ouvrir la partie de cette table. Votre place est gardée, et la personne qui gère le serveur trouvera les détails dans son journal.
