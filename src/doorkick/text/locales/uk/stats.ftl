### Translated by a language model. No native speaker has checked it.

## Standing bonuses and rules

stat-if = { $clause }, якщо { $test }
stat-unless = { $clause }, крім випадку, коли { $test }
stat-while = якщо { $test }: { $rules }
stat-beside = { $first }; { $second }
stat-either = { $clause } (помічник теж враховується)
stat-except = { $clause }, крім { $people-gen }
stat-only-monster = { $clause }, але тільки { $own ->
    [1] якщо це { $monster-nom }
   *[0] проти { $monster-gen }
}
stat-then = { $first }, а потім { $second }
stat-quoted = це діє для { $whom-gen }: «{ $clause }»
stat-lifted = хай що кажуть інші карти, це правило не діє: «{ $clause }»
stat-monsters = { $each ->
    [1] { who-every }
   *[0] будь-як{ who-ending }
} { $noun }{ $scope ->
    [any] {""}
    [yours] {" "}у вашому бою
   *[other] {" "}в бою
}
stat-combatants = { who-every } { $scope ->
    [it] його супротивник{ who-a }
    [yours] { trait-player } вашої сторони
   *[other] учасник{ who-a } бою
}
stat-only-strength = лише для сили в бою
stat-only-in-play = лише для карт у грі
stat-held = { $form ->
    [gen] Речі
   *[other] Річ
} у нього в руках
stat-each = { $form ->
    [acc] кожну
    [gen] кожної
   *[other] кожна
}
stat-your-cards = { stat-each } з ваших { $things-gen }
stat-cards = { $noun-gender ->
    [f] { stat-each }
   *[other] { who-every }
} { $noun } { $whose ->
    [monster] у { $whom-gen }
    [played] на боці { $whom-gen }
    [combatants] на стороні гравців
    [everyone] у грі
   *[other] у { $whom-gen }
}
stat-named-on = карта «{ $card-nom }» у { $whom-gen }
stat-printed = зміна сили з тексту { $whom-gen }
stat-figure = { $stat ->
    [gold] вартість
   *[bonus] бонус
} { $card-gen }
stat-step = { $number } { $step ->
    [set] дорівнює { $figure }
    [add] змінюється на { $figure }
    [any] не має межі
    [half] зменшується вдвічі (з округленням униз)
    [penalty] стає штрафом
    [void] не враховується
    [twice] подвоюється
    [times] множиться на { $figure }
    [over] ділиться на { $figure } з округленням униз
    [least] становить щонайменше { $figure }
   *[most] становить щонайбільше { $figure }
}
stat-card-bonus = { $card-nom } дає ще { $add }
stat-no-penalty = { $card-nom } не дає штрафу
stat-no-bonus = { $card-nom } не дає бонусу
stat-number = { $number ->
    [level] рівень
    [run] кидок на втечу
    [levels] нагорода в рівнях
    [treasures] нагорода в Скарбах
    [roll] кидок
    [hand_limit] ліміт руки
    [limit] ліміт { $things-gen }
    [double_sales] кількість подвійних продажів
    [goal] переможний рівень
   *[strength] сила
} { $bearer ->
    [you] вашого персонажа
    [it] монстра
   *[other] { $whom-gen }
}
stat-more = { $change ->
    [down] менше
   *[up] більше
}
stat-strength = { $bearer ->
    [it] монстр
   *[other] { $whom-nom }
} отримує{ cond-ending } { $add }
stat-strength-for = { $bearer ->
    [monster] { $add } проти { $people-gen }
   *[character] { $extra ->
        [1] ще { $add }
       *[0] { $add }
    } для { $people-gen }
}
stat-strength-against = { $extra ->
    [1] ще
   *[0] ви отримуєте
} { $add } проти { $monster-gen }
stat-run = { $bearer ->
    [you] { $add } до ваших кидків на втечу
    [player] { $whom-nom } отримує { $add } до втечі
    [it] { $add } до втечі від нього
   *[other] { $add } до втечі від { $whom-gen }
}
stat-run-for = { $add } до втечі від нього для { $people-gen }
stat-roll = { $add } до кожного вашого кидка
stat-hand-limit = можете тримати в руці на { $count } { $count ->
    [one] карту
    [few] карти
   *[many] карт
} { stat-more }
stat-wins-ties = за нічиєї в бою перемагає ваша сторона
stat-helper-levels = як помічник ви отримуєте { $change ->
    [down] на { words-levels } менше
   *[up] { words-levels }
} за кожного вбитого монстра
stat-double-sales = щоходу можете продати за подвійну ціну { $change ->
    [down] на { $count } { cards-items } менше
   *[up] { $count } { cards-items }
}
stat-only-slot = сили вам не додає жодна Річ, окрім { $slot-gen }
stat-frees-item = { $of ->
    [trait] та карта не враховується у ваш ліміт, але з-поміж подібних ви втрачаєте її першою
    [traits] на { $card-acc } не діють обмеження Раси, Класу й статі
    [slot] { $card-acc } можна вдягти поверх іншої Речі на тому самому місці
    [big] { $card-nom } не враховується в ліміт Великих Речей
    [bonus] { $card-nom } завжди дає свій найбільший бонус
   *[other] на { $card-acc } не діють обмеження Раси, Класу, статі, місця, рук і розміру
}
stat-limit-any = можете { $big ->
    [1] нести
   *[0] мати
} скільки завгодно { $things-gen }
stat-limit-none = { $whom-nom } не { verb-may } { $worn ->
    [1] вдягати
   *[0] мати в грі
} { $things-gen }
stat-limit = { $sort ->
    [ranks] сума рангів ваших { $names-gen } може бути на { $count } { $change ->
        [down] меншою
       *[up] більшою
    }
    [trait] можете мати на { $count } { $count ->
        [one] { $name-acc }
        [few] { $names }
       *[many] { $names-gen }
    } { stat-more }
    [tag] можете мати на { $count } { $count ->
        [one] карту
        [few] карти
       *[many] карт
    } типу «{ $name }» { stat-more }
    [big] можете нести на { $count } { $count ->
        [one] Велику Річ
        [few] Великі Речі
       *[many] Великих Речей
    } { stat-more }
    [cards] можете мати на { $count } { $count ->
        [one] { $name-acc }
        [few] { $names }
       *[many] { $names-gen }
    } { stat-more }
   *[other] можете вдягти на { $count } { cards-items } типу «{ $name }» { stat-more }
}
stat-sex = стать
    .gen = статі
