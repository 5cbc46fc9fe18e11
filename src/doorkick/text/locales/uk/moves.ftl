### Translated by a language model. No native speaker has checked it.

## What a move is aimed at

move-yourself = ви
    .acc = себе
    .gen = себе
move-anyone = усі
move-side = { $side ->
    [monsters] монстри
   *[players] гравці
}
    .acc = { $side ->
        [monsters] монстрів
       *[players] гравців
    }
    .gen = { $side ->
        [monsters] монстрів
       *[players] гравців
    }
move-theirs = { $card } ({ $owner })
move-twin = { $card } ({ $monster-nom })
move-placed = { $card } ({ $place ->
    [hand] у руці
   *[play] у грі
})
move-numbered = { $card } № { $number }
move-copy-with = { $card } (+ { $along-nom })
move-copy-placed = { $card } ({ $place ->
    [carried] не вдягнено
   *[equipped] вдягнено
})
move-at = { $aim ->
    [player] гравця { $target }
   *[other] { $target-acc }
}

## Buttons

move-kick = Вибити двері
move-fight = Шукати пригод
move-loot = Обшукати кімнату
move-end = Завершити хід
move-claim = Оголосити перемогу
move-run = Тікати
move-pass = { $window ->
    [setup] Готово
   *[other] Пас
}
move-carry = { $kind ->
    [one-shot] Викласти про запас
   *[other] Нести про запас
}
move-equip = Вдягти
move-swap = Вдягти, знявши зайве
move-unequip = Зняти
move-discard = Скинути
move-accuse = Викрити шахрайство: { $card }
move-show = Показати { $named ->
    [1] гравцеві { $player }
   *[0] всім
} { $cards-acc }
move-accept = { $named ->
    [1] Прийняти пропозицію ({ $player })
   *[0] Прийняти
}
move-decline = { $named ->
    [1] Відхилити пропозицію ({ $player })
   *[0] Відхилити
}
move-withdraw = Відкликати пропозицію
move-become = { $kind ->
    [race] Стати { $trait-ins }
    [class] Стати { $trait-ins }
   *[other] Зіграти { $trait-acc }
}{ $aim ->
    [none] {""}
   *[other] {" "}замість { $target-gen }
}
move-play-with = Зіграти разом із { $cards-ins }
move-add-monster = { $aim ->
    [none] Додати до бою { $monster-acc }
   *[other] Замінити { $target-acc } на { $monster-acc }
}
move-play = { $deed ->
    [monster] Додати до бою
    [curse] Проклясти{ $aim ->
        [player] : { $target }
       *[other] {" "}{ $target-acc }
    }
    [gain_levels] { $aim ->
        [player] Дати рівень: { $target }
       *[other] Отримати рівень
    }
    [kill_monster] Вбити { $target-acc }
    [remove_monster] Прибрати { $target-acc }
    [lift_curse] Скасувати { $target-acc }
    [seize] Забрати { $target-acc }
    [cancel] Скасувати { $target-acc }
    [banish] Прибрати з гри { $target-acc }
    [tame] Приручити { $target-acc }
    [clear_room] Прибрати всіх монстрів
    [double] Подвоїти свою силу
    [escape] Втекти
    [offer_escape] Дати всім утекти
    [void_escape] Скасувати втечу
    [set_roll] Змінити кидок
    [fetch] Пошукати в скиді
    [transfer] { $aim ->
        [self] Узяти бій на себе
       *[other] Передати бій: { $target }
    }
   *[other] { $aim ->
        [none] Зіграти
        [side] Зіграти за { $target-acc }
       *[other] Зіграти на { move-at }
    }
}
move-ability = { $aim ->
    [none] Застосувати { $name-acc }
   *[other] Застосувати { $name-acc } на { move-at }
}
move-offered = { $deed ->
    [escape] { $aimed ->
        [1] Втекти від { $target-gen }
       *[0] Втекти
    }
    [remove_monster] Прибрати { $target-acc }
    [ignore_monster] Пройти повз { $target-acc }
    [face_monster] Таки битися проти { $target-gen }
    [compel_help] Змусити допомогти: { $target }
    [hold] { $name }: дати потримати { $target-acc }
    [let_go] Забрати { $target-acc } у { $name-gen }
   *[other] { $aimed ->
        [1] Застосувати { $name-acc } (ціль: { $target })
       *[0] Застосувати { $name-acc }
    }
}
move-paid = { $move }, скинувши { $cards-acc }
move-sell = Продати { $cards-acc } за { words-levels }
move-doubling = { $move }, подвоївши ціну { $card-gen }
move-ask = Попросити допомоги ({ $player }) { $paid ->
    [1] за { $price-acc }
   *[0] задарма
}
move-volunteer = Запропонувати допомогу { $paid ->
    [1] за { $price-acc }
   *[0] задарма
}
move-picking = { $move }, { words-picks }
move-trade = { $shape ->
    [gift] Віддати { $giving-acc } гравцеві { $player }
    [request] Попросити { $taking-acc } у гравця { $player }
   *[both] Запропонувати гравцеві { $player } { $giving-acc } за { $taking-acc }
}
move-answer = { $word ->
    [hand] Карта з руки навмання
    [deck] Узяти з колоди
    [escape] Втекти без кидка
    [done] Лишити як є
   *[no] Ні, дякую
}
move-decide = { $word ->
    [keep] Лишити собі
    [fight] Битися
    [yes] { $question ->
        [forgo] Відмовитися
       *[other] Використати
    }
   *[no] { $question ->
        [forgo] Узяти Скарби
       *[other] Обійтися
    }
}
move-vote = { $word ->
    [yes] Так
   *[no] Ні
}
move-flee = Тікати від { $monster-gen }

