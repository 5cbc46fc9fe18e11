### Translated by a language model. No native speaker has checked it.

glance = { $stage ->
    [lobby] Збір
    [over] Завершено
   *[playing] Триває
}
whose-move = Хід: { $names }
your-level = Рівень { $level }
forget-table = Забути стіл: { $names }
really-forget = Забути стіл ({ $names })? Цей браузер втратить посилання на нього і свої місця. Сам стіл залишиться.
older-games = Давніші ігри
