### Translated by a language model. No native speaker has checked it.

## Putting effects together

effect-nothing = нічого не відбувається
effect-then = { $link ->
    [apart] { $first }. { $second-nom }
    [branch] { $first }. У будь-якому разі { $second-nom }
    [sentence] { $first }. Потім { $second-nom }
   *[clause] { $first }, потім { $second }
}
effect-followed = { $clause }. { $sentence-nom }
effect-aside = { $clause } ({ $remark-nom })
effect-may = { $person ->
    [they] він може
   *[you] можете
} { $clause-inf }
effect-they = він { $clause-nom }
effect-when = якщо { $test-nom }, { $clause-nom }
effect-and-if = { $forks ->
    [1] то
   *[0] і
} { $clause-nom }
effect-repeated = це повторюється ще { $count ->
    [1] раз
    [one] { $count } раз
    [few] { $count } рази
   *[many] { $count } разів
}
effect-only-if = { $clause }, але тільки якщо { $test-nom }
effect-on-roll = якщо випало { $results }, { $clause-nom }
effect-otherwise-if = { $first }. Інакше, { $second }
effect-otherwise = { $first }; інакше { $second-nom }
effect-unless = крім випадку, коли { $test-nom }, { $second-nom }. { $first }
effect-in-order-to = { $first }, щоб { $second-inf }
effect-if-done = { $first }. Якщо це сталося, { $second-nom }
effect-if-not-done = { $first }. Якщо нічого не втрачено, { $second-nom }
effect-if-moved = { $first }. Якщо пішла хоч одна карта, { $second-nom }
effect-if-unmoved = { $first }. Якщо { $why ->
    [short] цього замало
    [refused] цього не зроблено
    [unable] це неможливо
   *[none] не пішла жодна карта
}, { $second-nom }
effect-group = кожен із { $people-gen } { $clause-nom }
effect-who = { $who ->
    [target] { verb-choose } { $whom-acc }: він { $clause-nom }
    [made] { verb-force } { $whom-acc } { $clause-inf }
   *[other] { $whom-nom } { $clause-nom }
}
effect-who-may = { $whom-nom } може { $clause-inf }
effect-who-apart = для { $whom-gen }: { $clause-nom }
effect-choose = { $options } (на { $person ->
    [they] свій
   *[you] ваш
} вибір)
effect-choose-one = { verb-choose } одне
effect-option = { $first ->
    [1] або
   *[0] або ж
}: { $clause-nom }
effect-name-number = { verb-name } число від 1 до { $most }
effect-pick = { verb-choose } { $whom-acc }{ $by ->
    [die] {" "}кубиком (у кого випаде найменше)
    [level] {" "}за рівнем (у кого найвищий; нічию вирішує кубик)
    [seat] {" "}за місцем (хто перший)
   *[you] {""}
}: { $then-nom }
effect-pick-each = для { $whom-gen }, { $by ->
    [die] починаючи з найменшого кидка
    [level] починаючи з найвищого рівня (нічию вирішує кубик)
    [seat] по черзі
   *[you] у довільному порядку
}: { $then-nom }
effect-chosen-players = { $others ->
    [1] кожен вибраний вами інший гравець
   *[0] кожен вибраний вами гравець
}
effect-any-order = у довільному порядку
effect-each-only-if = це діє на гравця, тільки якщо { $test-nom }
effect-may-stop = зупинитися можна будь-коли
effect-vote = стіл вирішує: { $question } Якщо так, { $then-nom }
effect-roll = { $direct ->
    [1] { verb-roll } кубик і { $then }
   *[0] { verb-roll } кубик. { $then-nom }
}
effect-roll-against = { verb-roll } кубик проти { $whom-gen }
effect-difference = другий кидок віднімається від першого
effect-lasting = { $until ->
    [combat] до кінця цього бою
    [next_combat] у { $person ->
        [they] його
       *[you] вашому
    } поточному чи наступному бою
    [turn] до кінця цього ходу
    [forever] до кінця гри
   *[occasion] до миті, коли { $occasion-nom },
} { $rules-nom }
effect-lasts = це триває до миті, коли { $occasion-nom }
effect-once-drawn = щойно Скарби взято, { $clause }
effect-spoils = всі ці Скарби
effect-afterwards = { $first }. Коли це мине, { $second-nom }
effect-later = { $until ->
    [combat] коли цей бій завершиться
    [next_combat] коли завершиться { $person ->
        [they] його
       *[you] ваш
    } наступний бій
    [turn] коли цей хід завершиться
    [forever] коли гра завершиться
   *[occasion] наступного разу, коли { $occasion-nom }
}, { $clause-nom }
effect-echo = { $monster ->
    [1] { verb-get } Халепу від
   *[0] { verb-repeat } дію
} { $cards-gen }