## Prompts

prompt-about = { $about-gender ->
    [f] гравчині
   *[m] гравцеві
} { $about }
    .gen = { $about-gender ->
        [f] гравчині
       *[m] гравця
    } { $about }
prompt-caused = { $card }: { $prompt }
prompt-why = { $question ->
    [draw] Карта «{ $card }» дає вам натомість узяти з верху скиду
    [receiver] Карта дістається гравцеві з найнижчим рівнем
    [door] Відкрито одразу кілька карт
    [next-taker] У цих гравців однаковий рівень
   *[order] Карта «{ $card }» дає брати з верху скиду, тож порядок важить
}
prompt-to-go = { $count ->
    [0] {""}
    [1] {""}
   *[other] {" "}(ще { $count })
}
prompt-discard = Виберіть, яку карту скинути{ prompt-to-go }
prompt-discard-waiting = { $player } вибирає, що скинути
prompt-discard-theirs = Виберіть, що втратить { $about }{ prompt-to-go }
prompt-discard-theirs-waiting = { $player } вибирає, що втратить { $about }
prompt-destroy = Виберіть карту, яка піде у скид
prompt-destroy-waiting = { $player } вибирає карту, яка піде у скид
prompt-pay-gold = Виберіть, яку Річ віддати{ $count ->
    [0] {""}
    [one] {" "}(ще { $count } золотий)
    [few] {" "}(ще { $count } золоті)
   *[many] {" "}(ще { $count } золотих)
}
prompt-pay-gold-waiting = { $player } вибирає, які Речі віддати
prompt-pay-cost = Виберіть, яку карту скинути як плату
prompt-pay-cost-waiting = { $player } вибирає, якою картою заплатити
prompt-take = Виберіть, яку карту забрати у { prompt-about.gen }
prompt-take-waiting = { $player } вибирає, яку карту забрати у { prompt-about.gen }
prompt-give = Виберіть, яку карту отримає { $about }
prompt-give-waiting = { $player } вибирає, яку карту віддати { prompt-about }
prompt-keep = Виберіть, яку карту лишити собі{ prompt-to-go }
prompt-keep-waiting = { $player } вибирає, яку карту лишити собі
prompt-attach = Виберіть, до якої Речі це прикріпити
prompt-attach-waiting = { $player } вибирає, до якої Речі це прикріпити
prompt-next-taker = Хто наступним вибирає з ваших карт?
prompt-next-taker-waiting = { $player } вирішує, хто вибирає наступним
prompt-option = { $sort ->
    [number] Назвіть число
   *[other] Виберіть, що станеться
}
prompt-option-waiting = { $player } робить вибір
prompt-pick = Виберіть гравця
prompt-pick-waiting = { $player } вибирає гравця
prompt-which = { $fate ->
    [give] Виберіть, яку карту передати
    [discard] Виберіть, яку карту скинути
    [destroy] Виберіть, яку карту вилучити з гри
    [order] Виберіть наступну карту для колоди, рахуючи згори
   *[take] Виберіть, яку карту взяти
}{ prompt-to-go }
prompt-take-it = Взяти { $card-acc }?
prompt-which-waiting = { $player } вибирає карту
prompt-become = Виберіть, яку карту викласти в гру
prompt-become-waiting = { $player } вибирає, ким стати
prompt-invite = Додати до бою ще одного монстра типу «{ $tag }»?
prompt-invite-waiting = { $player } може додати монстра до бою
prompt-vote = { $text } Відповідь стосується { prompt-about.gen }
prompt-vote-waiting = { $text } Відповідає { $player }, і це стосується { prompt-about.gen }
prompt-swap-hands = { $sort ->
    [cards] Виберіть, з ким обмінятися картами
   *[other] Виберіть, з ким обмінятися картами з руки
}
prompt-swap-hands-waiting = { $sort ->
    [cards] { $player } вибирає, з ким обмінятися картами
   *[other] { $player } вибирає, з ким обмінятися картами з руки
}
prompt-face = Виберіть, що покаже кубик
prompt-face-waiting = { $player } вибирає, що покаже кубик
prompt-fetch = Виберіть, яку карту взяти зі скиду
prompt-fetch-waiting = { $player } порпається у скиді
prompt-draw = Візьміть карту з колоди або спершу застосуйте здібність{ prompt-to-go }
prompt-draw-waiting = { $player } вибирає, звідки брати карту
prompt-share = Виберіть Скарб{ prompt-to-go }
prompt-share-waiting = { $player } вибирає Скарб
prompt-loot = Обберіть тіло: візьміть одну з карт { prompt-about.gen }
prompt-loot-waiting = { $player } оббирає тіло { prompt-about.gen }
prompt-flee = Рятуйтеся!
prompt-flee-waiting = { $player } ось-ось побіжить
prompt-compel = Виберіть, хто мусить вам допомогти
prompt-compel-waiting = { $player } вибирає, хто мусить допомогти
prompt-charity = Забагато карт: виберіть, яку віддати{ prompt-to-go }
prompt-charity-waiting = { $player } вибирає карти на милостиню
prompt-charity-discard = Забагато карт: виберіть, яку скинути{ prompt-to-go }
prompt-charity-discard-waiting = { $player } скидає зайві карти
prompt-receiver = Хто отримає { $subject-acc }?
prompt-receiver-waiting = { $player } вибирає, хто отримає карту
prompt-keep-big = Забагато Великих Речей: виберіть, яку лишити
prompt-keep-big-waiting = { $player } вибирає, яку Велику Річ лишити
prompt-drop-trait = Усіх лишити не можна: виберіть, яку карту скинути
prompt-drop-trait-waiting = { $player } вибирає, якої риси позбутися
prompt-too-many = Одна з цих карт зайва: виберіть, яку скинути
prompt-too-many-waiting = { $player } має в грі зайву карту й вибирає, яку скинути
prompt-fight-or-keep = Узяти в руку чи битися?
prompt-fight-or-keep-waiting = { $player } вирішує, чи битися
prompt-use-item = Використати в цьому бою?
prompt-use-item-waiting = { $player } вирішує, чи використати цю карту
prompt-close = Виберіть, що закрити
prompt-close-waiting = { $player } вибирає, що закрити
prompt-door = Виберіть, яка карта подіє першою
prompt-door-waiting = { $player } вибирає, яка карта подіє першою
prompt-loot-room = Обшукати кімнату?
prompt-loot-room-waiting = { $player } може обшукати кімнату
prompt-forgo = Віддати { words-treasures } за те, що пропонує ця карта?
prompt-forgo-waiting = { $player } вирішує, чи відмовитися від Скарбів
prompt-order = Виберіть, яка карта ляже на верх скиду
prompt-order-waiting = { $player } упорядковує скид

