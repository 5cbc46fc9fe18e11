moment = { $kind ->
    [death] Dead!
    [curse] Cursed!
    [backstab] Backstab!
    [caught] Caught!
    [escape] Phew!
    [gone] Gone!
    [cancelled] Cancelled!
    [last-fight] For the game!
    [take-back] Taken back!
   *[kill] Victory!
}
finale = The winning moment
finale-totals = { $players } to { $monsters }
to-summary = See the summary
sounds = Sounds
