### Translated by a language model. No native speaker has checked it.

## Where a problem is

pack-card = { $file }, карта «{ $card }»
pack-row = { $file }, рядок { NUMBER($row, useGrouping: 0) }
pack-column = { $file }, стовпець «{ $column }»
pack-warning = { $where }: попередження: { $cause }

## Faults

pack-empty = У { $file } немає жодного файлу .toml.
pack-no-decks = У цих наборах немає колод Дверей і Скарбів. Додайте їх до базового набору.
pack-too-many-cards = У наборі може бути { $limit } { $limit ->
    [one] різна карта
    [few] різні карти
   *[many] різних карт
}, а в цьому їх більше.
pack-too-many-copies = З усіма примірниками ці набори містять { $count } { $count ->
    [one] карту
    [few] карти
   *[many] карт
}, а межа — { $limit }.
pack-too-many-things = Колод, місць для Речей, міток і видів рис набір може оголосити щонайбільше по { $limit }.
pack-too-many-problems = Є й інші проблеми. Спершу виправте ці.
pack-bad-id = Ідентифікатор має містити літеру або цифру й щонайбільше { limit-characters }.
pack-needs-key = Карті виду «{ $kind }» потрібен ключ «{ $key }».
pack-range = «{ $key }» має бути в межах від { $least } до { $most }.
pack-too-long = «{ $key }» може містити { limit-characters }, а містить { $count }.
pack-long-list = «{ $key }» може містити щонайбільше { $limit } { $limit ->
    [one] слово
    [few] слова
   *[many] слів
}.
pack-reserved-id = «{ $word }» має значення в записі ходів, тож не може бути ідентифікатором карти. Дайте їй інший.
pack-empty-list = «{ $key }» не може бути порожнім.
pack-too-deep = Найбільша глибина вкладеності ефектів — { $limit }.
pack-too-big = Ця карта має понад { $limit } { $limit ->
    [one] частину
    [few] частини
   *[many] частин
}. Розділіть її на кілька карт.
pack-needs-target = Ефектові «{ $effect }» потрібна одна з таких цілей: { $targets }.
pack-needs-timing = Ефект «{ $effect }» діє лише в такі моменти: { $timings }.
pack-needs-of = Модифікаторові { $stat } потрібен ключ «of», який указує, чого він стосується.
pack-plain-condition = Модифікатор { $stat } може залежати лише від «has» і від рівнів.
pack-no-tamed-tag = Для приручення потрібна мітка з tamed = true, яка вказує, ким стає приручений монстр.
pack-not-wandering = Прикликати можна лише карту з wanders = true.
pack-attach-cards = Через «cards» Річ вибирає лише Прокляття. Карта, яку грають, використовує «target_cards».
pack-forgo-when-won = Відмовитися від Скарбів можна лише в тригері з on = "won".
pack-has-in-hand = «has» бачить лише карти в грі, бо рука таємна.
pack-bad-language = Мову вказують кодом, як-от «fr», а не «{ $word }».
pack-bad-translation = Переклад «{ $word }» має бути текстом щонайбільше на { limit-characters } або таблицею з «text» та іншими формами.
pack-circular = Модифікатор «{ $stat }» не може залежати від того, хто перемагає, бо сам на це впливає.

## Flaws

pack-never-played = Цю карту неможливо зіграти: ніде не сказано, що тоді відбувається.
pack-does-nothing = Ця карта нічого не робить. Дайте їй { $kind ->
    [one-shot] бонус або ефект
   *[other] ефект
}.
pack-idle-key = «{ $key }» нічого не робить на карті виду «{ $kind }».
pack-never-in-play = «{ $key }» нічого не робить, бо ця карта ніколи не лишається в грі.
pack-idle-word = «{ $word }» нічого не робить на карті виду «{ $kind }».
pack-nobody = Цією картою ніхто не скористається: вона водночас лише для «{ $word }» і не для них.
pack-no-sex = Цією картою ніхто не скористається: вона не підходить жодній статі.
pack-never-holds = Ця умова ніколи не виконається: їй не відповідає жоден { $what ->
    [roll] кидок кубика
   *[level] рівень
}.
pack-no-roll = Тут потрібен кидок кубика, але це не всередині ефекту «roll».
pack-never-timely = Це неможливо зіграти: потрібен бій, а вказаний момент його виключає.
pack-endless-ability = Цю здібність можна застосовувати без кінця. Дайте їй «limit» або «cost», якої вона сама не відшкодовує.
pack-endless-trigger = Це ніколи не скінчиться: ефекти тригера знову його запускають.
pack-endless-crowd = Це тривало б надто довго: ефекти для кількох гравців вкладено один в одного.
pack-no-monsters = У коробці не лишилося монстрів, тож гру неможливо виграти.
pack-new-tag = Мітка «{ $word }» нова й дуже схожа на «{ $guess }».
pack-stray-translation = Жодна карта не має тексту «{ $word }», тож його переклад не використовується.{ $guessed ->
    [1] {" "}Можливо, «{ $guess }»?
   *[0] {""}
}
pack-blank = Цей набір не додає, не замінює й не вилучає жодної карти.
