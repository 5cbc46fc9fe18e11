### Translated by a language model. No native speaker has checked it.

in-force = Діє на всіх
goal = Мета: рівень { $level }
fuse = { $deck ->
    [seal] Печатки: { $open } з { $last }
   *[other] { $name }: { $open } з { $last }
}
banished = Поза грою
tamed = Приручено
tamed-rules = Служить Скакуном. Решта його карти не діє.
attached-card = { $card }, разом із картою «{ $host }»
seat-hand-other = Також тримає { $count } { $count ->
    [one] карту
    [few] карти
   *[many] карт
} з колоди «{ $deck }».
expansions = Доповнення
epic = Епічна гра: ще десять рівнів, а з рівня 10 нові сили й двоє дверей за хід
set = Набір
set-name = { $pack ->
    [base] Базовий набір
    [wilds] Нетрі
    [rift] Розлам
   *[other] { $pack }
}
