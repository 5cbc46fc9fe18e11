### Translated by a language model. No native speaker has checked it.

## A player's name after a noun that takes the case for it

log-player = { $player-gender ->
    [f] гравчиня
   *[m] гравець
} { $player }
    .acc = { $player-gender ->
        [f] гравчиню
       *[m] гравця
    } { $player }
    .gen = { $player-gender ->
        [f] гравчині
       *[m] гравця
    } { $player }
log-other = { $other-gender ->
    [f] гравчині
   *[m] гравцеві
} { $other }
    .acc = { $other-gender ->
        [f] гравчиню
       *[m] гравця
    } { $other }
    .gen = { $other-gender ->
        [f] гравчині
       *[m] гравця
    } { $other }

## Pieces

log-side = { $word ->
    [monsters] монстрів
   *[players] гравців
}
log-target = { $aim ->
    [self] {" "}на себе
    [player] {" "}на { log-other.acc }
    [card] {" "}на { $on-acc }
    [theirs] {" "}на { $on-acc } { log-other.gen }
    [side] {" "}за { log-side }
   *[none] {""}
}
log-modified = { $modified ->
    [1] , що рахується як { $total }
   *[0] {""}
}
log-terms = { $paid ->
    [1] за { $price-acc }
   *[0] задарма
}{ $picks ->
    [last] {""}
   *[other] {" "}({ words-picks })
}

## The turn

log-turn = { $player } починає хід { $count }
log-kicked = { $player } вибиває двері й { $kind ->
    [nothing] нічого не знаходить
    [monster] зустрічає { $card-acc } (рівень { $level })
    [curse] знаходить Прокляття: { $card }
   *[other] знаходить { $card-acc }
}
log-trouble = { $player } шукає пригод і б’ється проти { $card-gen } (рівень { $level })
log-ambushed = { $player } тепер мусить битися проти { $card-gen }
log-turn-cut-short = { $player } завершує хід через карту «{ $card-nom }»
log-charity = { $player } тримає { $count } { $count ->
    [one] зайву карту
    [few] зайві карти
   *[many] зайвих карт
}
log-rolled = { $word ->
    [run] { $player } тікає від { $card-gen } і викидає { $count }
    [first] { $player } розігрує перший хід і викидає { $count }
    [loot] { $player } розігрує чергу мародерства й викидає { $count }
    [haunt] { $player } змагається з іншими загиблими й викидає { $count }
   *[other] { $caused ->
        [1] { $player } кидає кубик на { $cause-acc }: випадає { $count }
       *[0] { $player } викидає { $count }
    }
}{ log-modified }
log-roll-changed = Тепер на кубику { log-player.gen } випадає { $count }{ log-modified }
log-game-won = { $player } { $player-gender ->
    [f] виграла
   *[m] виграв
} гру!
log-game-ended = Карта «{ $card }» завершує гру, і перемагає той, у кого { $word ->
    [bonuses] найбільше бонусів у грі
   *[level] найвищий рівень
}

## Beyond the base set

log-announced = { $player } оголошує { $card-acc }{ $some ->
    [1] , додавши { $cards-acc }
   *[0] {""}
}
log-cancelled = Карту «{ $card }» { log-player.gen } скасовано
log-banished = { $card-acc } прибрано з гри
log-opened = { $word ->
    [death] Через загибель { log-player.gen } відкрито { $deck-acc }: { $card }
   *[other] { $kind ->
        [room] { $player } заходить у Кімнату «{ $card }»
       *[other] Відкрито { $deck-acc }: { $card }
    }
}
log-closed = { $card-acc } закрито
log-summoned = { $player } { $aim ->
    [player] переманює { $card-acc } від { log-other.gen }
   *[none] отримує { $card-acc }
}
log-rested = { $player } у цьому бою обходиться без { $card-gen }
log-monster-enhanced = { $card-acc } зіграно на { $on-acc }
log-tamed = { $player } приручає { $card-acc }
log-treasure-forgone = { $player } { $count ->
    [0] не бере Скарбів
    [one] відмовляється від { $count } Скарбу
   *[other] відмовляється від { $count } Скарбів
}

## Cards

