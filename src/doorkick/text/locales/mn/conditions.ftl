### Translated by a language model. No native speaker has checked it.

## Тоо хэмжээ

amount-figure = { $figure }
amount-number = { $number ->
    [roll] шооны буусан тоо
    [cards] тэдгээр картын тоо
    [players] тэдгээр тоглогчийн тоо
    [gold] тэдгээр картын үнэ
    [level] { card-your } түвшин
    [lowest_level] ширээний хамгийн доод түвшин
    [lead] тоглогчдын хүчний давуу
    [bonus] тэр нэмэгдэл
   *[number] тэр тоо
}
amount-players = { $player-gen } тоо
amount-cards = { $cards-gen } { $sum ->
    [number] {""}
   *[other] { $single ->
        [1] {""}
       *[0] нийт{" "}
    }
}{ $sum ->
    [gold] үнэ
    [bonus] нэмэгдэл
    [level] түвшин
    [treasures] эрдэнэсийн тоо
   *[number] тоо
}
amount-reckoned = { $value } { $step ->
    [times] × { $figure }
    [over] ÷ { $figure } (доош тоймлоно)
    [minus] − { $figure }
   *[plus] + { $figure }
}
amount-levels = төдий тооны түвшин
amount-bonus = { $value-nom } хэд бол төдий { $change ->
    [down] хасагдал
   *[up] нэмэгдэл
}
amount-each = { $over ->
    [1] {""}
   *[other] { $over }{" "}
}{ $unit-nom } тутамд { $what }
amount-and = { $what } ({ $each } { $change ->
    [down] хасагдана
   *[up] нэмэгдэнэ
})
amount-point = { $value-nom } дахь нэгж
amount-of-those = тэдгээр { $sort ->
    [players] тоглогч
   *[cards] карт
}

## Нөхцөл

