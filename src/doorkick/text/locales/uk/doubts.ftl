### Translated by a language model. No native speaker has checked it.

doubt-pass = Якщо ви спасуєте, { $players } { $count ->
    [1] виграє
   *[other] виграють
} гру. Ще можна спробувати { $cards-acc }.
doubt-last-chance = Ця карта може завершити гру. У відповідь ще можна зіграти { $cards-acc }.
doubt-help = Через цю допомогу ви програєте гру: з нею { $count ->
    [1] переможе
   *[other] переможуть
} { $players }.
doubt-help-short = Цієї допомоги ще замало. Але якщо бій буде виграно, ви програєте гру: її { $count ->
    [1] виграє
   *[other] виграють
} { $players }.
doubt-play = Так ви програєте гру: завдяки цьому { $count ->
    [1] переможе
   *[other] переможуть
} { $players }.
doubt-run = Цей бій можна виграти, якщо використати { $cards-acc }.
doubt-charity = У вас забагато карт, і зайві підуть на милостиню. Ще можна використати { $cards-acc }.
deal-share = { $player } отримає { $gains }
deal-order = { $turns ->
    [1] Обирають по черзі, починає { $player }
   *[0] Спершу обирає { $player }
}