stat-seen-by = { $seen ->
    [monsters] монстри
    [items] Речі
    [friends] сприятливі карти
    [foes] шкідливі карти
   *[all] карти
}
stat-counts-as = { $change ->
    [down] { stat-seen-by } не вважають { $whom-acc } { $trait-ins }
    [kind] { stat-seen-by } вважають, що { $whom-nom } не має{ cond-ending } { $trait-gen }
   *[up] { $seen ->
        [monsters] монстри мають { $whom-acc } за { $trait-acc }
        [items] { $whom-nom } { verb-may } користуватися Речами як { $trait-nom }
       *[other] { stat-seen-by } вважають { $whom-acc } ще й { $trait-ins }
    }
}
stat-no-curses = { $curse-nom } { $of ->
    [door] з-за власних дверей{" "}
    [hand] з чиєїсь руки{" "}
   *[other] {""}
}не діє на { $whom-acc }
stat-some = { $some ->
    [1] {" "}через { $things-acc }
   *[0] {""}
}
stat-no-plays = { $on ->
    [everyone] ніхто не може
    [others] жоден інший гравець не може
   *[other] { $whom-nom } не { verb-may }
} { $of ->
    [fight] шукати пригод{ stat-some }
    [sell] продавати { $things-acc }
    [harm] шкодити, граючи { $things-acc }
    [ability] застосовувати «{ $ability-nom }»{ stat-some }
   *[other] грати чи застосовувати { $things-acc }
}{ $reach ->
    [aimed] {" "}на вас
    [you] {" "}на вас чи у вашому бою
    [fight] {" "}в цьому бою
   *[any] {""}
}
stat-only-plays = у цьому бою { $whom-nom } може грати чи застосовувати лише { $things-acc }
stat-no-receiving = { $whom-nom } не { verb-may } отримувати { $things-gen }
stat-no-helping = { $whom-nom } не { verb-may } { $bearer ->
    [you] нікому{" "}
   *[other] {""}
}допомагати
stat-must-help = { $whom-nom } { $person ->
    [they] мусить
   *[you] мусите
} допомагати кожному бійцеві, який попросить
stat-no-powers = { $item ->
    [1] { $card-nom } нічого не робить, але й далі займає своє місце чи руки
   *[0] { $card-nom } втрачає свої здібності
}
stat-item-bonus = ваші вдягнені { $things } отримують по { $add }
stat-binds-item = { $of ->
    [slot] те, що забирає у вас { $slot-acc }, не зачіпає { $card-gen }
    [looted] { $card-acc } не можна зняти чи обміняти, і Халепа її не забирає
    [all] { $card-nom } більше не вважається Річчю, і її не можна ні забрати, ні зняти
   *[other] { $card-acc } не можна зняти чи обміняти, і її не забирають ні Халепа, ні смерть
}
stat-shrinks-item = { $card-nom } не вважається Великою
stat-reward = за виграний бій { $whom-nom } отримує{ cond-ending }
stat-goal = для перемоги потрібно на { words-levels } { stat-more }{ $change ->
    [down] {""}
   *[up] , і тільки за вбивство
}
stat-treasures = { $bearer ->
    [it] дає
    [monster] { $whom-nom } дає
   *[other] { stat-reward }
} на { words-treasures } { stat-more }
stat-levels = { $bearer ->
    [it] його вбивство дає
    [monster] вбивство { $whom-gen } дає
   *[other] { stat-reward }
} на { words-levels } { stat-more }
stat-no-reward = { $bearer ->
    [you] ви не отримуєте
    [player] { $whom-nom } не отримує
   *[other] { $whom-nom } не дає
} { $reward ->
    [levels] рівнів
   *[treasures] Скарбів
}
stat-combatant-strength-for = { $people } в бою з ним отримують по { $add }
stat-no-pursuit = { $bearer ->
    [fought] { $whom-nom } відпускає гравців
    [it] відпускає вас
    [monster] { $whom-nom } відпускає вас
   *[other] { $whom-nom } тікає{ cond-ending }
} без кидка
stat-no-pursuit-for = відпускає без кидка { $people-gen }
stat-no-escape = { $bearer ->
    [you] ви не можете втекти
    [player] { $whom-nom } не може втекти
    [it] від нього не втекти
   *[other] від { $whom-gen } не втекти
}
stat-escapable = жодна карта не забороняє втечі { $bearer ->
    [you] для вас
    [player] для { $whom-gen }
   *[other] від { $whom-gen }
}
stat-escape-stands = жодна карта не скасує цієї втечі
stat-no-escape-for = { $people } не можуть від нього втекти
stat-no-helper = { $bearer ->
    [fought] ніхто не може допомагати проти { $whom-gen }
    [you] ніхто не може вам допомогти
    [player] { $whom-nom } не може мати помічника
    [it] у бою з ним ніхто не може вам допомогти
   *[other] ніхто не може допомогти вам проти { $whom-gen }
}
stat-no-new-helper = новий помічник приєднатися не може
stat-no-pay = { $bearer ->
    [you] ви не можете ні платити за допомогу, ні брати за неї плату
    [player] { $whom-nom } не може ні платити за допомогу, ні брати за неї плату
   *[other] за допомогу проти { $whom-gen } не можна платити
}
stat-no-winning = { $bearer ->
    [fought] гравці не можуть перемогти { $whom-acc }
    [you] ви не можете виграти бій
    [player] { $whom-nom } не може виграти бій
   *[other] ви не можете перемогти { $whom-acc }
}
stat-no-levels = у цьому бою ваш рівень не враховується, лише бонуси й штрафи
stat-no-bonuses = у цьому бою бонуси не враховуються, лише рівні й штрафи
stat-no-bonuses-from = у цьому бою { $things-nom } не дають бонусів
stat-each-of-those = кожна з цих Речей
    .gen = кожної з цих Речей
    .acc = кожну з цих Речей
stat-no-bonuses-either = у ваших боях { $things-nom } не дають бонусів жодній стороні
stat-no-bonuses-played = { $things-nom } не дають бонусів гравцям
stat-must-fight = { $bearer ->
    [fought] ніхто не може пройти повз { $whom-acc }
   *[other] повз { $whom-acc } не можна пройти
}
stat-must-fight-for = { $people } мусять із ним битися
stat-shares-boosts = Одноразові Речі, зіграні за монстрів, діють на кожного з двійників{ $bearer ->
    [it] {""}
   *[other] {" "}{ $whom-gen }
}
