### Translated by a language model. No native speaker has checked it.

in-force = Бүгдэд үйлчилж буй
goal = Зорилго: { $level }-р түвшин
fuse = { $deck ->
    [seal] Лац { $open }/{ $last }
   *[other] { $name }: { $open }/{ $last }
}
banished = Тоглоомоос гарсан
tamed = Номхорсон
tamed-rules = Хүлэг болж зүтгэнэ. Картын бусад зүйл нь тооцогдохгүй.
attached-card = { $card }, «{ $host }» карттай хамт
seat-hand-other = Мөн «{ $deck }» багцын { $count } карттай.
expansions = Өргөтгөл
epic = Туульс: арван түвшин нэмэгдэж, 10-р түвшнээс шинэ чадвартай болж, ээлждээ хоёр хаалга нээнэ
set = Цуглуулга
set-name = { $pack ->
    [base] Үндсэн
    [wilds] Зэлүүд нутаг
    [rift] Ан цав
   *[other] { $pack }
}
