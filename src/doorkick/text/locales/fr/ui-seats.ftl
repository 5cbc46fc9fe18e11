### Translated by a language model. No native speaker has checked it.

glance = { $stage ->
    [lobby] En préparation
    [over] Terminée
   *[playing] En cours
}
whose-move = À jouer : { $names }
your-level = Niveau { $level }
forget-table = Oublier la table : { $names }
really-forget = Oublier cette table ({ $names }) ? Ce navigateur en perd le lien et ses places. La table, elle, reste.
older-games = Parties plus anciennes
