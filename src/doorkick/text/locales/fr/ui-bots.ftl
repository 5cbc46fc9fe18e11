### Translated by a language model. No native speaker has checked it.

bot-skill = Quel talent pour les bots ?
bot-skill-of = Quel talent pour { $name } ?
skill = { $skill ->
    [rookie] Novice
    [shark] Requin
   *[casual] Amateur
}
skill-about = { $skill ->
    [rookie] Rate des occasions, et ne vous gêne jamais.
    [shark] Compte les cartes, anticipe et négocie ferme.
   *[casual] Joue correctement, et se ligue contre le joueur de tête.
}
