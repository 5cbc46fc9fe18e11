### Translated by a language model. No native speaker has checked it.

moment = { $kind ->
    [death] Död!
    [curse] Förbannad!
    [backstab] Dolkstöt!
    [caught] Fångad!
    [escape] Puh!
    [gone] Borta!
    [cancelled] Stoppat!
    [last-fight] Nu gäller det!
    [take-back] Ångrat!
   *[kill] Seger!
}
finale = Segerögonblicket
finale-totals = { $players } mot { $monsters }
to-summary = Se sammanfattningen
sounds = Ljud
