### Translated by a language model. No native speaker has checked it.

## A spreadsheet as a file

sheet-unnamed = Таблиця
sheet-tab = Карти
sheet-no-header = { $file } не має рядка з назвами стовпців, як-от «name», «kind» і «effect».
sheet-no-cards = { $file } не має карт під назвами стовпців.
sheet-quotes = { $file }, рядок { NUMBER($row, useGrouping: 0) }: у клітинці непарні лапки або вона задовга.
sheet-workbook-damaged = { $file } не читається як книга xlsx чи ods. Збережіть файл в одному з цих форматів без пароля або як CSV.
sheet-workbook-huge = { $file } після розпакування займає забагато місця. Скопіюйте карти в нову книгу або збережіть як CSV.
sheet-uncomputed = { $file }: у клітинці { $cell } є формула, результат якої не збережено. Відкрийте книгу в табличному редакторі й збережіть її або введіть значення.
sheet-too-much = Вміст клітинок перевищує межу в { limit-characters }.
sheet-too-many-phrases = Ефекти й Халепи разом перевищують межу в { limit-characters }.
sheet-xlsx-cell = Клітинка карти «{ $name }» задовга: xlsx дозволяє { limit-characters }. Експортуйте в CSV.
sheet-needs-column = Немає стовпця «{ $column }».
sheet-column-twice = Два стовпці мають назву «{ $column }».
sheet-misspelt-column = Немає стовпця з назвою «{ $heading }». Можливо, «{ $guess }»?
sheet-extra-column = Карти не мають стовпця «{ $heading }», тож його пропущено.
sheet-bare-column = Стовпець { $number } не має назви, тож його пропущено.
sheet-long-row = У цьому рядку більше клітинок, ніж стовпців. Клітинку з роздільником беріть у "лапки".
sheet-only-name = «{ $name }» не має нічого, крім назви, тож цей рядок пропущено.
sheet-bare-tab = Аркуш «{ $tab }» не має рядка з назвами стовпців, як-от «name» і «kind», тож його пропущено.
sheet-hidden-tab = Аркуш «{ $tab }» приховано, тож його пропущено.
sheet-above-header = Цей рядок стоїть над назвами стовпців, тож його пропущено.

## A row

sheet-this-cell = Ця клітинка
sheet-no-name = Цій карті потрібна назва з літерою або цифрою.
sheet-same-name = Карта в рядку { NUMBER($row, useGrouping: 0) } має таку саму назву. Перейменуйте одну з них або додайте примірників.
sheet-name-taken = Інша карта має таку саму назву. Перейменуйте одну з них або додайте примірників.
sheet-no-kind = Цій карті потрібен вид.
sheet-kinds = { $cause } Є такі види: { $kinds }.
sheet-clash = У «{ $pack }» є інша карта «{ $name }». Щоб додати її примірники, заповніть лише назву, тип і кількість. Щоб мати обидві, дайте своїй інший ідентифікатор. Щоб замінити її, впишіть «yes» у стовпець «replaces».
sheet-namesake = У «{ $pack }» є інша карта «{ $name }». Щоб змішувати ці коробки, дайте своїй інший ідентифікатор.
sheet-reprints = Це додає примірники карти «{ $name }» з «{ $pack }». Для власної карти дайте їй інший ідентифікатор.
sheet-no-copies = Це не додає й не вилучає жодного примірника. Карту вилучає рядок типу «remove».
sheet-not-number = «{ $cell }» — не ціле число.
sheet-dotted = «{ $cell }» може бути і дробом, і тисячами. Запишіть без крапки.
sheet-none-or-one = «{ $cell }» може означати і 0, і звичайну 1. Запишіть число або лишіть клітинку порожньою, щоб було 1.
sheet-not-flag = «{ $cell }» — це ні «yes», ні «no».
sheet-formula = Таблиця сприйняла цю клітинку як формулу й зберегла «{ $cell }». Введіть її знову з ' на початку.

## Phrases

sheet-long-cell = Фрази в клітинці можуть займати щонайбільше { limit-characters }.
sheet-long-phrase = У фразі може бути щонайбільше { $limit } { $limit ->
    [one] слово
    [few] слова
   *[many] слів
}. Розділяйте фрази знаком «;».
sheet-wrong-kind = «{ $phrase }» не діє на карті виду «{ $kind }».
sheet-not-bad-stuff = «{ $phrase }» — не те, що стається зі спійманим. Перенесіть це в ефект.
sheet-when-monster = Коли стається «{ $phrase }»? Перенесіть це в Халепу або напишіть «before the fight: { $phrase }».
sheet-when-worn = Коли стається «{ $phrase }»? Напишіть «once per turn: { $phrase }» або «discard this to { $phrase }».
sheet-idle-question = Від цього запитання нічого не залежить. Допишіть, що стається, як-от «If so lose 1 level».
sheet-too-tangled = Фрази до цього місця читаються надто довго. Пишіть коротшими реченнями.
sheet-unknown-phrase = «{ $phrase }» не вдалося зрозуміти. Скажіть це інакше або коротшими реченнями.
sheet-unknown-words = «{ $phrase }» не вдалося зрозуміти. Невідомих слів: { $count } ({ $words }). Рядок, який нічого не робить, пишуть у «flavor».
sheet-guess = { $cause } Можливо, ви мали на увазі «{ $guess }»?
sheet-two-readings = «{ $phrase }» можна прочитати двояко: «{ $one }» або «{ $other }». Напишіть кожну частину окремим реченням.
sheet-instead-or-extra = «{ $phrase }» діє додатково чи натомість? Напишіть «extra» або «instead».
sheet-instead-of-what = Незрозуміло, яку частину замінює «{ $phrase }». Напишіть «if …, …, otherwise …».
sheet-victim-or-all = «{ $phrase }» стосується лише жертви чи всіх таких гравців? Почніть з «if you are» або з «all».
sheet-whom = Незрозуміло, якого гравця стосується «{ $phrase }». Назвіть гравця в кожній частині.
sheet-how-long = Як довго діє «{ $phrase }»? Додайте «in your next combat», «until your next turn» або «permanently».
sheet-hangs-on-nothing = Перед «{ $phrase }» чи після цього має бути щось, чого в клітинці немає.
sheet-two-moments = Частини «{ $phrase }» потребують різних моментів або цілей. Щоб картою можна було зіграти двома способами, поставте між ними «or».
sheet-figure-differs = «{ $phrase }» розходиться з числом в іншій клітинці цієї карти. Очистьте ту клітинку або узгодьте їх.
sheet-adds-up = Бонус { $bonus } і те саме число в ефекті разом дають { $total }. Якщо воно має рахуватися один раз, приберіть одне з них.
sheet-does-nothing = «{ $phrase }» нічого не робить у грі. Напишіть, що стається, а це перенесіть у «flavor».
sheet-said-twice = У клітинці може бути лише одне окреме «table decides», а в Прокляття — лише один кінець.
sheet-which-deck = Про яку колоду йдеться в «{ $phrase }»? Напишіть «Door» або «Treasure».
sheet-story = «{ $phrase }» сприйнято як художній текст, у грі він нічого не робить.
sheet-headings = Її заголовки: { $headings }.
sheet-map-columns = Укажіть, що означає кожен заголовок, як-от --column "Хто=name", або --column "Нотатки=" для стовпця, якого карти не мають.
