### Translated by a language model. No native speaker has checked it.

log-side = { $word ->
    [monsters] мангасын
   *[players] тоглогчдын
}
log-target = { $aim ->
    [self] {" "}өөр дээрээ
    [player] {" "}{ $other } дээр
    [card] {" "}{ $on } дээр
    [theirs] {" "}{ $other } тоглогчийн { $on } дээр
    [side] {" "}{ log-side } талд
   *[none] {""}
}
log-modified = { $modified ->
    [1] {" "}({ $total } гэж тооцно)
   *[0] {""}
}
log-terms = { $paid ->
    [1] хөлс нь { $price }
   *[0] хөлсгүй
}{ $picks ->
    [last] {""}
   *[other] , { words-picks }
}

## Ээлж

log-turn = { $player } { $count }-р ээлжийг эхлүүллээ
log-kicked = { $player } хаалга өшиглөөд { $kind ->
    [nothing] юу ч олсонгүй
    [monster] { $level }-р түвшний «{ $card }» мангастай тааралдлаа
    [curse] «{ $card }» хараалтай тааралдлаа
   *[other] «{ $card }» карт оллоо
}
log-trouble = { $player } зодоон хайж, { $level }-р түвшний «{ $card }» мангастай туллаа
log-ambushed = { $player } одоо «{ $card }» мангастай тулалдах ёстой
log-turn-cut-short = «{ $card }» карт { $player } тоглогчийн ээлжийг дуусгалаа
log-charity = { $player } гартаа { $count } илүү карттай байна
log-rolled = { $player } { $word ->
    [run] «{ $card }» мангасаас зугтаж,
    [first] түрүүлж эхлэхийн төлөө шоо орхиж,
    [loot] тонох дарааллын төлөө шоо орхиж,
    [haunt] бусад үхэгсэдтэй шоо орхиж,
   *[other] { $caused ->
        [1] шоо орхиж («{ $cause }»),
       *[0] шоо орхиж,
    }
} { $count } буулгалаа{ log-modified }
log-roll-changed = { $player } тоглогчийн шоо { $count } боллоо{ log-modified }
log-game-won = { $player } хожлоо!
log-game-ended = «{ $card }» карт тоглоомыг дуусгалаа: { $word ->
    [bonuses] хамгийн их нэмэгдэл дэлгэсэн
   *[level] хамгийн өндөр түвшинтэй
} нь хожно

## Өргөтгөл

log-announced = { $player } «{ $card }» картыг{ $some ->
    [1] {" "}{ $cards } карттай хамт
   *[0] {""}
} зарлалаа
log-cancelled = { $player } тоглогчийн «{ $card }» карт цуцлагдлаа
log-banished = «{ $card }» карт тоглоомоос гарлаа
log-opened = { $word ->
    [death] { $player } үхсэн тул { $deck } нээгдлээ: «{ $card }»
   *[other] { $kind ->
        [room] { $player } «{ $card }» өрөөнд орлоо
       *[other] { $deck } нээгдлээ: «{ $card }»
    }
}
log-closed = «{ $card }» хаагдлаа
log-summoned = «{ $card }» карт { $aim ->
    [player] { $other } тоглогчийг орхиж,{" "}
   *[none] {""}
}{ $player } тоглогчид ирлээ
log-rested = { $player } энэ тулаанд «{ $card }» картаа хэрэглэхгүй
log-monster-enhanced = «{ $card }» карт { $on } мангаст нэмэгдлээ
log-tamed = { $player } «{ $card }» мангасыг номхрууллаа
log-treasure-forgone = { $player } { words-treasures } авахаас татгалзлаа

## Карт