cond-not = { $form ->
    [not] {" "}биш
   *[if] {""}
}
cond-being = { $form ->
    [not] байхгүй
   *[if] байгаа
}
cond-doing = { $form ->
    [not] байгаагүй
   *[if] байгаа
}
cond-fighting = { $form ->
    [not] тулаанд ороогүй
   *[if] тулаанд орсон
}
cond-always = энэ карт { cond-being }
cond-subject = { $subject ->
    [named] { $whom-nom }{" "}
    [relative] {""}
   *[pronoun] { card-you }{" "}
}
cond-anyone = хэн нэгэн
cond-dead-too = амьд эсвэл үхсэн { $whom }
cond-is = { cond-subject }{ $denied ->
    [1] { $form ->
        [not] { $states-if }
       *[if] { $states-if } биш
    }
   *[0] { $states }
}
cond-level = { $bound ->
    [least] { $least } ба түүнээс дээш түвшинтэй
    [most] { $most } ба түүнээс доош түвшинтэй
    [exactly] { $least }-р түвшинтэй
   *[both] { $least }–{ $most } түвшинтэй
}
cond-roll = { $bound ->
    [least] { $least } ба түүнээс дээш
    [most] { $most } ба түүнээс доош
    [exactly] { $least }
   *[both] { $least }–{ $most }
}
cond-side-named = { $name } нэртэй тоглогч { cond-fighting }
cond-own-turn = { card-your } ээлж{ cond-not }
cond-after-combat = { cond-now }тулаан { $form ->
    [not] болж дуусаагүй
   *[if] болж дууссан
}
cond-has = { cond-subject }{ $cards-bare } { $denied ->
    [1] { $form ->
        [not] { cond-holding }
       *[if] { cond-lacking }
    }
   *[0] { $form ->
        [not] { cond-lacking }
       *[if] { cond-holding }
    }
}
cond-holding = { $zone ->
    [worn] агссан
    [hand] гартаа барьсан
    [both] гартаа барьсан эсвэл дэлгэсэн
   *[play] дэлгэсэн
}
cond-lacking = { $zone ->
    [worn] агсаагүй
    [hand] гартаа бариагүй
    [both] гартаа бариагүй, дэлгээгүй
   *[play] дэлгээгүй
}
cond-did = { cond-subject }{ $deed ->
    [trouble] { cond-now }зодоон хайсан
    [won] { cond-now }тулаанд ялсан
    [killed] { cond-now }тулаанаас түвшин ахисан
    [leveled] { cond-now }мангас алалгүй түвшин ахисан
    [escaped] { cond-now }мангасаас мултарсан
    [caught] { cond-now }баригдсан
    [slain] мангас алж ялсан
   *[meddled] тулааныг гаднаас хүндрүүлсэн
}{ $denied ->
    [1] { $form ->
        [not] {""}
       *[if] {" "}удаагүй
    }
   *[0] { $form ->
        [not] {" "}удаагүй
       *[if] {""}
    }
}
cond-now = { $dated ->
    [0] {""}
   *[1] энэ ээлжид{" "}
}
cond-all-now = энэ ээлжид { $tests }
cond-there = { $thing-bare } { $many ->
    [none] { $form ->
        [not] байгаа
       *[if] байхгүй
    }
    [one] нэгээс олонгүй{ cond-not }
    [exactly] яг нэг{ cond-not }
    [several] нэгээс олон{ cond-not }
   *[some] { cond-being }
}
cond-killed = { $monster-bare } { $form ->
    [not] алагдаагүй
   *[if] алагдсан
}
cond-for = { $whom-gen } хувьд { $test }
cond-card-is = { $card-nom } нь { $sort-bare }{ $denied ->
    [1] { $form ->
        [not] {""}
       *[if] {" "}биш
    }
   *[0] { cond-not }
}
cond-boosts = { $card-nom } нь аль нэг талд нэмэгдэл { $form ->
    [not] өгдөггүй
   *[if] өгдөг
}
cond-on = { $card-nom } дээр { $cards-bare } { cond-being }
cond-either = ({ $test })
cond-untrue = { $form ->
    [not] { $test-if }
   *[if] { $test-not }
}
cond-stage = { $stage ->
    [door] хаалга өшиглөхөөс өмнөх
    [next] ээлж нь эхлэх гэж байгаа
    [trapped] өөрийн хаалганы цаадах хараал тусах
    [fighting] тулаан шийдэгдээгүй
    [claim] тулалдагч ялалтаа зарласан
   *[running] тоглогчид зугтаж буй
} үе{ cond-not }
cond-so-many = дор хаяж { $count } карт
cond-parity = { $even ->
    [1] тэгш тооны карт
   *[0] сондгой тооны карт
}
cond-amount = { $value-nom } { $bounds }
cond-bound = { $bound ->
    [least] дор хаяж { $value-nom }
    [most] хамгийн ихдээ { $value-nom }
    [even] тэгш
    [odd] сондгой
    [above] дор хаяж { $value-nom } + 1
   *[exactly] { $value-nom }
}{ cond-not }
cond-counted = { $value-nom } тодорхой{ cond-not }
cond-higher = { card-your } шоо илүү өндөр{ cond-not }
cond-rolled = шоо { $results-nom } { $form ->
    [not] буугаагүй
   *[if] буусан
}
cond-alone = { $form ->
    [not] туслагчтай
   *[if] туслагчгүй
}
cond-level-suffices = түвшин дангаараа ялахад { $form ->
    [not] хүрэлцэхгүй
   *[if] хүрэлцэхээр
}
cond-level-falls-short = түвшин дангаараа ялахад { $form ->
    [not] хүрэлцэхээр
   *[if] хүрэлцэхгүй
}
cond-helped = { $form ->
    [not] туслагчгүй
   *[if] туслагчтай
}
cond-others-turn = { card-your } { $form ->
    [not] ээлж
   *[if] ээлж биш
}
cond-no-combat-yet = энэ ээлжид тулаан { $form ->
    [not] болж дууссан
   *[if] болж дуусаагүй
}
cond-side-has = { $character-bare } { cond-fighting }
cond-using = танай тал { $cards-bare } { $form ->
    [not] хэрэглээгүй
   *[if] хэрэглэсэн
}

