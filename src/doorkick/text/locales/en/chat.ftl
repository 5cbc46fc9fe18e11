chat-phrase = { $phrase ->
    [help] A little help?
    [price] What’s in it for me?
    [stop] Somebody stop them!
    [sorry] Nothing personal.
    [revenge] I will remember this.
   *[well-played] Well played!
}