## Effects on the character

effect-gain-levels = { verb-get } { $levels-acc }{ $can_win ->
    [1] . Так можна виграти гру
   *[0] {" "}(крім переможного)
}
effect-if-able = це діє, навіть якщо рівня отримати не можна
effect-drop-to-level = { verb-drop } до { $sort ->
    [lowest] найнижчого рівня за столом
    [value] рівня в розмірі { $level-gen }
   *[figure] рівня { $level }
}
effect-die = { $person ->
    [they] він гине
   *[you] ви гинете
}
effect-not-looted = те, що мали б пограбувати, йде у скид
effect-change-sex = назавжди { verb-change } стать
effect-become-sex = назавжди { verb-become } { $sex ->
    [female] жінкою
   *[male] чоловіком
}
effect-become = { verb-become } { $trait-ins } (картою, яку раніше скинули в резерв, якщо така є)
effect-replacing = { $clause } замість { $replacing ->
    [one] однієї своєї { $old-gen }, якщо вона є
   *[all] усіх своїх { $old-gen }. Якщо їх немає, нічого не відбувається
}
effect-swap-trait = { verb-change } свої карти { $kind-gen }, якщо вони є, на найвищу карту { $kind-gen } у скиді. Якщо там такої немає, їх просто втрачено
effect-lift-curse = { verb-cancel } { $target-acc }{ $landing ->
    [1] {""}
   *[0] {" "}на будь-якому гравцеві: щойно накладене чи давнє
}
effect-cancel-this = { verb-cancel } { $curse ->
    [1] це Прокляття
   *[0] поточне Прокляття чи втечу
}
effect-deflect = { verb-shift } це Прокляття на { $target-acc }

## Effects on cards

effect-draw = { verb-take } { $cards-acc }{ $keep ->
    [0] {""}
   *[other] , { verb-keep } собі { $keep }, а решту { verb-discard }
}
effect-face-up = { $cards } горілиць
effect-draw-from-discards = { verb-take } одну з цих карт не з колоди, а з верху скиду
effect-fetch = { verb-take } зі скиду будь-яку одну карту
effect-discard = { verb-lose } { $cards-acc }
effect-discard-or-levels = { verb-lose } { $cards-acc }, а якщо нічого такого { $worn ->
    [1] не вдягнено
   *[0] немає
}, то { words-levels }
effect-pay-gold = { verb-discard } Речі щонайменше на { $amount ->
    [that] таку саму суму
    [one] { $amount } золотий
    [few] { $amount } золоті
   *[many] { $amount } золотих
}. Якщо стільки немає, { effect-lose-all }{ $penalty ->
    [1] , а ще { $short-nom }
   *[0] {""}
}
effect-lose-all = { $person ->
    [they] він втрачає
   *[you] втратьте
} всі Речі
effect-stay = { verb-put } цю карту в гру
effect-stay-theirs = { verb-put } цю карту в гру для { $whom-gen }; далі «ви» означає його
effect-attach = { verb-attach } цю карту до { $target-gen }{ $only_if_unusable ->
    [1] , якою інакше не можна користуватися
   *[0] {""}
}. Вона зникає разом із тією { $host ->
    [own_card] картою
   *[other] Річчю
}
effect-lends-bonus = там вона дає власникові { $add }
effect-hold = { verb-give } йому { $target-acc } або { verb-take } її назад. Зникне він — зникне й Річ
effect-cancel = { verb-cancel } { $target-acc }
effect-summon = { verb-take } { $named ->
    [1] { $card-acc }, хоч де ця карта
   *[0] цю карту в її власника або з верху скиду
}

## Moving cards

