### Translated by a language model. No native speaker has checked it.

## Нүүдлийн бай

move-yourself = өөрөө
    .stem = тан
# Stands before тоглогч, as a player's name does.
move-anyone = Бүх
move-side = { $side ->
    [monsters] Мангасын
   *[players] Тоглогчдын
} { case-side }
move-theirs = { $card-nom } ({ $owner })
move-twin = { $card-nom } ({ $monster-nom })
move-placed = { $card-nom } ({ $place ->
    [hand] гарт
   *[play] дэлгэсэн
})
move-numbered = { $card-nom } №{ $number }
move-copy-with = { $card-nom } (+ { $along-nom })
move-copy-placed = { $card-nom } ({ $place ->
    [carried] агсаагүй
   *[equipped] агссан
})

## Товч

move-kick = Хаалга өшиглөх
move-fight = Зодоон хайх
move-loot = Өрөөг тонох
move-end = Ээлж дуусгах
move-claim = Ялалт зарлах
move-run = Зугтах
move-pass = { $window ->
    [setup] Бэлэн
   *[other] Өнжих
}
move-carry = { $kind ->
    [one-shot] Дараа хэрэглэхээр дэлгэх
   *[other] Агсалгүй авч явах
}
move-equip = Агсах
move-swap = Саад болсныг тайлаад агсах
move-unequip = Тайлах
move-discard = Хаях
move-accuse = «{ $card }» картыг булхай гэж зарлах
move-show = { $cards-acc } { $named ->
    [1] { $player } тоглогчид
   *[0] бүгдэд
} харуулах
move-accept = { $named ->
    [1] { $player } тоглогчийн саналыг зөвшөөрөх
   *[0] Зөвшөөрөх
}
move-decline = { $named ->
    [1] { $player } тоглогчийн саналаас татгалзах
   *[0] Татгалзах
}
move-withdraw = Саналаа буцаах
move-become = { $aim ->
    [none] { move-trait }
   *[other] «{ $target }» картынхаа оронд { move-trait }
}
move-trait = { $kind ->
    [power] «{ $trait-bare }» увдистай
    [origin] «{ $trait-bare }» гаралтай
    [style] «{ $trait-bare }» барилтай
    [accent] «{ $trait-bare }» аялгатай
   *[other] { $trait-bare }
} болох
move-play-with = { $cards } карттай хамт тоглох
move-add-monster = { $aim ->
    [none] { $monster } мангасыг нэмэх
   *[other] «{ $target }» мангасыг { $monster } мангасаар солих
}
move-play = { $deed ->
    [monster] Тулаанд оруулах
    [curse] { $aim ->
        [self] Өөрийгөө хараах
       *[other] { $target } тоглогчийг хараах
    }
    [gain_levels] { $aim ->
        [player] { $target } тоглогчийн түвшнийг ахиулах
       *[other] Түвшин ахих
    }
    [kill_monster] «{ $target }» мангасыг алах
    [remove_monster] «{ $target }» мангасыг зайлуулах
    [lift_curse] «{ $target }» хараалыг тайлах
    [seize] «{ $target }» эдлэлийг авах
    [cancel] «{ $target }» картыг цуцлах
    [banish] «{ $target }» картыг тоглоомоос гаргах
    [tame] «{ $target }» мангасыг номхруулах
    [clear_room] Бүх мангасыг зайлуулах
    [double] Хүчээ хоёр дахин нэмэх
    [escape] Мултрах
    [offer_escape] Зугтагчдыг мултлах
    [void_escape] Мултралтыг цуцлах
    [set_roll] Шоог өөрчлөх
    [fetch] Хаягдлыг ухах
    [transfer] { $aim ->
        [self] Тулааныг өөртөө авах
       *[other] Тулааныг { $target } тоглогчид шилжүүлэх
    }
   *[other] { $aim ->
        [none] Тоглох
        [side] { $target-dat } тоглох
        [self] Өөр дээрээ тоглох
        [card] «{ $target }» дээр тоглох
       *[other] { $target } дээр тоглох
    }
}
move-ability = «{ $name }» чадварыг { $aim ->
    [none] хэрэглэх
    [self] өөр дээрээ хэрэглэх
    [card] «{ $target }» дээр хэрэглэх
   *[other] { $target } дээр хэрэглэх
}
move-offered = { $deed ->
    [escape] { $aimed ->
        [1] «{ $target }» мангасаас мултрах
       *[0] Мултрах
    }
    [remove_monster] «{ $target }» мангасыг зайлуулах
    [ignore_monster] «{ $target }» мангасын хажуугаар өнгөрөх
    [face_monster] «{ $target }» мангастай буцаж тулах
    [compel_help] { $target } тоглогчийг албадан туслуулах
    [hold] «{ $target }» эдлэлийг «{ $name }» картад бариулах
    [let_go] «{ $target }» эдлэлийг «{ $name }» картаас буцааж авах
   *[other] { $aimed ->
        [1] «{ $name }» картыг { $target-stem } дээр хэрэглэх
       *[0] «{ $name }» картыг хэрэглэх
    }
}
move-paid = { $move } ({ $cards } хаяна)
move-sell = { $cards-acc } зарж, { words-levels } ахих
move-doubling = { $move } («{ $card }» хоёр дахин үнээр)
move-ask = { $player } тоглогчоос тусламж гуйх: { $paid ->
    [1] хөлс нь { $price }
   *[0] хөлсгүй
}
move-volunteer = Туслах санал тавих: { $paid ->
    [1] хөлс нь { $price }
   *[0] хөлсгүй
}
move-picking = { $move }, { words-picks }
move-trade = { $shape ->
    [gift] { $player } тоглогчид { $giving-acc } өгөх
    [request] { $player } тоглогчоос { $taking-acc } гуйх
   *[both] { $giving-acc } { $player } тоглогчийн { $taking } картаар солих
}
move-answer = { $word ->
    [hand] Гараас нь таамгаар нэг карт
    [deck] Багцаас татах
    [escape] Шоо орхилгүй мултрах
    [done] Хэвээр нь үлдээх
   *[no] Үгүй, баярлалаа
}
move-decide = { $word ->
    [keep] Авах
    [fight] Тулалдах
    [yes] { $question ->
        [forgo] Татгалзах
       *[other] Хэрэглэх
    }
   *[no] { $question ->
        [forgo] Эрдэнэсээ авах
       *[other] Хэрэглэхгүй
    }
}
move-vote = { $word ->
    [yes] Тийм
   *[no] Үгүй
}
move-flee = «{ $monster }» мангасаас зугтах шоо орхих