log-drew = { $player } { $word ->
    [room] обшукує кімнату й { $some ->
        [1] знаходить { $cards-acc }
       *[0] нічого не знаходить
    }
   *[other] { $some ->
        [1] бере { $cards-acc }
       *[0] нічого не бере
    }
}
log-drew-face-up = { $player } бере горілиць { $cards-acc }
log-drew-from-discards = { $player } бере з верху скиду { $cards-acc }
log-deck-empty = У колоді { $deck-plural-gen } не лишилося карт
log-reshuffled = Скид { $deck-plural-gen } перетасовано в нову колоду
log-revealed = { $player } відкриває { $card-acc }
log-showed = { $player } показує { $aim ->
    [none] всім
   *[other] { log-other }
} { $cards-acc }
log-played = { $kind ->
    [curse] { $player } насилає на { $aim ->
        [player] { log-other.acc }
       *[other] себе
    } Прокляття «{ $card }»
    [trait] { $player } грає { $card-acc }{ $aim ->
        [card] {" "}замість { $on-gen }
       *[other] {""}
    }
    [level-up] { $player } грає { $card-acc }{ $aim ->
        [self] {""}
       *[other] { log-target }
    }
   *[other] { $player } грає { $card-acc }{ log-target }
}
log-used = { $offered ->
    [1] { $paid ->
        [1] { $player } скидає { $cards-acc }, щоб здихатися { $name-gen }
       *[0] { $player } користується особливим правилом { $name-gen }
    }
   *[0] { $player } застосовує { $name-acc }{ log-target }{ $paid ->
        [1] , скинувши { $cards-acc }
       *[0] {""}
    }
}
log-carried = { $kind ->
    [one-shot] { $player } викладає { $card-acc } на стіл про запас
   *[other] { $player } несе { $card-acc } про запас
}
log-equipped = { $player } { $place ->
    [slot] вдягає
    [hands] бере до рук
   *[other] бере на озброєння
} { $card-acc }
log-unequipped = { $word ->
    [unusable] { $player } більше не може використовувати { $card-acc } й відкладає цю Річ
   *[other] { $player } { $place ->
        [slot] знімає
       *[other] відкладає
    } { $card-acc }
}
log-discarded = { $word ->
    [along] { $player } через це втрачає і { $cards-acc }
    [spent] На цьому { $player } позбувається { $cards-gen }
    [big] { $player } має забагато Великих Речей і скидає { $cards-acc }, бо ніхто інший цього не понесе
   *[other] { $player } скидає { $cards-acc }
}
log-sold = { $player } продає { $cards-acc } за { $count } { $count ->
    [one] золотий
    [few] золоті
   *[many] золотих
}
log-took = { $player } забирає { $cards-acc } { $hidden ->
    [1] з руки
   *[0] у
} { log-other.gen }
log-gave = { $word ->
    [gift] { $player } дарує { $cards-acc } { log-other }
    [trade] { $player } в обмін віддає { $cards-acc } { log-other }
    [charity] { $player } віддає { $cards-acc } { log-other } як милостиню
    [pay] { $player } віддає { $cards-acc } { log-other } за допомогу
    [big] { $player } має забагато Великих Речей і віддає { $cards-acc } { log-other }
   *[other] { $player } віддає { $cards-acc } { log-other }
}
log-swapped-hands = { $word ->
    [cards] { $player } і { $other } обмінюються картами
   *[other] { $player } і { $other } обмінюються всіма картами з руки
}
log-fetched = { $player } бере { $word ->
    [elsewhere] {""}
   *[other] зі скиду{" "}
}{ $card-acc }
log-picked = { $player } бере зі здобичі { $cards-acc }
log-became = { $player } отримує в гру { $card-acc }
log-returned = { $player } повертає { $cards-acc } на колоду

## Votes, and cards without end

log-vote-called = Стіл вирішує щодо { log-player.gen }: { $question }
log-voted = { $player } голосує { $word ->
    [yes] за
   *[no] проти
}
log-vote-decided = Стіл каже { $word ->
    [yes] «так»
   *[no] «ні»
}
log-fizzled = Карта «{ $card }» діяла б надто довго, тож далі в цій дії карти нічого не роблять
log-numbered = { $player } називає число { $count } для карти «{ $card }»
log-no-effect = { $word ->
    [already] Карта «{ $card }» тут нічого не змінює: { $player } уже має рису «{ $on }»
    [last] Карта «{ $card }» тут нічого не змінює: рису «{ $on }» має лише { $player }, тож вона лишається
    [bad-stuff] { $player } не зазнає шкоди від карти «{ $card }»
    [reserve] Карта «{ $card }» мала б діяти, але в резерві немає потрібної карти, тож { $player } не змінюється
    [cards] Карта «{ $card }» не знаходить, що забрати
    [levels] Карта «{ $card }» не знаходить рівня, який можна забрати
   *[other] Карта «{ $card }» нічого не змінює
}
log-caused = { $card }: { $line }
log-by-own-rule = { $line } за власним правилом: «{ $rule }»

## The character

