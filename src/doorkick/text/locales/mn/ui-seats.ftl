### Translated by a language model. No native speaker has checked it.

glance = { $stage ->
    [lobby] Цугларч байна
    [over] Дууссан
   *[playing] Тоглож байна
}
whose-move = Нүүх ээлж: { $names }
your-level = { $level }-р түвшин
forget-table = Ширээг мартах: { $names }
really-forget = Энэ ширээг ({ $names }) мартах уу? Энэ хөтөч холбоос, суудлаа алдана. Ширээ өөрөө үлдэнэ.
older-games = Өмнөх тоглоомууд