log-drew = { $player } { $word ->
    [room] өрөөг тоноод { $some ->
        [1] { $cards-acc } оллоо
       *[0] юу ч олсонгүй
    }
   *[other] { $some ->
        [1] { $cards-acc } татлаа
       *[0] юу ч татсангүй
    }
}
log-drew-face-up = { $player } { $cards-acc } ил татлаа
log-drew-from-discards = { $player } хаягдлын дээрээс { $cards-acc } авлаа
log-deck-empty = { $deck-gen } багцад карт үлдсэнгүй
log-reshuffled = { $deck-gen } хаягдлыг хольж, шинэ багц болголоо
log-revealed = { $player } «{ $card }» картаа ил гаргалаа
log-showed = { $player } { $cards-acc } { $aim ->
    [none] бүгдэд
   *[other] { $other } тоглогчид
} харууллаа
log-played = { $kind ->
    [curse] { $player } «{ $card }» хараалыг { $aim ->
        [player] { $other } тоглогчид
       *[other] өөртөө
    } хийлээ
    [trait] { $player } { $aim ->
        [card] { $on } картынхаа оронд{" "}
       *[other] {""}
    }«{ $card }» картыг тоглолоо
    [level-up] { $player } «{ $card }» картыг{ $aim ->
        [self] {""}
       *[other] { log-target }
    } тоглолоо
   *[other] { $player } «{ $card }» картыг{ log-target } тоглолоо
}
log-used = { $player } { $paid ->
    [1] { $cards-acc } хаяад{" "}
   *[0] {""}
}{ $offered ->
    [1] «{ $name }» мангасын тусгай дүрмийг ашиглалаа
   *[0] «{ $name }» чадварыг{ log-target } хэрэглэлээ
}
log-carried = { $player } { $kind ->
    [one-shot] «{ $card }» картаа дараа хэрэглэхээр дэлгэлээ
   *[other] «{ $card }» эдлэлээ агсалгүй дэлгэлээ
}
log-equipped = { $player } «{ $card }» эдлэлээ { $place ->
    [slot] өмслөө
    [hands] гартаа барилаа
   *[other] агслаа
}
log-unequipped = { $word ->
    [unusable] { $player } «{ $card }» эдлэлээ хэрэглэж чадахаа больсон тул тайллаа
   *[other] { $player } «{ $card }» эдлэлээ { $place ->
        [hands] гараасаа тавилаа
       *[other] тайллаа
    }
}
log-discarded = { $word ->
    [along] Үүний улмаас { $player } { $cards-acc } бас алдлаа
    [spent] Хараал нь дууссан тул { $player } { $cards-acc } хаялаа
    [big] Том эдлэл илүүдэж, авах хүн байхгүй тул { $player } { $cards-acc } хаялаа
   *[other] { $player } { $cards-acc } хаялаа
}
log-sold = { $player } { $cards-acc } { $count } алтаар зарлаа
log-took = { $player } { $hidden ->
    [1] нь { $other } тоглогчийн гараас { $cards-acc }
   *[0] { $cards-acc } { $other } тоглогчоос
} авлаа
log-gave = { $word ->
    [gift] { $player } { $cards-acc } { $other } тоглогчид бэлэглэлээ
    [trade] { $player } { $cards-acc } { $other } тоглогчид солилцоогоор өглөө
    [charity] { $player } { $cards-acc } { $other } тоглогчид өглөг болгон өглөө
    [pay] { $player } { $cards-acc } { $other } тоглогчид тусламжийн хөлсөнд өглөө
    [big] Том эдлэл илүүдсэн тул { $player } { $cards-acc } { $other } тоглогчид өглөө
   *[other] { $player } { $cards-acc } { $other } тоглогчид өглөө
}
log-swapped-hands = { $word ->
    [cards] { $player }, { $other } хоёр картаа солилцлоо
   *[other] { $player }, { $other } хоёр гарын картаа солилцлоо
}
log-fetched = { $player } { $word ->
    [elsewhere] {""}
   *[other] хаягдлаас{" "}
}«{ $card }» картыг авлаа
log-picked = { $player } олзноос { $cards-acc } авлаа
log-became = { $player } «{ $card }» карттай боллоо
log-returned = { $player } { $cards-acc } багцын дээр буцааж тавилаа

## Санал хураалт

log-vote-called = { $player } тоглогчийн талаар бүгдээрээ шийднэ: { $question }
log-voted = { $player } { $word ->
    [yes] «тийм»
   *[no] «үгүй»
} гэж санал өглөө
log-vote-decided = Олонх { $word ->
    [yes] «тийм»
   *[no] «үгүй»
} гэлээ
log-fizzled = «{ $card }» хэт удаан үргэлжлэх тул энэ нүүдэлд картууд цааш үйлчлэхгүй
log-numbered = { $player } «{ $card }» картад { $count } гэсэн тоог нэрлэлээ
log-no-effect = { $word ->
    [already] «{ $card }» энд юу ч өөрчилсөнгүй: { $player } аль хэдийн «{ $on }» болсон байна
    [last] «{ $card }» энд юу ч өөрчилсөнгүй: { $player } сүүлчийн «{ $on }» тул хэвээр үлдэнэ
    [bad-stuff] { $player } «{ $card }» мангасаас хохирол амссангүй
    [reserve] Нөөцөд тохирох карт байхгүй тул «{ $card }» { $player } тоглогчийг өөрчилсөнгүй
    [cards] «{ $card }» авах юм олсонгүй
    [levels] «{ $card }» авах түвшин олсонгүй
   *[other] «{ $card }» ямар ч нөлөө үзүүлсэнгүй
}
log-caused = { $card }: { $line }
log-by-own-rule = { $line }. Өөрийнх нь дүрэм: «{ $rule }»

## Дүр

