### Translated by a language model. No native speaker has checked it.

## Amounts

amount-figure = { $figure }
amount-count = кільк{ $form ->
    [gen] ості
   *[other] ість
}
amount-level = { $form ->
    [gen] рівня
   *[other] рівень
}
amount-worth = варт{ $form ->
    [gen] ості
   *[other] ість
}
amount-number = { $number ->
    [roll] результат{ $form ->
        [gen] у
       *[other] {""}
    } кидка
    [cards] { amount-count } тих карт
    [players] { amount-count } тих гравців
    [gold] { amount-worth } тих карт
    [level] { $person ->
        [they] його
       *[you] ваш{ $form ->
            [gen] ого
           *[other] {""}
        }
    } { amount-level }
    [lowest_level] найнижч{ who-ending } { amount-level } за столом
    [lead] переваг{ $form ->
        [gen] и
       *[other] а
    } гравців у силі
    [bonus] { $form ->
        [gen] того бонусу
       *[other] той бонус
    }
   *[number] { $form ->
        [gen] того числа
       *[other] те число
    }
}
amount-players = { amount-count } гравців (рахується кожен { $player-nom })
amount-cards = { $sum ->
    [gold] { amount-worth }
    [bonus] бонус{ $form ->
        [gen] у
       *[other] {""}
    }
    [level] { amount-level }
    [treasures] { amount-count } Скарбів
   *[number] { amount-count }
} { $cards-gen }{ $sum ->
    [number] {""}
   *[other] { $single ->
        [1] {""}
       *[0] {" "}разом
    }
}
amount-reckoned = { $value } { $step ->
    [times] × { $figure }
    [over] ÷ { $figure } (округлено вниз)
    [minus] мінус { $figure }
   *[plus] плюс { $figure }
}
amount-levels = стільки ж рівнів
amount-bonus = { $change ->
    [down] штраф
   *[up] бонус
} у розмірі { $value-gen }
amount-each = { $what } за { $over ->
    [1] { $unit-gender ->
        [f] кожну
        [n] кожне
       *[m] кожного
    }
   *[other] кожні { $over }
} { $unit-acc }
    .scaled = yes
amount-and = { $what } { $change ->
    [down] мінус
   *[up] плюс
} { $each }
amount-point = одиницю { $value-gen }
    .gender = f
amount-of-those = з тих { $sort ->
    [players] гравців
   *[cards] карт
}
    .gender = { $sort ->
        [players] m
       *[cards] f
    }

## Conditions

cond-always = ця карта на місці
cond-subject = { $subject ->
    [named] { $whom-nom }
    [relative] що
   *[pronoun] { $person ->
        [they] він
       *[you] ви
    }
}{ cond-not }
cond-not = { $denied ->
    [1] {" "}не
   *[0] {""}
}
cond-anyone = хтось
cond-dead-too = { $whom } (живий чи мертвий)
cond-is = { cond-subject } { $states-nom }
cond-level = { $form ->
    [gen] рівня
   *[other] рівень
} { $bound ->
    [least] { $least } або вище
    [most] { $most } або нижче
    [exactly] { $least }
   *[both] від { $least } до { $most }
}
cond-roll = { $bound ->
    [least] { $least } або більше
    [most] { $most } або менше
    [exactly] { $least }
   *[both] від { $least } до { $most }
}
cond-side-named = в бою є гравець на ім’я { $name }
cond-own-turn = зараз { $person ->
    [they] його
   *[you] ваш
} хід
cond-after-combat = завершився бій{ cond-now }
cond-has = { cond-subject } має{ cond-ending } { $zone ->
    [worn] на собі
    [hand] в руці
    [both] в руці чи в грі
   *[play] в грі
} { $denied ->
    [1] { $cards-gen }
   *[0] { $cards-acc }
}
cond-past = { $person ->
    [they] в
   *[you] ли
}
cond-did = { cond-subject } { $deed ->
    [trouble] шука{ cond-past } пригод{ cond-now }
    [won] вигра{ cond-past } бій{ cond-now }
    [killed] отрима{ cond-past } рівень за бій{ cond-now }
    [leveled] отрима{ cond-past } рівень без убивства{ cond-now }
    [escaped] уникну{ cond-past } монстра{ cond-now }
    [caught] потрапи{ cond-past } в лапи монстра{ cond-now }
    [slain] вигра{ cond-past } цей бій з убивством монстра
   *[meddled] ускладни{ cond-past } бій збоку
}
cond-now = { $dated ->
    [0] {""}
   *[1] {" "}цього ходу
}
cond-all-now = цього ходу { $tests }
cond-one = { $thing-gender ->
    [f] одна
    [n] одне
   *[m] один
}
cond-there = { $many ->
    [none] немає { $thing-gen }
    [one] є щонайбільше { cond-one } { $thing-nom }
    [exactly] є рівно { cond-one } { $thing-nom }
    [several] є більш ніж { cond-one } { $thing-nom }
   *[some] є { $thing-nom }
}
cond-killed = вбито { $monster-acc }
cond-for = для { $whom-gen } { $test-nom }
cond-card-is = { $card-nom } — це{ cond-not } { $sort-nom }
cond-boosts = { $card-nom } дає бонус одній зі сторін
cond-on = поверх { $card-gen } лежить { $cards-nom }
cond-either = або { $test-nom }
cond-untrue = неправда, що { $test-nom }
cond-stage = { $stage ->
    [door] двері ще не вибито
    [next] ось-ось почнеться власний хід
    [trapped] падає Прокляття з-за власних дверей
    [fighting] бій ще не вирішено
    [claim] боєць оголосив перемогу
   *[running] гравці тікають
}
cond-so-many = щонайменше { words-cards }
cond-parity = { $even ->
    [1] парну кількість карт
   *[0] непарну кількість карт
}
cond-amount = { $value-nom } становить { $bounds-nom }
cond-bound = { $bound ->
    [least] не менше { $value-gen }
    [most] не більше { $value-gen }
    [even] парне число
    [odd] непарне число
    [above] більше { $value-gen }
   *[exactly] { $value }
}
cond-counted = відомо, що таке { $value-nom }
cond-higher = { cards-yours-at } випало більше
cond-rolled = випало { $results }
cond-alone = ніхто не допомагає
cond-level-suffices = для перемоги досить самого рівня
cond-level-falls-short = для перемоги не досить самого рівня
cond-helped = хтось допомагає
cond-others-turn = зараз не { $person ->
    [they] його
   *[you] ваш
} хід
cond-no-combat-yet = цього ходу ще не завершився жоден бій
cond-side-has = в бою є { $character-nom }
cond-using = ваша сторона використовує { $cards-acc }
cond-trait = { $person ->
    [they] є { $trait-ins }
   *[you] { $trait-nom }
}
cond-of-level = має{ cond-ending } { $levels-nom }
cond-role = { $role ->
    [fighter] веде{ cond-ending } бій
    [helper] допомагає{ cond-ending } в бою
    [bystander] лишає{ $person ->
        [they] ться
       *[you] теся
    } поза боєм
   *[combatant] бере{ cond-ending } участь у бою
}
cond-you = є гравцем цієї карти
cond-another = є кимось іншим, ніж гравець цієї карти
cond-last = має{ cond-ending } найнижчий рівень (хай і не одноосібно)
cond-not-last = випереджає{ cond-ending } когось за рівнем
cond-below-you = відстає{ cond-ending } від вас за рівнем
cond-not-below-you = не відстає{ cond-ending } від вас за рівнем
cond-named = має{ cond-ending } ім’я { $name }
cond-outranked = відстає{ cond-ending } від лідера
cond-outranks-you = випереджає{ cond-ending } вас за рівнем
cond-losing = програє{ cond-ending }
cond-winning = перемагає{ cond-ending }
cond-leading = не відстає{ cond-ending } від лідера
cond-not-above-you = не випереджає{ cond-ending } вас за рівнем
cond-facing = { $person ->
    [they] б’ється
   *[you] б’єтеся
} проти { $monster-gen }
cond-ending = { $person ->
    [they] {""}
   *[you] те
}

