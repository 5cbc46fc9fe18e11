### Translated by a language model. No native speaker has checked it.

cover = Skärmen
cover-take = { $name }, ta enheten.
cover-show = Jag är { $name }
cover-ask = Vill någon göra något?
cover-nobody = Ingen
cover-idle = Korten är dolda. Tryck på ditt namn för att titta.
cover-back = Tillbaka
cover-hide = Dölj mina kort
device-home = Spela ihop på den här enheten
device-add = Lägg till någon på den här enheten
device-name = Vem mer spelar här?
device-add-now = Lägg till
device-add-held = { $name } spelar också på den här enheten
device-shared = { $names } turas om med den här enheten. Var och ens kort döljs för de andra.
device-leave = Lämna den här enheten
device-really-leave = Öppna först din privata länk, under Länkar, på din andra enhet. Lämna den här nu?
device-sharing = delar en enhet
device-absent = Är någon inte här i dag?
device-without = Spela utan { $name }
