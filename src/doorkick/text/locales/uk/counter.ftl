### Translated by a language model. No native speaker has checked it.

room-unknown = Такої кімнати немає. Можливо, її видалено.
room-damaged = Цю кімнату пошкоджено, і відкрити її не вдається.
room-not-your-row = Рахунок гравця { $name } веде інший телефон.
room-stale = Хтось інший змінив кімнату раніше за вас.
room-watching = У цій кімнаті ви лише спостерігаєте.
room-same-ids = Кожен гравець і кожен монстр повинен мати власний ідентифікатор.
room-unknown-fighter = Боєць і помічник мають бути двома різними гравцями цієї кімнати.
