### Translated by a language model. No native speaker has checked it.

chat-phrase = { $phrase ->
    [help] Хтось допоможе?
    [price] А що мені за це буде?
    [stop] Та спиніть же це хтось!
    [sorry] Нічого особистого.
    [revenge] Я це запам’ятаю.
   *[well-played] Гарно зіграно!
}
