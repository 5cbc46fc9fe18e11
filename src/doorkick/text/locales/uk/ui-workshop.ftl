### Translated by a language model. No native speaker has checked it.

workshop = Майстерня карт
workshop-enter = Створити власні карти
back-to-table = Назад до столу
undo = Скасувати
not-kept = Цей браузер не збереже ваших карт. Завантажте їх, перш ніж піти.
pack-name = Назва вашого набору
pack-unnamed = Наші карти

## Before the first card

welcome-title = Запроторте друзів у підземелля
welcome-text = Перетворіть свої жарти на монстрів, прокляття та здобич. Грайте ними тут за всіма правилами або надрукуйте для гри наживо.
welcome-formats = Або перетягніть її на цю сторінку: Excel, OpenDocument, CSV чи набір Doorkick, по карті в рядку.
welcome-new = Створити карту
welcome-examples = Почати з прикладів
welcome-starter = Завантажити шаблон таблиці

## Files

file-open-first = Відкрити свою таблицю
file-open = Відкрити файл
file-drop = Кидайте сюди
file-reading = Читаємо ваш файл…
file-remarks = Про ваш файл
file-download = Завантажити
file-format = { $format ->
    [xlsx] Таблиця Excel
    [csv] Таблиця CSV
   *[toml] Набір Doorkick
}
file-format-use = { $format ->
    [xlsx] Щоб працювати далі в Excel, Numbers, LibreOffice чи Google Таблицях.
    [csv] Простий текст, який відкриє будь-який редактор таблиць.
   *[toml] Щоб поділитися або використати з командою doorkick.
}
merge-title = У цьому файлі { $count } { $count ->
    [one] карта
    [few] карти
   *[many] карт
}
columns-title = Що це за стовпці?
columns-note = Зберегти як нотатку
columns-sample = Наприклад: { $sample }
columns-open = Відкрити таблицю
merge-add = Додати
merge-add-means = { $count ->
    [0] Усі вони у вас уже є.
   *[other] Лишити ваші карти й додати { $count } { $count ->
        [one] нову
        [few] нові
       *[many] нових
    }.
}
merge-updates = Оновити ваші карти з такими самими назвами, усього { $count } ({ $names }). Це можна скасувати.
merge-replace = Замінити
merge-replace-means = Узяти їх замість { $count ->
    [1] вашої єдиної карти
    [one] вашої { $count } карти
   *[other] ваших { $count } карт
}. Це можна скасувати.
news-opened = Тепер у вас { $count } { $count ->
    [one] карта
    [few] карти
   *[many] карт
}.
news-deleted = Карту «{ $name }» видалено.
news-earlier = Останнє завантаження чи видалення ще можна скасувати.

## The cards on the bench

bench-faulty = Треба виправити { $count } { $count ->
    [one] карту
    [few] карти
   *[many] карт
}. Натисніть карту, щоб дізнатися як.
bench-only-faulty = Сховати решту
bench-fix = Виправте:
bench-copies = ×{ $count }
bench-more = Показати ще (лишилося { $count })

## One card

card-new = Нова карта
card-unnamed = Безіменний жах
card-sketch = { $kind ->
    [remove] Цю карту базового набору вилучено з гри.
    [pack] Це не карта: тут налаштування всього набору.
   *[other] {""}
}
card-edit = Ваша карта
card-seldom = Більше
card-delete = Видалити
card-duplicate = Копія
card-done = Готово
column = { $column ->
    [name] Назва
    [kind] Вид
    [copies] Примірники
    [level] Рівень
    [treasures] Скарби
    [levels] Дає рівнів
    [bonus] Бонус
    [gold] Золото
    [slot] Вдягається як
    [hands] Займає
    [big] Велика
    [only] Лише для
    [not] Не для
    [tags] Мітки
    [effect] Що робить
    [bad-stuff] Халепа
    [flavor] Жарт на карті
    [plural] Множина
    [id] Ідентифікатор
    [replaces] Замінює карту іншої коробки з такою назвою чи ідентифікатором
    [toml] TOML для того, чого не скажуть фрази
   *[other] { $column }
}
column-example = { $column ->
    [copies] 1
    [levels] 1
    [only] Будь-кого
    [not] Нікого
    [tags] undead, fire
    [effect] Введіть фразу або виберіть нижче
    [bad-stuff] Що буде з тим, кого він спіймає
    [flavor] Рядок просто для сміху
   *[other] {""}
}
slot-none = Не вдягається
hands = { $count ->
    [0] Без рук
    [one] { $count } руку
    [few] { $count } руки
   *[many] { $count } рук
}
phrases-in-english = Пишіть ці фрази англійською. Кожен гравець прочитає карту своєю мовою.
phrase-pick = { $column ->
    [bad-stuff] Додати Халепу…
   *[effect] Додати ефект…
}
picture-choose = Вибрати малюнок
picture-find = Знайти малюнок
picture-example = goose, sword, coffee
pictures-found = { $count ->
    [0] Такого малюнка немає. Спробуйте інше англійське слово.
    [one] { $count } малюнок
    [few] { $count } малюнки
   *[many] { $count } малюнків
}
pictures-more = Показати ще

## Playing with them

play-title = Грати з ними
play-means = { $count ->
    [1] Вашу карту
    [one] Вашу { $count } карту
    [few] Ваші { $count } карти
   *[many] Ваші { $count } карт
} буде втасовано в базовий набір. Іншим гравцям потрібне лише посилання на стіл.
left-out = Не ввійде { $count } { $count ->
    [one] карта, яку
    [few] карти, які
   *[many] карт, які
} ще треба виправити.
play-friends = Створити стіл для друзів
play-bring = Узяти їх до столу
own-cards = Саморобні карти
own-cards-none = Створіть їх або відкрийте таблицю з ними.
own-cards-in = Додано набір «{ $name }»: { $count ->
    [1] одна карта
    [one] { $count } різна карта
    [few] { $count } різні карти
   *[many] { $count } різних карт
}.
own-cards-see = Переглянути
own-cards-add = Додати власні карти
own-cards-change = Майстерня
own-cards-remove = Прибрати

## Printing

print-open = Друк
print-amount = { $cards } { $cards ->
    [one] карта
    [few] карти
   *[many] карт
} покерного розміру на { $sheets } { $sheets ->
    [one] аркуші
   *[other] аркушах
}
print-paper = Папір
print-paper-name = { $paper ->
    [letter] US Letter
   *[a4] A4
}
print-batches = Які аркуші друкувати зараз
print-batch = { $first }–{ $last }
print-backs = Зі зворотами
print-advice = Друкуйте в справжньому розмірі (100%) без полів і ріжте за позначками.
print-advice-duplex = Друкуйте в справжньому розмірі (100%) без полів, з обох боків, перегортаючи вздовж довгого краю. Потім ріжте за позначками.
print-now = Друк або PDF
print-leave = Назад до карт
