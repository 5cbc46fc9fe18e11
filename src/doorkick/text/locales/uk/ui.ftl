### Translated by a language model. No native speaker has checked it.

## Everywhere

doorkick = Doorkick
language = Мова
and = { $most } і { $last }
close = Закрити
ok = Гаразд
less = Менше
more = Більше
save = Зберегти
player = Гравець
players = Гравці
rules = Правила
connecting = Запалюємо смолоскипи…
reconnecting = Зв’язок втрачено. Пробуємо знову…
server-unreachable = Сервер не відповідає. Спробуйте за мить.
dead-end = Глухий кут
go-home = Назад до входу
sex = { $sex ->
    [female] Жінка
   *[male] Чоловік
}

## Home

tagline = Munchkin, де всі правила обов’язкові, а дружба — ні.
your-name = Ваше ім’я
default-name = Герой
your-character = Ваш персонаж
play-bots = Грати з ботами
make-table = Створити стіл
learn = Навчання
have-code = Запросили? Введіть код столу
join = Увійти
your-games = Ваші ігри
your-move = Ваш хід
card-browser = Усі карти
open-record = Відкрити збережену гру
credit-trademark = Doorkick — неофіційний проєкт. Munchkin — торговельна марка Steve Jackson Games, яка його не створювала й не схвалювала.
credit-icons = Малюнки: Lorc, Delapouite та інші з game-icons.net, CC BY 3.0.
credit-fonts = Шрифти Nunito й Alegreya SC за ліцензією SIL Open Font License.
credit-licenses = Ліцензії на вбудовані програми, шрифти й малюнки.
credit-translation = Цей переклад написала мовна модель, і носії мови його не перевіряли.

## Cards

card-level = Рівень
card-bad-stuff = Халепа:
card-levels = { $count } { $count ->
    [one] рівень
    [few] рівні
   *[many] рівнів
}
card-treasures = { $count } { $count ->
    [one] Скарб
    [few] Скарби
   *[many] Скарбів
}
card-gold = { $gold ->
    [0] Без ціни
   *[other] { $gold } зол.
}
find-card = Знайти карту за назвою чи текстом
kind = Вид
all-kinds = Усі
cards-found = { $count ->
    [0] Таких карт немає.
    [1] Одна карта
    [one] { $count } різна карта
    [few] { $count } різні карти
   *[many] { $count } різних карт
}

## Rules

find-rule = Запитайте про правило чи карту
find-rule-example = can I sell during combat
rules-found = { $count ->
    [0] Нічого не знайдено. Спробуйте інші слова.
    [1] Одна відповідь
   *[other] { $count } { $count ->
        [one] відповідь
        [few] відповіді
       *[many] відповідей
    }, найкращі вгорі
}
show-rule = Див. правило
rulebook-in-english = Повні правила написано англійською, тож і запитуйте про них англійською. Карти можна шукати за українськими назвами.

## How to play

primer-title = Як грати
primer-goal-title = Мета.
primer-goal = Усі починають із рівня 1, а перемагає той, хто першим досягне переможного рівня, зазвичай 10. Рівні дають за вбитих монстрів, за продані Речі та деякі карти, але останній — лише за вбивство.
primer-character-title = Ваш персонаж.
primer-character = Вам роздають карти Дверей і Скарбів. Зіграйте одну Расу й один Клас, щоб мати їхні здібності, і вдягніть свої Речі. Ваша сила — це рівень плюс бонуси всього вдягненого.
primer-turn-title = Ваш хід.
primer-turn = Вибийте двері. З монстром за ними доведеться битися, Прокляття падає на вас, а будь-яка інша карта стає вашою. Якщо монстра не було, бийтеся з монстром із руки або обшукайте кімнату й візьміть карту Дверей долілиць. Наприкінці всі карти понад п’ять дістаються гравцеві з найнижчим рівнем; якщо це ви, вони йдуть у скид.
primer-combat-title = Бій.
primer-combat = Вам треба більше сили, ніж у монстра: за нічиєї перемагає він. Якщо сили досить, оголосіть перемогу: ви отримаєте рівень і Скарби монстра. Та спершу будь-хто може втрутитися: Одноразовими Речами, Прокляттями й картами, що підсилюють монстра чи приводять іншого.
primer-help-title = Допомога.
primer-help = Якщо ви програєте, один інший гравець може додати свою силу до вашої, зазвичай за частку Скарбів. Рівень однаково дістанеться вам.
primer-running-title = Втеча.
primer-running = Якщо перемогти не вдається, киньте кубик за кожного монстра: на 5 або 6 ви втекли. Якщо він вас спіймає, на вас чекає його Халепа. Коли ви гинете, інші розбирають ваші карти, але рівень, Раса й Клас лишаються, і невдовзі ви повертаєтеся.
primer-items-title = Речі.
primer-items = Можна вдягти один Головний убір, одну Броню, одне Взуття й те, що вміщують дві руки, а нести — лише одну Велику Річ. Поза боєм Речами можна обмінюватися, а у свій хід продавати їх: 1000 золотих дають рівень.
primer-screen-title = На екрані.
primer-screen = Карти, які можна зіграти, підсвічено. Натисніть будь-яку, щоб побачити, що вона може або чому не може. Прибережіть якусь капость для того, хто ось-ось виграє.