moves-order = { $verb ->
    [lose] { verb-lose } { $cards-acc }
    [discard] { verb-discard } { $cards-acc }
    [out] { verb-remove } з гри { $cards-acc }
    [deck] { verb-turn } { $cards-acc } на верх колоди
    [arrange] { verb-look } { $cards-acc } й { verb-turn } їх у будь-якому порядку
    [draw] { verb-take } { $cards-acc } замість однієї з карт колоди
    [steal] { verb-steal } { $cards-acc }
    [seize] { verb-take } { $cards-acc } й одразу { verb-use } її
    [use] одразу { verb-use } { $cards-acc }
    [play] { verb-put } у гру { $cards-acc }
    [hand] { verb-take } в руку { $cards-acc }
   *[take] { verb-take } { $cards-acc }
}
moves-give = від{ verb-give } { $cards-acc } на користь { $whom-gen }
moves-taken = { $whom-nom } { $optional ->
    [1] може забрати
   *[0] забирає
} { $cards-acc }
moves-taken-back = { $whom-nom } забирає назад усі { $things-acc }, які зіграв цього ходу { $zone ->
    [played] в бою
   *[play] на { $person ->
        [they] цього гравця
       *[you] вас
    }
}
moves-picked = { $person ->
    [they] він втрачає
   *[you] ви втрачаєте
} { $cards-acc } на вибір { $whom-gen }{ $optional ->
    [1] , якщо той захоче
   *[0] {""}
}
moves-swap-hands = { verb-choose } { $whom-acc } і { verb-swap } з ним усіма картами з руки
moves-shown = { verb-show } всім { $own ->
    [1] свою руку
   *[0] руку { $whom-gen }
}{ $direct ->
    [1] {" "}і { $clause }
   *[0] . Потім { $clause-nom }
}
moves-up-to = щонайбільше { $cards }
moves-as-many = { $cards } ({ $most ->
    [1] не більше
   *[0] у розмірі
} { $value-gen })
moves-worth = { $cards } загальною вартістю { $least ->
    [same] не менше тієї самої суми
    [gold] від { $value } золотих
   *[value] не менше { $value-gen }
}
moves-seen-first = спершу її можна подивитися
moves-at-random = навмання
moves-picker = { $tie ->
    [1] нічию вирішує
   *[0] вибирає
} { $owner ->
    [1] власник
   *[0] { $whom }
}
moves-refusable = або відмовляється
moves-whole = з усіма прикріпленими картами
moves-into = { $into ->
    [hand] в руку
    [play] у гру
   *[use] щоб одразу застосувати
}
moves-short = або всі, якщо цього замало
moves-to-win = цього має вистачити для перемоги
moves-swap = отримувач віддає натомість усі свої такі карти
moves-again = { $optional ->
    [1] це можна повторювати
   *[0] це повторюється, доки йде хоч одна карта
}

## Effects on the table

effect-open = { verb-open } { $one-acc }
effect-close = { verb-close } { $count ->
    [all] всі відкриті { $name-plural }
    [1] { $name-acc }
    [one] { $count } { $name-acc }
    [few] { $count } { $name-plural }
   *[many] { $count } { $name-plural-gen }
}
effect-end-turn = негайно { verb-end } свій хід{ $fight ->
    [0] {""}
   *[1] {" "}(бій теж закінчується, без нагороди)
}
effect-charity = { $owed ->
    [1] милостиню все одно слід віддати
   *[0] милостині не буде
}
effect-end-game = гра закінчується, і перемагає той, у кого { $by ->
    [bonuses] найбільше бонусів у грі
   *[level] найвищий рівень
}

## Effects in combat

