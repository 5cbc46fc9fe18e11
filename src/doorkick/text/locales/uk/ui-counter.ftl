### Translated by a language model. No native speaker has checked it.

counter-title = Лічильник
counter-enter = Лічильник для гри наживо
counter-welcome = Граєте справжніми картами? Рахуйте тут рівні й спорядження всіх гравців, для будь-якого набору Munchkin.
counter-menu = Меню
counter-undo = Назад
counter-die = Кубик
counter-roll = Кинути ще
counter-combat = Бій
counter-not-kept = Цей браузер не зберігає рахунок, тож він зникне, якщо закрити сторінку.

## Players

counter-add-player = Додати гравця
counter-add-me = Додати себе
counter-who = Торкніться свого імені або додайте себе.
counter-name = Ім’я
counter-sex = Стать
counter-race = Раса
counter-class = Клас
counter-human = Людина
counter-traits = { $race } · { $class }
counter-level = Рівень
counter-gear = Речі
counter-strength = Сила
counter-edit = Змінити: { $name }
counter-lose-gear = Втратити всі Речі
counter-remove-player = Прибрати
counter-winners = { $names } { $count ->
    [1] виграє
   *[other] виграють
} гру!

## Combat

counter-fighter = Боєць
counter-helper = Помічник
counter-no-helper = Ніхто
counter-option = { $name } ({ $strength })
counter-modifiers = Бонуси
counter-wins-ties = Перемагає за нічиєї, як Воїн
counter-helper-climbs = Помічник теж отримує рівні, як Ельф
counter-monster = Монстр { $number }
counter-pick-monster = Знайти монстра
counter-find-monster = Назва монстра
counter-no-monster = Такого монстра не знайдено. Закрийте це вікно й задайте числа самі.
counter-monster-level = Рівень { $level }
counter-add-monster = Додати монстра
counter-remove-monster = Прибрати цього монстра
counter-reward = { spoils }
counter-levels = Рівні
counter-treasures = Скарби
counter-would-win = У разі перемоги в цьому бою { $names } { $count ->
    [1] виграє
   *[other] виграють
} гру!
counter-take-win = { $levels ->
    [0] Перемога
    [one] Узяти { $levels } рівень
    [few] Узяти { $levels } рівні
   *[many] Узяти { $levels } рівнів
}
counter-end-combat = Кінець бою

## The menu

counter-goal = Переможний рівень
counter-new-game = Нова гра, ті самі гравці
counter-ready-offline = Тепер цей лічильник працює й без мережі.
counter-open-room = Долучити інші телефони
counter-room-about = У кімнаті кожен рахує на своєму телефоні, а бачать усі.
counter-back-to-room = До останньої кімнати
counter-room-link = Посилання на кімнату
counter-room-qr = Посилання на кімнату як QR-код
counter-room-scan = Дайте іншим це відсканувати або надішліть їм посилання.
counter-go-alone = Далі лише на цьому телефоні

## Rooms

counter-yours = На цьому телефоні
counter-kept-elsewhere = Рахунок гравця { $name } веде інший телефон.
counter-take-over = Рахувати тут: { $name }