## The lobby

lobby = Ватага збирається
sit-down = Сісти за стіл
change-name = Змінити ім’я
add-bot = Додати бота
deal-cards = Роздати карти
players-missing = Бракує ще { $missing } { $missing ->
    [one] гравця або бота
   *[other] гравців або ботів
}.
you = Ви
host = Господар
bot = Бот
wins = { $wins } { $wins ->
    [one] перемога
    [few] перемоги
   *[many] перемог
}
presence = { $presence ->
    [dropped] Без зв’язку
    [stand-in] Грає бот
   *[away] Не на місці
}
spectators = Ще { $count } { $count ->
    [one] глядач
    [few] глядачі
   *[many] глядачів
}.
make-host = Зробити господарем
hand-seat-on = Передати місце
close-seat = Закрити місце
seat-is-open = місце відкрите для всіх, хто має посилання
leave = Вийти
remove = Прибрати
really-leave = Звільнити своє місце за цим столом?
really-remove = Прибрати гравця { $name } з-за столу?
invite = Запросіть друзів
table-link = Посилання на стіл
table-code = Або введіть цей код на головній сторінці
qr-code = Посилання на стіл як QR-код
copy = Копіювати
copied = Скопійовано
tv-view = Відкрити вигляд глядача для спільного екрана
not-shareable = Це посилання працює лише на цьому комп’ютері. Для друзів у вашій мережі запустіть Doorkick із «--host 0.0.0.0», а для інших — із «--share».
table-rules = Правила цього столу
edition = Редакція
edition-name = { $edition ->
    [first] Перша
   *[current] Чинна
}
winning-level = Переможний рівень
house-rules = { $count ->
    [0] Домашні правила
   *[other] Домашні правила (змінено: { $count })
}
house-rule = { $name ->
    [shared_wins] Перемога може бути спільною
    [any_table_size] Дозволити від 2 до 10 гравців
    [any_sex] Речі пасують будь-якій статі
    [removal_ends_combat] Бій закінчується, щойно прибрано останнього монстра
    [listening] Підслуховування: беріть карту Дверей, перш ніж вибивати, а за обшук — Скарб
   *[cheating] Не спійманий — не шахрай: заборонені Речі діють, доки суперник їх не викриє
}
own-deal = Змінити розмір роздачі
deal-size = Карт із кожної колоди
leave-out = Вилучити карти
pace = Темп
time-to-react = Час на відповідь
pace-name = { $pace ->
    [rulebook] 2,6 секунди
    [relaxed] Неквапно
    [untimed] Без таймера
   *[standard] Звичайно
}
bot-speed = Боти
speed-name = { $speed ->
    [slow] Повільні
    [fast] Швидкі
    [instant] Миттєві
   *[normal] Звичайні
}
slow-players = Повільні й відсутні гравці
turn-clock = Час на кожне рішення
grace = Чекати на гравця без зв’язку
stand-ins = Потім його підміняє бот
time-span = { $seconds ->
    [0] Без меж
   *[other] { $seconds } с
}

## The table

tools = Інструменти
dungeon = Підземелля
door = Двері
your-hand = Ваша рука
empty-hand = У рукаві порожньо.
dead-hand = Ви мертві. Це тимчасово.
playable = Можна зіграти:
nothing-in-play = Поки без спорядження. Сміливо, але продуває.
in-play = У грі
from-hand = У руці
carried = Не вдягнено
carried-card = { $card }, не вдягнено
strength = Сила
cards-in-hand = Карт у руці
dead = На тім світі
default-trait = { $trait ->
    [human] Людина
   *[other] { $trait }
}
seat-standing = { $traits }, { $sex ->
    [female] жінка
   *[male] чоловік
}. Рівень { $level }, сила { $strength }.
seat-hand = Тримає { $doors } { $doors ->
    [one] карту
    [few] карти
   *[many] карт
} Дверей і { $treasures } { $treasures ->
    [one] Скарб
    [few] Скарби
   *[many] Скарбів
}, а лишити може { $limit }.
seat-link = «{ $card }» — разом із картою «{ $item }».
deck-name = { $deck ->
    [door] Двері
    [treasure] Скарби
   *[other] { $deck }
}
discards = Скид
beneath = Під нею: { $cards }
setup-title = Спорядіться
setup-help = Підсвічені карти можна зіграти зараз. Створіть із них персонажа і вдягніть Речі. Монстрів і Прокляття прибережіть для друзів.
setup-watch = Гравці створюють персонажів.
die-shows = На кубику { $face }
roll-total = Рахується як { $total }

