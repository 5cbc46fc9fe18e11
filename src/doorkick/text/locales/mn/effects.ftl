### Translated by a language model. No native speaker has checked it.

## Үйлчилгээг холбох

effect-nothing = юу ч болохгүй
effect-then = { $link ->
    [apart] { $first }. { $second-nom }
    [branch] { $first }. Аль ч тохиолдолд { $second-nom }
    [sentence] { $first }. Дараа нь { $second-nom }
   *[clause] { $first }, дараа нь { $second-nom }
}
effect-followed = { $clause }. { $sentence-nom }
effect-aside = { $clause } ({ $remark-nom })
effect-may = { $clause-may }
effect-they = тэр { $clause }
effect-when = { $test-if } бол { $clause }
effect-and-if = { $forks ->
    [1] цааш нь:
   *[0] мөн
} { $clause }
effect-repeated = үүнийг дахин { $count } удаа давтана
effect-only-if = { $clause }, гэхдээ зөвхөн { $test-if } бол
effect-on-roll = { $results-nom } буувал { $clause }
effect-otherwise-if = { $first }. Үгүй бол, { $second }
effect-otherwise = { $first }; үгүй бол { $second-nom }
effect-unless = { $test-not } бол { $second-nom }. { $first }
effect-in-order-to = { $first }, тэгвэл { $second-nom }
effect-if-done = { $first }. Тэгсэн бол { $second-nom }
effect-if-not-done = { $first }. Юу ч алдаагүй бол { $second-nom }
effect-if-moved = { $first }. Ямар нэг карт шилжсэн бол { $second-nom }
effect-if-unmoved = { $first }. { $why ->
    [short] Хүрэхгүй
    [refused] Татгалзсан
    [unable] Боломжгүй
   *[none] Карт шилжээгүй
} бол { $second-nom }
effect-group = { $people-nom } бүр { $clause }
effect-who = { $form ->
    [may] таныг хүсвэл{" "}
   *[nom] {""}
}{ $who ->
    [target] сонгосон { $whom-chosen }
    [made] { $whom-nom }
   *[other] { $whom-nom }
} { $clause-nom }
effect-who-may = { $whom-nom } { $clause-may }
effect-who-apart = { $whom-gen } хувьд: { $clause-nom }
effect-choose = аль нэгийг нь { do-choose }: { $options-clauses }
effect-choose-one = аль нэгийг нь { do-choose }
effect-option = { $first ->
    [1] нэг бол
   *[0] эсвэл
}: { $clause-nom }
effect-name-number = 1-ээс { $most } хүртэлх нэг тоо { do-choose }
effect-pick = { $whom-acc } { $by ->
    [die] шоогоор (хамгийн бага буусныг){" "}
    [level] түвшнээр (хамгийн өндрийг, тэнцвэл шоогоор){" "}
    [seat] суудлаар (эхнийхийг){" "}
   *[you] {""}
}{ do-choose }: { $then-nom }
effect-pick-each = { $whom-gen } хувьд, { $by ->
    [die] шоо хамгийн бага буусан хүнээс эхлэн
    [level] хамгийн өндөр түвшинтэйгээс эхлэн (тэнцвэл шоогоор)
    [seat] ээлж дараалан
   *[you] дурын дарааллаар
}: { $then-nom }
effect-chosen-players = { $others ->
    [1] таны сонгосон өөр тоглогч бүр
   *[0] таны сонгосон тоглогч бүр
}
effect-any-order = дурын дарааллаар
effect-each-only-if = энэ нь тоглогчид зөвхөн { $test-if } бол үйлчилнэ
effect-may-stop = хэдийд ч зогсож болно
effect-vote = бүгдээрээ шийднэ: { $question } Тийм бол { $then-nom }
effect-roll = { $direct ->
    [1] шоо орхиод { $then }
   *[0] шоо { do-roll }. { $then-nom }
}
effect-roll-against = { $whom-gen } эсрэг шоо { do-roll }
effect-difference = эхний шооноос хоёр дахийг хасна
effect-lasting = { $until ->
    [combat] энэ тулаан дуустал
    [next_combat] { card-your } одоогийн, эсвэл дараагийн тулаанд
    [turn] энэ ээлж дуустал
    [forever] тоглоом дуустал
   *[occasion] { $occasion-nom } хүртэл
} { $rules-nom }
effect-lasts = энэ нь { $occasion-nom } хүртэл үргэлжилнэ
effect-once-drawn = эрдэнэсийг татмагц { $clause }
effect-spoils = тэр бүх эрдэнэсийг
effect-afterwards = { $first }. Энэ нь дуусахад { $second-nom }
effect-later = { $until ->
    [combat] энэ тулаан дуусахад
    [next_combat] { card-your } дараагийн тулаан дуусахад
    [turn] энэ ээлж дуусахад
    [forever] тоглоом дуусахад
   *[occasion] дараагийн удаа { $occasion-nom } үед
} { $clause-nom }
effect-echo = { $cards-gen } { $monster ->
    [1] гайг { do-suffer }
   *[0] үйлчилгээг { do-repeat }
}