## Windows

stakes-setup = Створіть персонажа: зіграйте карти, з якими хочете почати
stakes-getting-ready = { $player } може спершу зіграти нові карти й змінити спорядження
stakes-game = Якщо ніхто не втрутиться, { $players } { $count ->
    [1] виграє
   *[other] виграють
} гру
stakes-claim = Якщо ніхто не втрутиться, { $player } { $count ->
    [0] виграє бій
   *[other] отримає { $gains }
}
stakes-run = Якщо ніхто не втрутиться, { $player } муситиме тікати
stakes-curse = { $player } ось-ось дістане Прокляття «{ $cards }»
stakes-levy = { $player } ось-ось втратить { $cards-acc }, а тоді Прокляття «{ $card }» вразить інших
stakes-card = { $player } грає { $cards-acc }{ $aimed ->
    [1] {" "}(ціль: { $target })
   *[0] {""}
}
stakes-drawn = Якщо ніхто не втрутиться, { $player } отримає { $cards-acc }
stakes-spoils = { $player } от-от візьме Скарби
stakes-yours = { $stakes } У відповідь можна зіграти { $cards-acc }
stakes-roll = { $player } викидає { $total }, і це ось-ось буде зараховано
stakes-first-roll = { $player } викидає { $total } за право першого ходу
stakes-escape = Якщо ніхто не втрутиться, { $player } { $escaping ->
    [1] втече
   *[0] не втече
} від { $cards-gen }
stakes-rolled = Випало { $total }. { $stakes }
stakes-turn-end = { $player } завершує хід
