### Translated by a language model. No native speaker has checked it.

read-card = Прочитати карту «{ $card }»