## Дүрд үйлчлэх

effect-gain-levels = { $levels-nom } { do-rise }{ $can_win ->
    [1] . Үүгээр хожиж болно
   *[0] {" "}(хожлын түвшнээс бусад)
}
effect-if-able = түвшин ахих боломжгүй байсан ч үйлчилнэ
effect-drop-to-level = { $sort ->
    [lowest] ширээний хамгийн доод түвшинд
    [value] { $level-nom } хэд бол тэр түвшинд
   *[figure] { $level }-р түвшинд
} { do-drop }
effect-die = { card-you } үхнэ
effect-not-looted = тонуулах байсан бүхнийг хаяна
effect-change-sex = хүйсээ бүрмөсөн { do-swap }
effect-become-sex = бүрмөсөн { $sex ->
    [female] эмэгтэй
   *[male] эрэгтэй
} { do-become }
effect-become = { $trait-bare } { do-become } (өмнө нь хаягдаж нөөцөд орсон тийм карт байвал түүгээр)
effect-replacing = { $replacing ->
    [one] нэг { $old-gen } оронд (байвал) { $clause }
   *[all] бүх { $old-gen } оронд { $clause }. Нэг ч байхгүй бол юу ч болохгүй
}
effect-swap-trait = { $kind-gen } карттай бол хаягдлын хамгийн дээд { $kind-gen } картаар { do-swap }. Тийм карт олдохгүй бол зүгээр л алдана
effect-lift-curse = { $landing ->
    [1] {""}
   *[0] хэнд ч тусаж буй эсвэл туссан{" "}
}{ $target-acc } { do-lift }
effect-cancel-this = { $curse ->
    [1] тэр хараалыг
   *[0] тухайн хараал эсвэл мултралтыг
} { do-cancel }
effect-deflect = тэр хараалыг { $target-dat } { do-transfer }

## Картад үйлчлэх

effect-draw = { $cards-nom } { do-draw }{ $keep ->
    [0] {""}
   *[other] . Үүнээс { $keep } картыг үлдээж, бусдыг нь хаяна
}
effect-face-up = { $cards } ил
effect-draw-from-discards = татах картынхаа нэгийг хаягдлын дээрээс { do-take }
effect-fetch = хаягдлыг ухаж, дурын нэг карт { do-take }
effect-discard = { $cards-obj } { do-lose }
effect-discard-or-levels = { $cards-nom } { do-lose }; { $worn ->
    [1] өмсөөгүй
   *[0] байхгүй
} бол { words-levels } алдана
effect-pay-gold = { $amount ->
    [that] түүнээс доошгүй
   *[other] дор хаяж { $amount } алтны
} үнэтэй эдлэл { do-discard }. { $penalty ->
    [1] Хүрэхгүй бол бүх эдлэлээ алдаад, дээр нь { $short-nom }
   *[0] Хүрэхгүй бол бүх эдлэлээ алдана
}
effect-stay = энэ картыг { do-lay }
effect-stay-theirs = энэ картыг { $whom-gen } өмнө { do-lay }; цаашид «та» гэдэг нь тэр
effect-attach = үүнийг { $only_if_unusable ->
    [1] уг нь хэрэглэж чадахгүй{" "}
   *[0] {""}
}{ $target-dat } { do-attach }. Тэр { $host ->
    [own_card] картыг
   *[other] эдлэлийг
} алдвал хамт алдана
effect-lends-bonus = тэнд эзэмшигчдээ { $add } өгнө
effect-hold = { $target-acc } түүнд бариулж, эсвэл буцааж { do-take }. Алдвал эдлэлтэй нь алдана
effect-cancel = { $target-acc } { do-cancel }
effect-summon = { $named ->
    [1] «{ $card-nom }» картыг хаана ч байсан
   *[0] энэ картыг эзэмшигчээс нь эсвэл хаягдлын дээрээс
} { do-take }

