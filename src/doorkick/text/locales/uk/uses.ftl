### Translated by a language model. No native speaker has checked it.

## Plays and abilities

use-named = { $name }: { $clause }
use-alternative = або { $clause }
use-aimed = { $form ->
    [inf] вибрати
   *[other] виберіть
} { $target-acc }: { $clause-nom }
use-aimed-apart = { $form ->
    [inf] вибрати
   *[other] виберіть
} { $target-acc }. { $clause-nom }
use-same = зробіть те саме щодо { $target-gen }
use-may = { $direct ->
    [1] можете { $clause-inf }
   *[0] можете скористатися цим: { $clause-nom }
}
use-end-game = завершити гру, і тоді перемагає той, у кого { $by ->
    [bonuses] найбільше бонусів у грі
   *[level] найвищий рівень
}
use-cost = { $discards ->
    [1] { $form ->
        [inf] скинути
       *[other] скиньте
    }
   *[0] { $form ->
        [inf] віддати
       *[other] віддайте
    }
} { $cost-acc }{ $direct ->
    [1] , щоб { $clause-inf }
   *[0] : { $clause-nom }
}
use-optional-cost = { $clause }. Спершу можете скинути { $cost-acc }
use-cost-this = цю карту
use-cost-hand = всі карти з руки (щонайменше { $count })
use-timed = { $conditional ->
    [1] { $times }, { $clause }
   *[0] { $times-lead } { $clause }
}
# Closes a subordinate clause that leads its sentence.
use-comma = { $form ->
    [lead] ,
   *[other] {""}
}
use-timing = { $timing ->
    [until_running] у будь-якому бою до першого кидка на втечу
    [idle] { $rival ->
        [1] коли ні ви, ні жертва не в бою
       *[0] коли ви не в бою
    }{ use-comma }
    [peace] коли ніхто не б’ється{ use-comma }
    [item] коли можна грати Речі{ use-comma }
    [equipping] коли можна грати чи вдягати Речі{ use-comma }
    [asking] коли ви просите допомоги{ use-comma }
    [combat] у будь-якому бою
    [before_running] коли бій програно, але кубика ще не кидали{ use-comma }
    [running] під час втечі (навіть після невдалого кидка)
    [before_run_roll] перед своїм кидком на втечу
    [run_roll] після свого кидка на втечу
    [failed_run] після свого невдалого кидка на втечу
    [escape] одразу після чиєїсь втечі
    [roll] одразу після будь-якого свого кидка
    [curse] коли на когось падає Прокляття{ use-comma }
    [face_up_draw] коли маєте брати карти горілиць{ use-comma }
    [trait] коли можна грати Расу чи Клас{ use-comma }
    [card_played] коли інший гравець грає карту{ use-comma }
    [door_opened] коли інший гравець відчинив двері{ use-comma }
    [any_roll] одразу після будь-чийого кидка
    [spoils] коли бій виграно, але Скарбів ще не взято{ use-comma }
    [card_drawn] коли хтось бере карту горілиць{ use-comma }
    [own_curse] коли на вас падає Прокляття{ use-comma }
   *[any] будь-коли
}
use-limit = { $count ->
    [1] один раз
    [2] щонайбільше двічі
    [one] до { $count } разу
   *[other] до { $count } разів
} { $per ->
    [turn] за хід
    [target] на кожну жертву в бою
    [monster] на монстра
    [roll] на кидок
   *[combat] за бій
}
use-carried = це діє, навіть якщо Річ не вдягнено
use-proviso = проти { $monster-gen } це діє, тільки якщо { $test-nom }
use-after-replacing = старий монстр зникає разом зі своїми підсилювачами; одноразові карти, зіграні за монстрів, лишаються
use-after-transfer = помічник виходить із бою, а одноразові карти, зіграні за гравців, більше не діють; карти, зіграні за монстрів, лишаються
use-after-clearing = Скарби монстрів, уже переможених у цьому бою, втрачаються

