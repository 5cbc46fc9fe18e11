### Translated by a language model. No native speaker has checked it.

doubt-title = Vraiment ?
doubt-back = Réfléchir encore
doubt-anyway = Le faire quand même
best-gear = { $gain ->
    [0] S’équiper
   *[other] S’équiper +{ $gain }
}
also-equips = Et aussi : { $cards }.
best-gear-takes-off = Retire : { $cards }
offer-is-gift = { $name } vous offre un cadeau.
offer-wants-gift = { $name } vous demande un cadeau, sans rien donner en retour.
gift-out = Votre cadeau est proposé à { $names }.
ask-gift = Demander un cadeau
drop-choose = Choisir comment…