## Combat

combat = Бій
players-strength = Сила гравців:
monsters-strength = Сила монстрів:
tug = { $state ->
    [running] Втеча!
    [winning] { $gap ->
        [0] Перемога
       *[other] Перевага: { $gap }
    }
   *[losing] { $gap ->
        [0] Нічия — це поразка
       *[other] Відставання: { $gap }
    }
}
monsters = { $count ->
    [1] Монстр
   *[other] Монстри
}
part-level = Рівень ({ $name })
part-overruled = Слово господаря
part-own-rule = Особливе правило
spoils = Дає { $levels } { $levels ->
    [one] рівень
    [few] рівні
   *[many] рівнів
} і { $treasures } { $treasures ->
    [one] Скарб
    [few] Скарби
   *[many] Скарбів
}
deal = { $name } { $count ->
    [0] не бере Скарбів
    [one] отримає { $count } Скарб
    [few] отримає { $count } Скарби
   *[many] отримає { $count } Скарбів
}.
monster-status = { $status ->
    [killed] Убито
    [ignored] Обійдено
   *[removed] Прибрано
}
no-escape = Не втекти
escape-on = { $face ->
    [0] Не переслідує
    [1] Втеча за будь-якого кидка
    [2] Втеча на 2 і більше
    [3] Втеча на 3 і більше
    [4] Втеча на 4 і більше
    [5] Втеча на 5 або 6
    [6] Втеча на 6
   *[other] Самого кидка не досить
}
combat-over = Бій закінчено.

## Your move

title-your-move = Ваш хід! · Doorkick
paused = Господар призупинив гру.
watching = Ви спостерігаєте.
take-seat = Зайняти місце: { $name }
waiting-for = Чекаємо: { $names }…
press-marked-card = Натисніть позначену карту в руці.
answer-offer = Для вас є пропозиція.
you-lead = Ви попереду. Оголосіть перемогу: раптом ніхто не проти?
you-trail = Ви програєте. Карти, допомога чи втеча?
your-turn = { $phase ->
    [door] Ваш хід. Приготуйтеся й вибивайте двері.
    [room] Монстра немає. Приведіть свого або обшукайте кімнату.
    [spoils] Кімната ваша: обшукуйте.
   *[charity] Зіграйте, що хочете, і завершіть хід.
}
too-many-cards = { $excess } { $excess ->
    [one] зайва карта
    [few] зайві карти
   *[many] зайвих карт
}. Зіграйте чи продайте зайве, інакше воно піде на милостиню.
ready = Готово
pass = Пас
skip-fight = Пропустити бій
skip-cards = Не питати до мого ходу
look-for-trouble = Шукати пригод
fight-monster = { $name }: рівень { $level }, { $treasures } { $treasures ->
    [one] Скарб
    [few] Скарби
   *[many] Скарбів
}
move-with-card = { $card }: { $move }
target = Ціль
pay-with = Яку карту скинути за «{ $ability }»
show-card = Показати цю карту…
everyone = Усім
seconds-left = Лишилося секунд
wait = Стривайте! ({ $seconds } с)
held-by = { $names } { $count ->
    [1] каже
   *[other] кажуть
}: «Стривайте!»
confirm-pick = { $question ->
    [discard] Скинути
    [discard-theirs] Скинути
    [charity-discard] Скинути
    [drop-trait] Скинути
    [too-many] Скинути
    [close] Закрити
    [destroy] Знищити
    [pay-gold] Заплатити
    [pay-cost] Заплатити
    [charity] Віддати
    [give] Віддати
    [keep] Лишити
    [keep-big] Лишити
    [order] Покласти згори
    [take] Узяти
    [fetch] Узяти
    [share] Узяти
    [loot] Узяти
   *[other] Вибрати
}
cards-picked = { $count } з { $due }
gold-picked = { $gold } з { $due } { $due ->
    [one] золотого
   *[other] золотих
}
receiver-of = Хто отримає карту «{ $card }»
to-player = Кому: { $name }
sell = Продати
sell-title = Продати Речі за рівні
sell-double = Найдорожчу продати за подвійну ціну
sell-total = { $gold } { $gold ->
    [one] золотий
    [few] золоті
   *[many] золотих
}
sell-short = { sell-total }, до рівня бракує { $short }
sell-for = { $levels ->
    [0] Продати
    [1] Продати за рівень
    [one] Продати за { $levels } рівень
    [few] Продати за { $levels } рівні
   *[many] Продати за { $levels } рівнів
}
hint = Підказка
hint-is = Бот на вашому місці вибрав би: { $move }
no-hint = Лишається тільки вдавати невинність.
hint-yours = Це знають лише люди за столом. Відповідайте чесно.
do-it = Так і зробити
lesson = { $number }/{ $of } · { $title }