## Targets

target = { $kind ->
    [player] будь-який гравець
    [rival] інший гравець
    [rival_combatant] інший учасник бою
    [side] будь-яка сторона
    [players] сторона гравців
   *[other] { target-thing }
}
    .acc = { $kind ->
        [player] будь-якого гравця
        [rival] іншого гравця
        [rival_combatant] іншого учасника бою
        [side] будь-яку сторону
        [players] сторону гравців
       *[other] { target-thing }
    }
    .gen = { $kind ->
        [player] будь-якого гравця
        [rival] іншого гравця
        [rival_combatant] іншого учасника бою
        [side] будь-якої сторони
        [players] сторони гравців
       *[other] { target-thing }
    }
target-thing = { $kind ->
    [own_item] { target-own }
    [rival_item] { $thing } іншого гравця
    [own_card] { target-own } у грі
    [own_or_hand] { target-own } (у грі чи просто з руки)
    [played] щойно зігран{ $form ->
        [acc] у
        [gen] ої
       *[other] а
    } { $thing }
    [monsters] { $form ->
        [acc] сторону
        [gen] сторони
       *[other] сторона
    } монстрів
    [card] { $thing } в будь-кого в грі
    [in_combat] { $thing } з-поміж зіграних у бою
    [drawn] { $thing }, щойно її зіграно чи взято горілиць
   *[other] { $thing }
}
target-own = { $thing-gender ->
    [f] { $form ->
        [acc] свою
        [gen] своєї
       *[other] ваша
    } { $thing }
   *[other] { $thing } зі своїх карт
}
target-again = { $kind ->
    [player] { target-player }
    [rival] { target-player }
    [rival_combatant] { target-player }
    [side] { target-side }
    [players] { target-side }
    [monsters] { target-side }
    [monster] { target-that } монстр{ who-a }
   *[other] { $form ->
        [acc] ту карту
        [gen] тієї карти
       *[other] та карта
    }
}
target-that = { $form ->
    [acc] цього
    [gen] цього
   *[other] цей
}
target-player = { target-that } { trait-player }
target-side = { $form ->
    [acc] цю сторону
    [gen] цієї сторони
   *[other] ця сторона
}
target-at-hand = { $kind ->
    [curse] { $form ->
        [gen] цього
       *[other] це
    } Прокляття
   *[played] { $form ->
        [gen] тієї карти
       *[other] ту карту
    }
}
target-when = { $target } (якщо { $test-nom })
target-you-too = { $target } (можна й на себе)
target-who = { $target } ({ $test-nom })
target-any-item = { target-own }
target-one-of-yours = { $form ->
    [acc] одну
    [gen] однієї
   *[other] одна
} зі своїх { $things-gen }
target-owner = власник{ who-a } { $item-gen }
target-its-owner = її власник
target-unaimed = { $kind ->
    [monster] { target-that }
   *[other] { $form ->
        [acc] того
        [gen] того
       *[other] той
    }
} монстр{ who-a }
