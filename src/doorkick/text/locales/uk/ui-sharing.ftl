### Translated by a language model. No native speaker has checked it.

cover = Ширма
cover-take = { $name }, візьміть пристрій.
cover-show = Я — { $name }
cover-ask = Хтось хоче втрутитися?
cover-nobody = Ніхто
cover-idle = Карти сховано. Торкніться свого імені, щоб глянути.
cover-back = Назад
cover-hide = Сховати мої карти
device-home = Грати разом на цьому пристрої
device-add = Додати гравця на цьому пристрої
device-name = Хто ще тут грає?
device-add-now = Додати
device-add-held = { $name } теж грає на цьому пристрої
device-shared = { $names } грають на цьому пристрої по черзі. Ширма ховає карти кожного від інших.
device-leave = Залишити цей пристрій
device-really-leave = Спершу відкрийте своє особисте посилання з розділу «Посилання» на іншому пристрої. Залишити цей зараз?
device-sharing = на спільному пристрої
device-absent = Когось сьогодні немає?
device-without = { $name } не грає
