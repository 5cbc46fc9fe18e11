### Translated by a language model. No native speaker has checked it.

## Байнгын нэмэгдэл, дүрэм

stat-if = { $test-if } бол { $clause }
stat-unless = { $test-not } бол { $clause }
stat-while = { $test-if } бол: { $rules }
stat-beside = { $first }; { $second }
stat-either = { $clause } (туслагчийг мөн тооцно)
stat-except = { $clause }; энэ нь { $people-dat } хамаарахгүй
stat-only-monster = зөвхөн { $own ->
    [1] { $monster-bare } бол
   *[0] { $monster-gen } эсрэг
} { $clause }
stat-then = { $first }, дараа нь { $second }
stat-quoted = { $whom-dat } энэ нь үйлчилнэ: «{ $clause }»
stat-lifted = бусад карт юу ч гэсэн энэ дүрэм үйлчлэхгүй: «{ $clause }»
stat-monsters = { $scope ->
    [any] {""}
    [yours] таны тулж буй{" "}
   *[other] тулаан дахь{" "}
}{ $each ->
    [1] { $noun-nom } { who-every }
   *[0] аль ч { $noun }
}
stat-combatants = { $scope ->
    [it] үүнтэй тулалдсан хүн
    [yours] танай талын тоглогч
   *[other] тулалдаж буй тоглогч
} { who-every }
stat-only-strength = зөвхөн тулааны хүчинд
stat-only-in-play = зөвхөн дэлгэсэн картад
stat-held = үүний барьсан { case-item }
stat-your-cards = таны { $things-nom } { who-every }
stat-cards = { $whose ->
    [monster] { $whom-nom } дээрх
    [played] { $whom-gen } талд тоглосон
    [combatants] тоглогчдын талын
    [everyone] дэлгэсэн
   *[other] { $whom-gen }
} { $noun-nom } { who-every }
stat-named-on = { $whom-nom } дээр тоглосон { $card }
stat-printed = { $whom-gen } бичвэр дэх хүчний нэмэгдэл, хасагдал
stat-figure = { $card-gen } { $stat ->
    [gold] үнэ
   *[bonus] нэмэгдэл
}
stat-step = { $number } { $step ->
    [set] { $figure } болно
    [add] { $figure } авна
    [any] хязгааргүй
    [half] хоёр дахин буурна (доош тоймлоно)
    [penalty] хасагдал болно
    [void] тооцогдохгүй
    [twice] хоёр дахин тооцогдоно
    [times] { $figure } дахин үржигдэнэ
    [over] { $figure } дахин багасна (доош тоймлоно)
    [least] дор хаяж { $figure } байна
   *[most] хамгийн ихдээ { $figure } байна
}
stat-card-bonus = { $card-nom } дахин { $add } өгнө
stat-no-penalty = { $card-nom } хасагдал өгөхгүй
stat-no-bonus = { $card-nom } нэмэгдэл өгөхгүй
stat-number = { $bearer ->
    [you] таны
    [it] үүний
   *[other] { $whom-gen }
} { $number ->
    [level] түвшин
    [run] зугтах шоо
    [levels] түвшний шагнал
    [treasures] эрдэнэсийн шагнал
    [roll] шоо
    [hand_limit] гарын хязгаар
    [limit] { $things-gen } хязгаар
    [double_sales] хоёр дахин үнээр зарах тоо
    [goal] хожлын түвшин
   *[strength] хүч
}
stat-more = { $change ->
    [down] дутуу
   *[up] илүү
}
stat-strength = { $whom-nom } { $add } авна
stat-strength-for = { $bearer ->
    [monster] { $people-gen } эсрэг { $add }
   *[character] { $extra ->
        [1] { $people-dat } дахин { $add }
       *[0] { $people-dat } { $add }
    }
}
stat-strength-against = { $monster-gen } эсрэг { $extra ->
    [1] дахин { $add }
   *[0] { $add } авна
}
stat-run = { $bearer ->
    [you] зугтах шоонд { $add }
    [player] { $whom-gen } зугтах шоонд { $add }
    [it] үүнээс зугтахад { $add }
   *[other] { $whom-abl } зугтахад { $add }
}
stat-run-for = үүнээс зугтахад { $people-dat } { $add }
stat-roll = таны орхих шоо бүрд { $add }
stat-hand-limit = гартаа { $count } карт { $change ->
    [down] дутуу барина
   *[up] илүү барьж болно
}
stat-wins-ties = хүч тэнцвэл танай тал ялна
stat-helper-levels = туслагч байхдаа алсан мангас тутамд { words-levels } { $change ->
    [down] дутуу ахина
   *[up] ахина
}
stat-double-sales = ээлж бүрд хоёр дахин үнээр { $count } эдлэл { $change ->
    [down] дутуу зарна
   *[up] зарж болно
}
stat-only-slot = эдлэлээс тань зөвхөн { $slot } хүч нэмнэ
stat-frees-item = { $of ->
    [trait] тэр карт хязгаарт тооцогдохгүй, гэхдээ төрлөөсөө хамгийн түрүүнд алдагдана
    [traits] { $card-dat } угсаа, мэргэжил, хүйсний хязгаар үйлчлэхгүй
    [slot] { $card-acc } ижил байрлалын өөр эдлэл дээр давхарлаж болно
    [big] { $card-nom } том эдлэлийн хязгаарт тооцогдохгүй
    [bonus] { $card-nom } үргэлж хамгийн их нэмэгдлээ өгнө
   *[other] { $card-dat } угсаа, мэргэжил, хүйс, байрлал, гар, хэмжээний хязгаар үйлчлэхгүй
}
stat-limit-any = хэдэн ч { $things-nom } { $big ->
    [1] авч явж
   *[0] эзэмшиж
} болно
stat-limit-none = { $whom-nom } { $things-nom } { $worn ->
    [1] агсаж
   *[0] дэлгэж
} болохгүй
stat-limit = { $sort ->
    [ranks] эзэмших { $names } тань нийтдээ { $count } зэрэг { stat-more } байж болно
    [trait] { $count } { $name } { stat-more } эзэмшиж болно
    [tag] { $count } { $name } { stat-more } эзэмшиж болно
    [big] { $count } том эдлэл { stat-more } авч явж болно
    [cards] { $count } { $name } { stat-more } эзэмшиж болно
   *[other] { $name } төрлийн { $count } эдлэл { stat-more } агсаж болно
}
stat-sex = хүйс
stat-seen-by = { $seen ->
    [monsters] мангасууд
    [items] эдлэлүүд
    [friends] ээлтэй картууд
    [foes] хортой картууд
   *[all] картууд
}
stat-counts-as = { stat-seen-by } { $whom-acc } { $change ->
    [down] { $trait-bare } гэж тооцохгүй
    [kind] { $trait-nom } үгүй гэж тооцно
   *[up] { $seen ->
        [monsters] { $trait-bare } гэж андуурна
       *[other] давхар { $trait-bare } гэж тооцно
    }
}
stat-no-curses = { $of ->
    [door] өшиглөсөн хаалганы цаадах{" "}
    [hand] гараас тоглосон{" "}
   *[other] {""}
}{ $curse-bare } { $whom-dat } тусахгүй
stat-some = { $some ->
    [1] { $things-obj } ашиглан{" "}
   *[0] {""}
}
stat-no-plays = { $on ->
    [everyone] хэн ч
    [others] өөр хэн ч
   *[other] { $whom-nom }
} { $reach ->
    [aimed] таны эсрэг{" "}
    [you] таны эсрэг болон таны тулаанд{" "}
    [fight] энэ тулаанд{" "}
   *[any] {""}
}{ $of ->
    [fight] { stat-some }зодоон хайж
    [sell] { $things-obj } зарж
    [harm] { $things-obj } хорлохоор тоглож
    [ability] { stat-some }«{ $ability-nom }» чадвар хэрэглэж
   *[other] { $things-obj } тоглож, хэрэглэж
} болохгүй
stat-only-plays = энэ тулаанд { $whom-nom } зөвхөн { $things-acc } тоглож, хэрэглэж болно
stat-no-receiving = { $whom-nom } { $things-obj } авч чадахгүй
stat-no-helping = { $whom-nom } { $bearer ->
    [you] хэнд ч{" "}
   *[other] {""}
}тусалж болохгүй
stat-must-help = { $whom-nom } тусламж гуйсан тулалдагч бүрд заавал тусална
stat-no-powers = { $item ->
    [1] { $card-nom } үйлчлэхгүй ч байрлал, гараа эзэлсээр байна
   *[0] { $card-nom } чадвараа алдана
}
stat-item-bonus = таны агссан { $things } бүр { $add } авна
stat-binds-item = { $of ->
    [slot] { $slot-own } алдахад { $card-nom } үлдэнэ
    [looted] { $card-acc } тайлж, солилцож болохгүй; гай ч салгахгүй
    [all] { $card-nom } эдлэлд тооцогдохоо болих ба юу ч түүнийг авч, тайлж чадахгүй
   *[other] { $card-acc } тайлж, солилцож болохгүй; гай, үхэл ч салгахгүй
}
stat-shrinks-item = { $card-nom } томд тооцогдохгүй
stat-goal = хожиход { $count } түвшин { stat-more } хэрэгтэй; түүнийг мангас алж л авна
stat-treasures = { $bearer ->
    [it] { $count } эрдэнэс { stat-more } өгнө
    [monster] { $whom-nom } { $count } эрдэнэс { stat-more } өгнө
   *[other] { $whom-nom } тулаанд ялбал { $count } эрдэнэс { stat-more } авна
}
stat-levels = { $bearer ->
    [it] үүнийг алахад
    [monster] { $whom-acc } алахад
   *[other] { $whom-nom } тулаанд ялбал
} { $count } түвшин { stat-more } ахина
stat-no-reward = { $whom-nom } { $reward ->
    [levels] түвшин
   *[treasures] эрдэнэс
} { $bearer ->
    [you] авахгүй
    [player] авахгүй
   *[other] өгөхгүй
}
stat-combatant-strength-for = үүнтэй тулалдсан { $people } бүр { $add } авна
stat-no-pursuit = { $bearer ->
    [fought] { $whom-abl }
    [it] үүнээс
    [monster] { $whom-abl }
   *[other] { $whom-nom }
} шоо орхилгүй мултарна
stat-no-pursuit-for = { $people } үүнээс шоо орхилгүй мултарна
stat-no-escape = { $bearer ->
    [you] та
    [player] { $whom-nom }
    [it] үүнээс
   *[other] { $whom-abl }
} мултрах аргагүй
stat-escapable = ямар ч карт { $bearer ->
    [you] таныг
    [player] { $whom-acc }
   *[other] { $whom-abl }
} мултрахыг хориглож чадахгүй
stat-escape-stands = ямар ч карт тэр зугталтыг цуцалж чадахгүй
stat-no-escape-for = { $people } үүнээс мултарч чадахгүй
stat-no-helper = { $bearer ->
    [you] танд
    [player] { $whom-dat }
    [it] үүнтэй тулалдахад
    [fought] { $whom-gen } эсрэг тулаанд
   *[other] { $whom-gen } эсрэг
} хэн ч тусалж болохгүй
stat-no-new-helper = шинээр туслагч нэгдэж болохгүй
stat-no-pay = { $bearer ->
    [you] та туслагчид хөлс өгч, туслаад хөлс авч болохгүй
    [player] { $whom-nom } туслагчид хөлс өгч, туслаад хөлс авч болохгүй
   *[other] { $whom-gen } эсрэг туслагчид хөлс өгч болохгүй
}
stat-no-winning = { $bearer ->
    [fought] тоглогчид { $whom-acc } дийлж
    [you] та тулаанд ялж
    [player] { $whom-nom } тулаанд ялж
   *[other] { $whom-acc } дийлж
} чадахгүй
stat-no-levels = энэ тулаанд түвшин тооцохгүй, зөвхөн нэмэгдэл, хасагдлыг тооцно
stat-no-bonuses = энэ тулаанд нэмэгдэл тооцохгүй, зөвхөн түвшин, хасагдлыг тооцно
stat-no-bonuses-from = энэ тулаанд { $things-nom } нэмэгдэл өгөхгүй
stat-each-of-those = тэр эдлэл бүр
    .gen = тэр эдлэл бүрийн
    .acc = тэр эдлэл бүрийг
stat-no-bonuses-either = таны тулаанд { $things-nom } аль ч талд нэмэгдэл өгөхгүй
stat-no-bonuses-played = { $things-nom } тоглогчдод нэмэгдэл өгөхгүй
stat-must-fight = { $bearer ->
    [fought] { $whom-gen } хажуугаар хэн ч өнгөрч болохгүй
   *[other] { $whom-gen } хажуугаар өнгөрч болохгүй
}
stat-must-fight-for = { $people } үүнтэй заавал тулалдана
stat-shares-boosts = мангасын талд тоглосон нэг удаагийн карт { $bearer ->
    [it] {""}
   *[other] { $whom-gen }{" "}
}ихэр тус бүрд тооцогдоно
