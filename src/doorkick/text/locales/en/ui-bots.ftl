bot-skill = How good are the bots?
bot-skill-of = How good is { $name }?
skill = { $skill ->
    [rookie] Rookie
    [shark] Shark
   *[casual] Casual
}
skill-about = { $skill ->
    [rookie] Misses chances, and never gets in your way.
    [shark] Counts cards, thinks ahead and drives a hard bargain.
   *[casual] Plays soundly, and gangs up on the leader.
}
