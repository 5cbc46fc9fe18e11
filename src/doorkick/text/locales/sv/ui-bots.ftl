### Translated by a language model. No native speaker has checked it.

bot-skill = Hur bra är bottarna?
bot-skill-of = Hur bra är { $name }?
skill = { $skill ->
    [rookie] Novis
    [shark] Haj
   *[casual] Lagom
}
skill-about = { $skill ->
    [rookie] Missar chanser och är aldrig i vägen för dig.
    [shark] Räknar kort, tänker framåt och förhandlar hårt.
   *[casual] Spelar förnuftigt och gaddar ihop sig mot ledaren.
}
