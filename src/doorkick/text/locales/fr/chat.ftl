### Translated by a language model. No native speaker has checked it.

chat-phrase = { $phrase ->
    [help] Un coup de main ?
    [price] Et j’y gagne quoi ?
    [stop] Faites quelque chose !
    [sorry] Rien de personnel.
    [revenge] Je m’en souviendrai.
   *[well-played] Bien joué !
}
