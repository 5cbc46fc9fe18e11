### Translated by a language model. No native speaker has checked it.

doubt-title = Итгэлтэй байна уу?
doubt-back = Дахин бодох
doubt-anyway = Тэгсэн ч хийх
best-gear = { $gain ->
    [0] Шилдгийг агсах
   *[other] Шилдгийг агсах +{ $gain }
}
also-equips = Мөн: { $cards }.
best-gear-takes-off = Тайлах нь: { $cards }
offer-is-gift = { $name } танд бэлэг өгөх гэж байна.
offer-wants-gift = { $name } хариуд нь юу ч өгөлгүй танаас бэлэг гуйж байна.
gift-out = Таны бэлгийг { $names } авах эсэхээ бодож байна.
ask-gift = Бэлэг гуйх
drop-choose = Хэрхэхээ сонгох…
