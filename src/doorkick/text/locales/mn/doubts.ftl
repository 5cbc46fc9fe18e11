### Translated by a language model. No native speaker has checked it.

doubt-pass = Та өнжвөл { $players } тоглоомд хожно. Та { $cards-acc } оролдож үзэж болно.
doubt-last-chance = Энэ карт тоглоомыг дуусгаж мэднэ. Та хариуд нь { $cards-acc } тоглож болно.
doubt-help = Энэ тусламжаас болж та тоглоомд хожигдоно: { $players } хожно.
doubt-help-short = Энэ тусламж одоохондоо хүрэлцэхгүй. Гэвч тулаанд ялбал { $players } тоглоомд хожиж, та хожигдоно.
doubt-play = Ингэвэл та тоглоомд хожигдоно: үүний ачаар { $players } хожно.
doubt-run = Та { $cards-acc } ашиглавал энэ тулаанд ялж чадна.
doubt-charity = Таны карт хэт олон тул илүү нь өглөгт явна. Та { $cards-acc } ашиглаж амжина.
deal-share = { $player } { $gains } авна
deal-order = { $turns ->
    [1] { $player } эхэлж, ээлжлэн сонгоно
   *[0] { $player } эхэлж сонгоно
}
