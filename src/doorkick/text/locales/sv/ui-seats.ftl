### Translated by a language model. No native speaker has checked it.

glance = { $stage ->
    [lobby] Samling
    [over] Avslutat
   *[playing] Pågår
}
whose-move = På tur: { $names }
your-level = Nivå { $level }
forget-table = Glöm bordet med { $names }
really-forget = Vill du glömma bordet med { $names }? Den här webbläsaren släpper länken och sina platser där. Bordet finns kvar.
older-games = Äldre spel
