### Translated by a language model. No native speaker has checked it.

chat-phrase = { $phrase ->
    [help] Lite hjälp?
    [price] Vad får jag ut av det?
    [stop] Stoppa dem, någon!
    [sorry] Inget personligt.
    [revenge] Det här glömmer jag inte.
   *[well-played] Bra spelat!
}