## What happens by itself

trigger-moment = { $on ->
    [drawn] щойно ви отримаєте цю карту
    [combat_start] коли він починає бій
    [facing] щойно ви з ним зіткнетеся
    [fled] якщо довелося від нього тікати, вдало чи ні
    [escaped] якщо ви від нього втекли (але не коли вас упіймано)
    [gave] коли ви віддаєте Річ іншому гравцеві
    [opened] якщо цю карту відкрили ви
    [revealed] коли ця карта відкривається
    [entered] щойно ви зайдете
    [closed] коли ця карта закривається
    [turn_start] коли починається ваш хід
    [won] коли ви виграєте бій, убивши монстра
    [foiled] коли суперник програє бій, який ви ускладнили
    [gained] коли ця карта дістається вам не в обмін і не в дарунок
    [one_left] щойно лише один гравець не матиме в грі { $card-gen }
    [none_left] щойно кожен гравець матиме в грі { $card-acc }
    [beaten] коли його переможено
    [other] коли { $occasion-nom }
   *[got_away] коли ви втекли від усіх монстрів у бою
}
trigger-cancelled = якщо ви скасуєте це Прокляття, коли воно падає: { $clause }
trigger = { trigger-moment }, { $clause }
trigger-when = { $on ->
    [fled] якщо { $test } і мусите від нього тікати, { $clause }, навіть коли втечете
   *[other] { trigger-moment }, якщо { $test }, { $clause }
}
trigger-facing = щойно виявиться, що { $test }, { $clause }
trigger-each = це стосується кожного учасника бою
trigger-waits = якщо цю карту роздано на початку чи після смерті, вона чекає, доки нові персонажі будуть готові
trigger-spent = потім карта йде у скид і ніколи не лишається в руці
occasion = { $on ->
    [drawn] { $whom } бере{ cond-ending } { $thing-acc }
    [gained] { $whom } отримує{ cond-ending } у гру { $thing-acc }
    [lost] { $whom } втрачає{ cond-ending } { $thing-acc }
    [opened] { $whom } відкриває{ cond-ending } { $thing-acc }
    [turn_start] { $whom } починає{ cond-ending } хід
    [kick] { $whom } от-от виб’є{ cond-ending } двері
    [turn_end] { $whom } завершує{ cond-ending } хід (до милостині)
    [combat_start] { $whom } вступає{ cond-ending } в бій
    [facing] { $whom } зустрічає{ cond-ending } { $thing-acc }
    [won] { $whom } виграє{ cond-ending } бій, убивши монстра
    [rewarded] { $whom } взя{ cond-past } Скарби за бій
    [defeated] { $whom } програє{ cond-ending } бій
    [fled] { $whom } тіка{ cond-past } від { $thing-gen }, вдало чи ні
    [escaped] { $whom } вдало тікає{ cond-ending } від { $thing-gen }
    [got_away] { $whom } вдало тікає{ cond-ending } від усіх монстрів у бою
    [combat_end] { $whom } завершує{ cond-ending } бій
    [cursed] { $whom } от-от зазнає{ cond-ending } { $thing-gen }
    [leveled] { $whom } отримує{ cond-ending } рівень
    [changed_sex] { $whom } змінює{ cond-ending } стать
    [revived] { $whom } оживає{ cond-ending }
    [one_left] лише { $whom } не має{ cond-ending } в грі { $card-gen }
   *[none_left] кожен гравець має в грі { $card-acc }
}
occasion-way = { $way ->
    [played] зігравши її
    [given] в обмін чи в дарунок
    [taken] через крадіжку
    [sold] через продаж
    [discarded] скинувши її
    [cursed] через Прокляття
    [bad_stuff] через Халепу
    [died] загинувши
   *[cancelled] скасувавши її
}
occasion-against = { $clause } проти { $monster-gen }
occasion-while = { $clause }, і при цьому { $test-nom }
occasion-all-lost = усі ці Речі буде втрачено