log-levels-gained = { $player } отримує { words-levels } і тепер на рівні { $total }
log-levels-lost = { $player } втрачає { words-levels } і тепер на рівні { $total }
log-sex-changed = { $player } тепер { $word ->
    [female] жінка
   *[male] чоловік
}
log-cursed = { $stays ->
    [1] { $player } потерпає від Прокляття «{ $card }», і воно лишається
   *[other] { $player } потерпає від Прокляття «{ $card }»
}
log-attached = Прокляття «{ $card }» лягає на { $on-acc } { log-player.gen }
log-redirected = { $aim ->
    [none] Карта «{ $card-nom }» тепер діє за { $word ->
        [monsters] монстрів
       *[players] гравців
    }
   *[other] { $other } уникає Прокляття «{ $card-nom }», а натомість його отримує { $player }
}
log-lasting = { $personal ->
    [0] Карта «{ $card }» починає діяти: { $text }
   *[1] { $player } під тривалою дією карти «{ $card }»: «{ $text }»
}
log-wore-off = { $personal ->
    [0] Дія карти «{ $card }» закінчується
   *[1] { $player } більше не під дією карти «{ $card-nom }»
}
log-named = { $player } вибирає { $cards-acc } для Прокляття «{ $card }»
log-curse-warded = { $player } { $player-gender ->
    [f] захищена
   *[m] захищений
} від Прокляття «{ $card }»
log-curse-lifted = { $player } позбувається Прокляття «{ $card }»
log-died = { $player } гине{ $some ->
    [1] , лишивши { $cards-acc }
   *[0] {""}
}
log-looted = { $player } забирає { $card-acc } з тіла { log-other.gen }
log-revived = { $player } { $player-gender ->
    [f] повернулася
   *[m] повернувся
} з того світу

## Combat

log-totals = { $count } проти { $total }: перемагають { $word ->
    [monsters] монстри
   *[players] гравці
}
log-monster-joined = { $word ->
    [copy] У бій вступає двійник { $card-gen }
   *[other] У бій { $card-number ->
        [plural] вступають
       *[other] вступає
    } { $card }
}
log-monster-removed = { $card } { $card-number ->
    [plural] залишають
   *[other] залишає
} бій
log-monster-killed = { $card-acc } вбито
log-monster-ignored = { $player } проходить повз { $card-acc }
log-monster-faced = { $player } таки б’ється проти { $card-gen }
log-transferred = { $other } виходить із бою, а натомість б’ється { $player }
log-claimed = { $player } оголошує перемогу
log-gave-up = { $player } вирішує тікати
log-reopened = Бій знову триває
log-combat-won = { $word ->
    [no-kill] Бій скінчився, і { $player } нікого не вбиває
   *[other] { $aim ->
        [none] { $player } виграє
       *[other] { $player } і { $other } виграють
    } бій
}
log-combat-lost = { $aim ->
    [none] { $player } програє
   *[other] { $player } і { $other } програють
} бій
log-escaped = { $player } { $player-gender ->
    [f] втекла
   *[m] втік
} від { $card-gen }
log-escape-voided = Втеча { log-player.gen } не зараховується
log-caught = { $player } не { $player-gender ->
    [f] втекла
   *[m] втік
} від { $card-gen }

## Table talk

log-asked = { $player } просить { $aim ->
    [none] усіх
   *[other] { log-other.acc }
} допомогти { log-terms }
log-volunteered = { $player } пропонує { log-other } допомогу { log-terms }
log-trade-offered = { $shape ->
    [gift] { $player } пропонує { log-other } в дарунок { $cards-acc }
    [request] { $player } просить у { log-other.gen } { $on-acc }
   *[both] { $player } пропонує { log-other } { $cards-acc } в обмін на { $on-acc }
}
log-declined = { $some ->
    [1] { $player } відмовляється від дарунка { log-other.gen }
   *[other] { $word ->
        [ask] { $player } не допомагатиме { log-other }
        [volunteer] { $player } відмовляється від допомоги { log-other.gen }
       *[trade] { $player } відхиляє пропозицію { log-other.gen }
    }
}
log-withdrew = { $player } відкликає пропозицію
log-helping = { $player } вступає в бій на допомогу { log-other }{ $paid ->
    [1] {" "}за { $price-acc }
   *[0] {""}
}
log-compelled = { $player } { $player-gender ->
    [f] змушена
   *[m] змушений
} допомагати { log-other }
log-helper-left = { $player } більше не допомагає
log-accused-rightly = { $player } ловить { log-other.acc } на шахрайстві з картою «{ $card }»
log-accused-wrongly = { $player } даремно звинувачує { log-other.acc } у шахрайстві з картою «{ $card }»

## The owner's last word

log-overruled-level = За словом господаря { $player } тепер на рівні { $total }
log-overruled-total = Господар додає { $add } до сили { log-side }
log-overruled-card = { $aim ->
    [none] Господар скидає { $card-acc } { log-player.gen }
   *[other] Господар забирає { $card-acc } у { log-player.gen } й віддає { log-other }
}