## Карт шилжүүлэх

moves-order = { $cards-obj } { $verb ->
    [lose] { do-lose }
    [discard] { do-discard }
    [out] тоглоомоос { do-banish }
    [deck] багцын дээр буцааж { do-put }
    [arrange] үзээд дурын дарааллаар буцааж { do-put }
    [draw] татах картынхаа нэгний оронд { do-take }
    [steal] { do-steal }
    [seize] аваад шууд { do-use }
    [use] шууд { do-use }
    [play] { do-lay }
    [hand] гартаа { do-take }
   *[take] { do-take }
}
moves-give = { $cards-obj } { $whom-dat } { do-give }
moves-taken = { $whom-nom } { $cards-obj } { $optional ->
    [1] авч болно
   *[0] авна
}
moves-taken-back = { $whom-nom } энэ ээлжид { $zone ->
    [played] тулаанд
   *[play] { card-your } эсрэг
} тоглосон бүх { $things-own } буцааж авна
moves-picked = { $whom-gen } { $optional ->
    [1] хүсвэл хийх{" "}
   *[0] {""}
}сонголтоор { $cards-obj } алдана
moves-swap-hands = гарын картаа { $whom-gen } гарын картаар { do-swap }
moves-shown = { $own ->
    [1] гарын картаа
   *[0] { $whom-gen } гарын картыг
} бүгдэд { $direct ->
    [1] үзүүлээд { $clause }
   *[0] үзүүлнэ. Дараа нь { $clause-nom }
}
moves-up-to = хамгийн ихдээ { $cards }
moves-as-many = { $cards } ({ $most ->
    [1] хамгийн ихдээ
   *[0] тоо нь
} { $value-nom })
moves-worth = нийт { $least ->
    [same] түүнээс доошгүй
    [gold] дор хаяж { $value } алтны
   *[value] дор хаяж { $value-nom } хэд бол төдий алтны
} үнэтэй { $cards }
moves-seen-first = эхлээд харж болно
moves-at-random = таамгаар
moves-picker = { $tie ->
    [1] тэнцвэл{" "}
   *[0] {""}
}{ $owner ->
    [1] эзэн нь
   *[0] { $whom }
} сонгоно
moves-refusable = татгалзаж болно
moves-whole = хавсаргасан бүх карттай нь
moves-into = { $into ->
    [hand] гарт нь орно
    [play] дэлгэгдэнэ
   *[use] шууд хэрэглэгдэнэ
}
moves-short = хүрэхгүй бол бүгдийг нь
moves-to-win = тэр нь тулаанд ялахад хүрэлцэх ёстой
moves-swap = авсан хүн нь өөрийн тийм бүх картаа хариуд нь өгнө
moves-again = { $optional ->
    [1] үүнийг давтаж болно
   *[0] карт шилжсээр байвал үүнийг давтана
}

## Ширээнд үйлчлэх

effect-open = нэг { $one-bare } { do-open }
effect-close = нээлттэй { $count ->
    [all] бүх
    [1] нэг
   *[other] { $count }
} { $name-acc } { do-close }
effect-end-turn = ээлжээ шууд { do-end }{ $fight ->
    [0] {""}
   *[1] {" "}(тулаан байвал шагналгүй дуусна)
}
effect-charity = { $owed ->
    [1] өглөг өгсөн хэвээр
   *[0] өглөг өгөхгүй
}
effect-end-game = тоглоом дуусаж, { $by ->
    [bonuses] хамгийн их нэмэгдэл дэлгэсэн
   *[level] хамгийн өндөр түвшинтэй
} нь хожно

## Тулаанд үйлчлэх