## Асуулт

prompt-caused = { $card }: { $prompt }
prompt-why = { $question ->
    [draw] «{ $card }» таныг оронд нь хаягдлын дээрээс татах боломжтой болгоно
    [receiver] Карт хамгийн доод түвшинтэй тоглогчид очно
    [door] Хэд хэдэн карт зэрэг нээгдлээ
    [next-taker] Эдгээр тоглогчийн түвшин тэнцүү
   *[order] «{ $card }» хаягдлын дээрээс татаж чаддаг тул дараалал чухал
}
prompt-to-go = { $count ->
    [0] {""}
    [1] {""}
   *[other] {" "}({ $count } үлдлээ)
}
prompt-discard = Хаях картаа сонгоно уу{ prompt-to-go }
prompt-discard-waiting = { $player } хаях картаа сонгож байна
prompt-discard-theirs = { $about } юугаа алдахыг сонгоно уу{ prompt-to-go }
prompt-discard-theirs-waiting = { $about } юугаа алдахыг { $player } сонгож байна
prompt-destroy = Хаягдах картыг сонгоно уу
prompt-destroy-waiting = { $player } хаягдах картыг сонгож байна
prompt-pay-gold = { $count ->
    [0] Төлбөрт өгөх эдлэлээ сонгоно уу
   *[other] Төлбөрт өгөх эдлэлээ сонгоно уу ({ $count } алт дутуу)
}
prompt-pay-gold-waiting = { $player } төлбөрт өгөх эдлэлээ сонгож байна
prompt-pay-cost = Төлбөрт хаях картаа сонгоно уу
prompt-pay-cost-waiting = { $player } төлбөрт хаях картаа сонгож байна
prompt-take = { $about } тоглогчоос авах картаа сонгоно уу
prompt-take-waiting = { $about } тоглогчоос авах картаа { $player } сонгож байна
prompt-give = { $about } тоглогчид өгөх картаа сонгоно уу
prompt-give-waiting = { $about } тоглогчид өгөх картаа { $player } сонгож байна
prompt-keep = Үлдээх картаа сонгоно уу{ prompt-to-go }
prompt-keep-waiting = { $player } үлдээх картаа сонгож байна
prompt-attach = Аль эдлэлд хавсаргахаа сонгоно уу
prompt-attach-waiting = { $player } аль эдлэлд хавсаргахаа сонгож байна
prompt-next-taker = Таны картаас дараа нь хэн сонгох вэ?
prompt-next-taker-waiting = { $player } дараа нь хэн сонгохыг шийдэж байна
prompt-option = { $sort ->
    [number] Нэг тоо сонгоно уу
   *[other] Юу болохыг сонгоно уу
}
prompt-option-waiting = { $player } сонголтоо хийж байна
prompt-pick = Тоглогч сонгоно уу
prompt-pick-waiting = { $player } тоглогч сонгож байна
prompt-which = { $fate ->
    [give] Өгөх картаа сонгоно уу
    [discard] Хаях картаа сонгоно уу
    [destroy] Тоглоомоос гаргах картаа сонгоно уу
    [order] Багц дээр тавих дараагийн картаа дээрээс нь эхлэн сонгоно уу
   *[take] Авах картаа сонгоно уу
}{ prompt-to-go }
prompt-take-it = «{ $card }» картыг авах уу?
prompt-which-waiting = { $player } карт сонгож байна
prompt-become = Дэлгэх картаа сонгоно уу
prompt-become-waiting = { $player } хэн болохоо сонгож байна
prompt-invite = «{ $tag }» төрлийн өөр мангас тулаанд нэмэх үү?
prompt-invite-waiting = { $player } тулаанд мангас нэмж болно
prompt-vote = { $text } Хариулт нь { $about } тоглогчид хамаатай
prompt-vote-waiting = { $text } { $player } хариулж байна, энэ нь { $about } тоглогчид хамаатай
prompt-swap-hands = { $sort ->
    [cards] Картаа хэнтэй солилцохоо сонгоно уу
   *[other] Гарын картаа хэнтэй солилцохоо сонгоно уу
}
prompt-swap-hands-waiting = { $sort ->
    [cards] { $player } картаа хэнтэй солилцохоо сонгож байна
   *[other] { $player } гарын картаа хэнтэй солилцохоо сонгож байна
}
prompt-face = Шоо хэд буухыг сонгоно уу
prompt-face-waiting = { $player } шоо хэд буухыг сонгож байна
prompt-fetch = Хаягдлаас авах картаа сонгоно уу
prompt-fetch-waiting = { $player } хаягдлыг ухаж байна
prompt-draw = Багцаас татах, эсвэл эхлээд чадвараа хэрэглэнэ үү{ prompt-to-go }
prompt-draw-waiting = { $player } хаанаас татахаа сонгож байна
prompt-share = Эрдэнэс сонгоно уу{ prompt-to-go }
prompt-share-waiting = { $player } эрдэнэс сонгож байна
prompt-loot = Цогцос тонох: { $about } тоглогчийн нэг картыг авна уу
prompt-loot-waiting = { $about } тоглогчийн цогцсыг { $player } тонож байна
prompt-flee = Амиа аваад зугт!
prompt-flee-waiting = { $player } зугтах гэж байна
prompt-compel = Хэнээр туслуулахаа сонгоно уу
prompt-compel-waiting = { $player } хэнээр туслуулахаа сонгож байна
prompt-charity = Карт илүүдлээ: өгөх картаа сонгоно уу{ prompt-to-go }
prompt-charity-waiting = { $player } өглөгт өгөх картаа сонгож байна
prompt-charity-discard = Карт илүүдлээ: хаях картаа сонгоно уу{ prompt-to-go }
prompt-charity-discard-waiting = { $player } илүү картаа хаяж байна
prompt-receiver = «{ $subject }» картыг хэнд өгөх вэ?
prompt-receiver-waiting = { $player } картаа хэнд өгөхөө сонгож байна
prompt-keep-big = Том эдлэл илүүдлээ: үлдээхээ сонгоно уу
prompt-keep-big-waiting = { $player } аль том эдлэлээ үлдээхээ сонгож байна
prompt-drop-trait = Бүгдийг нь үлдээж болохгүй: хаяхаа сонгоно уу
prompt-drop-trait-waiting = { $player } аль шинжээ хаяхаа сонгож байна
prompt-too-many = Ийм карт нэгээр илүүдлээ: хаяхаа сонгоно уу
prompt-too-many-waiting = { $player } нэг илүү карт дэлгэсэн тул алийг нь хаяхаа сонгож байна
prompt-fight-or-keep = Гартаа авах уу, тулалдах уу?
prompt-fight-or-keep-waiting = { $player } тулалдах эсэхээ шийдэж байна
prompt-use-item = Энэ тулаанд хэрэглэх үү?
prompt-use-item-waiting = { $player } хэрэглэх эсэхээ шийдэж байна
prompt-close = Алийг нь хаахаа сонгоно уу
prompt-close-waiting = { $player } алийг нь хаахаа сонгож байна
prompt-door = Аль нь түрүүлж үйлчлэхийг сонгоно уу
prompt-door-waiting = { $player } аль нь түрүүлж үйлчлэхийг сонгож байна
prompt-loot-room = Өрөөг тонох уу?
prompt-loot-room-waiting = { $player } өрөөг тонож болно
prompt-forgo = Энэ картын шагналын төлөө { words-treasures } авахаас татгалзах уу?
prompt-forgo-waiting = { $player } эрдэнэсээс татгалзах эсэхээ шийдэж байна
prompt-order = Хаягдлын дээр тавих картаа сонгоно уу
prompt-order-waiting = { $player } хаясан картаа эрэмбэлж байна