## Table talk

offers = Пропозиції
ask-help = Просити допомоги
volunteer = Допомогти
ask-whom = Кого просити
anyone = Будь-кого
helper-odds = { $name }: { $players } проти { $monsters }, { $winning ->
    [true] перемога
   *[false] поразка
}
helper-share = Скарбів помічникові (усього { $of })
pick-order = Хто обирає першим
picks = { $picks ->
    [first] Помічник
    [alternately] По черзі, першим помічник
    [second] По черзі, першим боєць
   *[last] Боєць
}
items-on-top = Додати до угоди Речі
items-of = Речі: { $name }
make-offer = Запропонувати
offer-gift = Подарувати
trade = Обмін
trade-title = Обміняти чи віддати Речі
trade-with = З ким
trade-help = Передавати можна лише Речі, що в грі.
you-give = Ви віддаєте
you-get = Ви отримуєте
offer = { $kind ->
    [ask] { $name } просить вашої допомоги й { $count ->
        [0] не пропонує Скарбів
       *[other] пропонує { card-treasures }
    }.
    [volunteer] { $name } пропонує допомогу { $count ->
        [0] й не просить Скарбів
       *[other] за { card-treasures }
    }.
   *[trade] { $name } пропонує обмін.
}
offer-picks = { $picks ->
    [first] Першим обирає помічник.
    [alternately] Обираєте по черзі, першим помічник.
    [second] Обираєте по черзі, першим боєць.
   *[last] Першим обирає боєць.
}
offer-you-get = Ви отримуєте: { $cards }.
offer-you-give = Ви віддаєте: { $cards }.
offer-odds = Разом: { $players } проти { $monsters }.
offer-out = Вашу пропозицію розглядають: { $names }.
accept = Прийняти
decline = Відхилити
counter = Торг
withdraw = Відкликати
log = Що сталося
log-and-chat = Журнал і чат
chat = Скажіть щось
speaker = { $name }:
quick-phrases = Швидкі фрази

## The menu

menu = Меню
take-back = Узяти хід назад
no-take-back = { $why ->
    [peeked] Останній хід не можна взяти назад: у ньому кинуто кубик або відкрито щось приховане.
    [guided] У навчальній грі ходи назад не беруть.
   *[other] Узяти назад можна лише свій останній хід, поки ніхто інший не діяв. Пас узяти назад не можна.
}
take-back-asked = { $name } просить у господаря дозволу взяти хід назад.
allow = Дозволити
pause = Пауза
resume = Продовжити
standing-order = Коли грають інші
order = { $order ->
    [skip-fight] Пропустити цей бій
    [skip-cards] До мого ходу не питати про взяті чи зіграні карти
    [concerns-me] Будити, лише якщо це стосується мене чи може вирішити гру
   *[ask] Завжди питати мене
}
notify-me = Сповіщати у фоновій вкладці
links = Посилання
private-link = Ваше місце на іншому пристрої. Нікому не давайте це посилання.
about-game = Про цю гру
last-word = Останнє слово
last-word-help = Як господар ви можете виправляти гру. Кожну зміну всі побачать у журналі.
side-total = { $side ->
    [monsters] Сума монстрів
   *[players] Сума гравців
}: { $total }
move-card = Перемістити карту в грі
to-discards = У скид

## Afterwards

summary = Підсумок
winners = { $names } { $count ->
    [1] перемагає
   *[other] перемагають
}!
chart = Рівні за { $turns } { $turns ->
    [one] хід
    [few] ходи
   *[many] ходів
}
feat = { $feat ->
    [kills] Убивства
    [helps] Поміч
    [escapes] Втечі
    [curses] Прокляття
    [deaths] Смерті
    [wins] Виграші
   *[level] Рівень
}
seed-check = Зерно { $matches ->
    [true] відповідає
   *[false] не відповідає
} хешу, який було видно від роздачі.
seed = Зерно: { $seed }
seed-hash = SHA-256 зерна, від якого залежать усі тасування й кидки: { $hash }
what-next = Що далі
rematch = Реванш
play-for-real = Тепер по-справжньому
watch-replay = Переглянути повтор
download-record = Завантажити запис
record-file = Запис, завантажений із гри в Doorkick
replay = Повтор
replay-move = Дія { $at } з { $last }
previous-move = Попередня дія
next-move = Наступна дія
previous-turn = Попередній хід
next-turn = Наступний хід
open-hands = Карти всіх гравців
hand-of = Рука: { $name }