## Тоглогч ямар байх

cond-trait = { $trait-if }{ cond-not }
cond-of-level = { $levels-nom }{ cond-not }
cond-role = { $role ->
    [fighter] тулалдагч{ cond-not }
    [helper] туслагч{ cond-not }
    [bystander] { $form ->
        [not] тулаанд орсон
       *[if] тулаанд ороогүй
    }
   *[combatant] { cond-fighting }
}
cond-you = энэ картыг тоглосон хүн{ cond-not }
cond-another = энэ картыг тоглосноос өөр хүн{ cond-not }
cond-last = хамгийн доод түвшинтэй{ cond-not }
cond-not-last = хэн нэгнээс өндөр түвшинтэй{ cond-not }
cond-below-you = танаас доогуур түвшинтэй{ cond-not }
cond-not-below-you = танаас доошгүй түвшинтэй{ cond-not }
cond-named = { $name } нэртэй{ cond-not }
cond-outranked = тэргүүлэгчээс { $form ->
    [not] хоцроогүй
   *[if] хоцорсон
}
cond-outranks-you = танаас өндөр түвшинтэй{ cond-not }
cond-losing = ялагдаж { cond-doing }
cond-winning = ялж { cond-doing }
cond-leading = тэргүүлэгчээс { $form ->
    [not] хоцорсон
   *[if] хоцроогүй
}
cond-not-above-you = танаас { $form ->
    [not] өндөр түвшинтэй
   *[if] өндөргүй түвшинтэй
}
cond-facing = { $monster-gen } эсрэг тулалдаж { cond-doing }

## Бай

target-thing = { $thing-number ->
    [one] { $thing }
   *[other] «{ $thing-nom }» { $kind ->
        [monster] { case-monster }
       *[other] { case-card }
    }
}
target = { $kind ->
    [player] { $form ->
        [chosen] тоглогч
       *[nom] дурын { case-player }
    }
    [rival] өөр нэг { case-player }
    [rival_combatant] тулалдаж буй өөр нэг { case-player }
    [side] аль нэг { case-side }
    [players] тоглогчдын { case-side }
    [own_item] өөрийн { target-thing }
    [rival_item] өөр тоглогчийн { target-thing }
    [own_card] өөрийн дэлгэсэн { target-thing }
    [own_or_hand] өөрийн дэлгэсэн эсвэл гартаа буй { target-thing }
    [played] тоглож байгаа { target-thing }
    [monsters] мангасын { case-side }
    [card] хэн нэгний дэлгэсэн { target-thing }
    [in_combat] тулаанд тоглосон { target-thing }
    [drawn] тоглож эсвэл ил татаж байгаа { target-thing }
   *[other] { target-thing }
}
target-again = { $kind ->
    [player] тэр { case-player }
    [rival] тэр { case-player }
    [rival_combatant] тэр { case-player }
    [side] тэр { case-side }
    [players] тэр { case-side }
    [monsters] тэр { case-side }
    [monster] тэр { case-monster }
   *[other] { case-it }
}
target-at-hand = { $kind ->
    [curse] тэр { case-curse }
   *[played] тэр { case-card }
}
target-when = { $target } ({ $test-if } бол)
target-you-too = { $target } (өөртөө ч болно)
target-who = { $test-if } { $target }
target-any-item = өөрийн { $thing }
target-one-of-yours = өөрийн { $things-lead }нэг { $things-size }{ case-item }
target-owner = { $item-gen } { $form ->
    [gen] эзний
    [dat] эзэнд
   *[nom] эзэн
}
target-its-owner = эзэн нь
target-unaimed = { $kind ->
    [monster] энэ { case-monster }
   *[other] тэр { case-monster }
}