effect-boost = { verb-add } { $add-scaled ->
    [yes] до сили { $target-gen } { $add-nom }
   *[no] { $add-nom } до сили { $target-gen }
}
effect-double = { verb-double } силу своєї сторони, доки не долучиться помічник
effect-bonus = { verb-get } { $add } на цей бій
effect-bonus-target = { verb-add } { $add } до сили { $target-gen }
effect-enhance = { verb-add } { $add } до сили { $target-gen }
effect-play-on = { verb-play } цю карту на { $target-acc }
effect-treasures = він дає на { words-treasures } { $change ->
    [down] менше, але щонайменше 1
   *[up] більше
}
effect-add-monster = { verb-add } до бою монстра з руки
effect-add-such = { $joins ->
    [1] { verb-add } до бою { $monster-acc }
   *[0] { verb-become } до бою проти { $monster-gen }
}
effect-monster-along = монстра, зіграного з цією картою
effect-ambush = якщо триває невирішений бій, він долучається до нього
effect-without-monster = цю карту можна зіграти й без монстра
effect-heir = новий монстр отримує підсилювачі старого
effect-enhanced = ця карта стає його підсилювачем{ $some ->
    [1] {" "}на { $add }
   *[0] {""}
}
effect-copy-monster = { verb-create } двійника { $target-gen }. Підсилювачі в них спільні, але перемога, втеча й нагорода для кожного окремі
effect-copy-apart = { verb-create } двійника { $target-gen }. Він має ті самі { $things-acc }. Решта цієї карти стосується лише двійника
effect-remove-monster = { verb-remove } { $target-acc }. { $treasures ->
    [its] Він лишає свої Скарби, але рівня не дає
    [if_sole] Рівня він не дає, а Скарби лишає, тільки якщо був єдиним монстром
    [0] Він не дає ні рівня, ні Скарбів
   *[other] Він лишає { $treasures } { $treasures ->
        [one] Скарб
        [few] Скарби
       *[many] Скарбів
    }, але рівня не дає
}
effect-kill-monster = одразу { verb-kill } { $target-acc } разом із двійником, якщо той є
effect-tame = { $item ->
    [1] { verb-keep } собі { $target-acc } як Малу Річ, що дає { $add }
   *[0] { verb-tame } { $target-acc }, скинувши з руки по карті за кожен його Скарб. Він стає { $tag-ins }, а це число стає його бонусом
}
effect-tame-pet = улюбленець
    .ins = улюбленцем
effect-forgo-treasure = { verb-may } відмовитися від Скарбів{ $direct ->
    [1] , щоб { $then-inf }
   *[0] . У такому разі { $then-nom }
}
effect-no-treasure = ніхто не отримує Скарбів за цей бій
effect-clear-room = { verb-remove } з бою всіх монстрів. Вони { $treasures ->
    [0] не дають ні рівня, ні Скарбів
    [its] лишають свої Скарби, але рівня не дають
    [if_sole] не дають рівня, а Скарби лишають, тільки якщо монстр був один
   *[other] лишають загалом { $treasures } { $treasures ->
        [one] Скарб
        [few] Скарби
       *[many] Скарбів
    }, але рівня не дають
}
effect-ignore-monster = { verb-pass } повз { $target-acc } без нагороди. Можна й передумати та стати до бою
effect-transfer = { verb-shift } бій на { $target-acc }: нагорода чи втеча дістанеться йому
effect-change-sides = { verb-shift } { $target-acc } на іншу сторону
effect-compel-help = { verb-force } { $target-acc } допомогти задарма{ $can_win ->
    [1] {""}
   *[0] . Це не діє в бою, який приніс би перемогу в грі
}
effect-thrust-help = задарма { verb-become } помічником замість будь-якого іншого. Боєць не може відмовитися{ $can_win ->
    [1] {""}
   *[0] , хіба що цей бій приніс би йому перемогу в грі
}
effect-allow-looting = { $if_won ->
    [1] якщо бій виграно, той, хто його вів,
   *[0] після бою гравець, чий зараз хід,
} може обшукати кімнату

## Effects on dice and Running Away

effect-escape = автоматично { verb-escape } від { $all ->
    [1] усіх монстрів
   *[0] { $target-gen }
}
effect-offer-escape = { verb-give } кожному учасникові бою втекти від усіх монстрів без кидка
effect-void-escape = { verb-cancel } цю втечу. Утікач мусить кинути кубик
effect-adjust-roll = { verb-get } { $add } до цього кидка
effect-reroll = { verb-roll } кубик ще раз
effect-reroll-any = { verb-force } перекинути кубик
effect-set-roll = { $final ->
    [1] { verb-choose } його результат від 1 до 6. Модифікатори не діють
   *[0] { verb-turn } кубик будь-якою гранню. Модифікатори діють і далі
}
