### Translated by a language model. No native speaker has checked it.

doubt-title = Ви впевнені?
doubt-back = Ще подумати
doubt-anyway = Усе одно зробити
best-gear = { $gain ->
    [0] Вдягти краще
   *[other] Вдягти краще +{ $gain }
}
also-equips = А також: { $cards }.
best-gear-takes-off = Знімає: { $cards }
offer-is-gift = { $name } пропонує вам подарунок.
offer-wants-gift = { $name } просить у вас подарунок і нічого не дає натомість.
gift-out = Ваш подарунок розглядають: { $names }.
ask-gift = Попросити в дарунок
drop-choose = Обрати, як саме…