effect-boost = { $target-dat } { $add-nom } { do-give }
effect-double = туслагч нэгдэх хүртэл талынхаа хүчийг хоёр дахин { do-raise }
effect-bonus = энэ тулаанд { $add } { do-take }
effect-bonus-target = { $target-dat } { $add } { do-give }
effect-enhance = { $target-dat } { $add } { do-give }
effect-play-on = үүнийг { $target-dat } { do-use }
effect-treasures = { $change ->
    [down] түүнээс { $count } эрдэнэс хасагдах ч дор хаяж 1 үлдэнэ
   *[up] түүнд { $count } эрдэнэс нэмэгдэнэ
}
effect-add-monster = гараасаа нэг мангас нэмж { do-bring }
effect-add-such = { $joins ->
    [1] { $monster-acc } тулаанд { do-bring }
   *[0] { $monster-gen } эсрэг { do-fight }
}
effect-monster-along = энэ карттай хамт тоглосон { case-monster }
effect-ambush = шийдэгдээгүй тулаан байвал тэр нь түүнд нэгдэнэ
effect-without-monster = энэ картыг мангасгүйгээр ч тоглож болно
effect-heir = хуучин мангасын нэмэлтүүд шинэ мангаст шилжинэ
effect-enhanced = энэ карт түүний нэмэлт болно{ $some ->
    [1] {" "}({ $add })
   *[0] {""}
}
effect-copy-monster = { $target-dat } ихэр { do-give }. Нэмэлт нь хоёуланд нь үйлчлэх ч ялах, зугтах, шагнал авах нь тус тусдаа
effect-copy-apart = { $target-dat } ижил { $things-nom } бүхий ихэр { do-give }. Цаашдын үг зөвхөн ихэрт хамаарна
effect-remove-monster = { $target-acc } { do-remove }. { $treasures ->
    [its] Эрдэнэс нь үлдэх ч түвшин ахихгүй
    [if_sole] Түвшин ахихгүй, ганц мангас байсан бол л эрдэнэс нь үлдэнэ
    [0] Түвшин ч, эрдэнэс ч авахгүй
   *[other] { $treasures } эрдэнэс үлдэх ч түвшин ахихгүй
}
effect-kill-monster = { $target-acc } ихэртэй нь хамт шууд { do-kill }
effect-tame = { $item ->
    [1] { $target-acc } { $add } өгдөг жижиг эдлэл болгон { do-take }
   *[0] { $target-acc } эрдэнэсийнх нь тоогоор гараасаа карт хаяж { do-tame }. Тэр нь мөн тооны нэмэгдэлтэй { $tag-nom } болно
}
effect-tame-pet = тэжээвэр амьтан
effect-forgo-treasure = эрдэнэсээс татгалзаж болно{ $direct ->
    [1] , тэгвэл { $then-nom }
   *[0] . Тэгсэн бол { $then-nom }
}
effect-no-treasure = тэр тулаанаас хэн ч эрдэнэс авахгүй
effect-clear-room = бүх мангасыг { do-remove }. { $treasures ->
    [0] Түвшин ч, эрдэнэс ч авахгүй
    [its] Эрдэнэс нь үлдэх ч түвшин ахихгүй
    [if_sole] Түвшин ахихгүй, ганц мангас байсан бол л эрдэнэс нь үлдэнэ
   *[other] Нийт { $treasures } эрдэнэс үлдэх ч түвшин ахихгүй
}
effect-ignore-monster = { $target-gen } хажуугаар шагналгүй өнгөрч, эсвэл бодлоо өөрчлөөд { do-fight }
effect-transfer = тулааныг { $target-dat } { do-transfer }. Тэр шагналыг нь авна, эсвэл зугтана
effect-change-sides = { $target-acc } нөгөө талд { do-transfer }
effect-compel-help = { $target-acc } албадан үнэгүй { do-force }{ $can_win ->
    [1] {""}
   *[0] . Таныг хожилд хүргэх тулаанд энэ үйлчлэхгүй
}
effect-thrust-help = өмнөх туслагчийн оронд үнэгүй туслагч { do-become }. { $can_win ->
    [1] Тулалдагч татгалзаж чадахгүй
   *[0] Хожилд хүргэх тулаан биш л бол тулалдагч татгалзаж чадахгүй
}
effect-allow-looting = { $if_won ->
    [1] тулаанд ялбал тулалдагч
   *[0] тулааны дараа ээлжийн эзэн
} өрөөг тонож болно

## Шоо, зугтах

effect-escape = { $all ->
    [1] бүх мангасаас
   *[0] { $target-abl }
} шууд { do-escape }
effect-offer-escape = тулалдаж буй тоглогч бүрд бүх мангасаас шоо орхилгүй мултрах боломж { do-give }
effect-void-escape = мултралтыг нь { do-cancel }. Зугтагч шоо орхих ёстой
effect-adjust-roll = тэр шоондоо { $add } { do-take }
effect-reroll = шоогоо дахин { do-roll }
effect-reroll-any = тэр шоог дахин { do-roll }
effect-set-roll = { $final ->
    [1] буух тоог нь 1-ээс 6 хүртэл { do-choose }. Нэмэгдэл, хасагдал тооцохгүй
   *[0] шоогоо хүссэн талаар нь { do-turn }. Нэмэгдэл, хасагдал хэвээр тооцогдоно
}