## Хариу үйлдлийн мөч

stakes-setup = Дүрээ бүрдүүлээрэй: эхлэхдээ хэрэглэх картаа тоглоно уу
stakes-getting-ready = { $player } эхлээд шинэ картаа тоглож, эдлэлээ сольж болно
stakes-game = Энэ хэвээрээ бол { $players } тоглоомд хожно
stakes-claim = Энэ хэвээрээ бол { $player } { $count ->
    [0] тулаанд ялна
   *[other] ялж, { $gains } авна
}
stakes-run = Энэ хэвээрээ бол { $player } зугтана
stakes-curse = { $player } тоглогчид { $cards } хараал тусах гэж байна
stakes-levy = { $player } { $cards-acc } алдаж, дараа нь «{ $card }» хараал бусдад тусах гэж байна
stakes-card = { $player } { $cards-acc }{ $aimed ->
    [1] {" "}{ $target-stem } дээр
   *[0] {""}
} тоглож байна
stakes-drawn = { $player } { $cards-acc } татсан нь хүчинтэй болох гэж байна
stakes-spoils = { $player } эрдэнэс татах гэж байна
stakes-yours = { $stakes } Та хариуд нь { $cards-acc } тоглож болно
stakes-roll = { $player } тоглогчийн шоо { $total } гэж тооцогдох нь
stakes-first-roll = Хэн эхлэхийг шийдэх шоо: { $player } { $total } буулгалаа
stakes-escape = Энэ хэвээрээ бол { $player } { $cards } { $escaping ->
    [1] мангасаас мултарна
   *[0] мангаст баригдана
}
stakes-rolled = Шоо { $total } буулаа. { $stakes }
stakes-turn-end = { $player } ээлжээ дуусгаж байна