log-levels-gained = { $player } { words-levels } ахиж, { $total }-р түвшинд хүрлээ
log-levels-lost = { $player } { words-levels } алдаж, { $total }-р түвшинд буулаа
log-sex-changed = { $player } { $word ->
    [female] эмэгтэй
   *[male] эрэгтэй
} боллоо
log-cursed = { $stays ->
    [1] { $player } тоглогчид «{ $card }» хараал тусаж, үлдлээ
   *[other] { $player } тоглогчид «{ $card }» хараал туслаа
}
log-attached = «{ $card }» хараал { $player } тоглогчийн { $on } дээр үлдлээ
log-redirected = { $aim ->
    [none] «{ $card }» карт одоо { $word ->
        [monsters] мангасын
       *[players] тоглогчдын
    } талд тооцогдоно
   *[other] «{ $card }» хараал { $other } тоглогчоос { $player } тоглогчид шилжлээ
}
log-lasting = { $personal ->
    [0] «{ $card }» үйлчилж эхэллээ: { $text }
   *[1] { $player } тоглогчид «{ $card }» картын удаан үйлчилгээ эхэллээ: «{ $text }»
}
log-wore-off = { $personal ->
    [0] «{ $card }» картын үйлчилгээ дууслаа
   *[1] { $player } тоглогч дээрх «{ $card }» картын үйлчилгээ дууслаа
}
log-named = { $player } «{ $card }» хараалд { $cards-acc } сонголоо
log-curse-warded = { $player } «{ $card }» хараалаас хамгаалагдлаа
log-curse-lifted = { $player } «{ $card }» хараалаас саллаа
log-died = { $player } { $some ->
    [1] { $cards-acc } үлдээгээд{" "}
   *[0] {""}
}үхлээ
log-looted = { $player } «{ $card }» картыг { $other } тоглогчийн цогцсоос тонолоо
log-revived = { $player } дахин амиллаа

## Тулаан

log-totals = Харьцаа { $count }:{ $total }, { log-side } тал давуу байна
log-monster-joined = { $word ->
    [copy] «{ $card }» мангасын ихэр
   *[other] «{ $card }» мангас
} тулаанд нэгдлээ
log-monster-removed = «{ $card }» мангас тулаанаас зайллаа
log-monster-killed = «{ $card }» мангас алагдлаа
log-monster-ignored = { $player } «{ $card }» мангасын хажуугаар өнгөрлөө
log-monster-faced = { $player } эцэст нь «{ $card }» мангастай тулахаар шийдлээ
log-transferred = Тулаан { $other } тоглогчоос { $player } тоглогчид шилжлээ
log-claimed = { $player } ялалтаа зарлалаа
log-gave-up = { $player } зугтахаар шийдлээ
log-reopened = Тулаан дахин үргэлжилж байна
log-combat-won = { $word ->
    [no-kill] Тулаан дууслаа, { $player } нэг ч мангас алсангүй
   *[other] { $aim ->
        [none] { $player }
       *[other] { $player }, { $other } хоёр
    } тулаанд яллаа
}
log-combat-lost = { $aim ->
    [none] { $player }
   *[other] { $player }, { $other } хоёр
} тулаанд ялагдлаа
log-escaped = { $player } «{ $card }» мангасаас мултарлаа
log-escape-voided = { $player } тоглогчийн мултралт хүчингүй боллоо
log-caught = { $player } «{ $card }» мангаст баригдлаа

## Наймаа

log-asked = { $player } { $aim ->
    [none] бүгдээс
   *[other] нь { $other } тоглогчоос
} тусламж гуйлаа: { log-terms }
log-volunteered = { $player } нь { $other } тоглогчид туслах санал тавилаа: { log-terms }
log-trade-offered = { $shape ->
    [gift] { $player } { $cards-acc } { $other } тоглогчид бэлэглэх санал тавилаа
    [request] { $player } { $on-acc } { $other } тоглогчоос гуйлаа
   *[both] { $player } { $cards-acc } { $other } тоглогчийн { $on } картаар солих санал тавилаа
}
log-declined = { $some ->
    [1] { $player } нь { $other } тоглогчийн бэлгээс татгалзлаа
   *[other] { $player } нь { $other } { $word ->
        [ask] тоглогчид туслахаас
        [volunteer] тоглогчийн тусламжаас
       *[trade] тоглогчийн солилцооноос
    } татгалзлаа
}
log-withdrew = { $player } саналаа буцаалаа
log-helping = { $player } тулаанд орж, { $other } тоглогчид тусална{ $paid ->
    [1] : хөлс нь { $price }
   *[0] {""}
}
log-compelled = { $player } аргагүйн эрхэнд { $other } тоглогчид туслахаар боллоо
log-helper-left = { $player } туслахаа болилоо
log-accused-rightly = { $player } нь { $other } тоглогчийн «{ $card }» картаар булхайцсаныг илрүүллээ
log-accused-wrongly = { $player } нь { $other } тоглогчийг «{ $card }» картаар булхайцсан гэж хилсээр буруутгалаа

## Эзний шийдвэр

log-overruled-level = Ширээний эзэн { $player } тоглогчийг { $total }-р түвшинтэй болголоо
log-overruled-total = Ширээний эзэн { log-side } талд { $add } өглөө
log-overruled-card = Ширээний эзэн { $player } тоглогчийн «{ $card }» картыг { $aim ->
    [none] хаялаа
   *[other] { $other } тоглогчид шилжүүллээ
}
