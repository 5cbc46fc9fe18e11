### Translated by a language model. No native speaker has checked it.

moment = { $kind ->
    [death] Couic !
    [curse] Malédiction !
    [backstab] Coup bas !
    [caught] Trop lent !
    [escape] Ouf !
    [gone] Envolé !
    [cancelled] Annulé !
    [last-fight] Pour la victoire !
    [take-back] Coup repris !
   *[kill] Victoire !
}
finale = Le moment de la victoire
finale-totals = { $players } à { $monsters }
to-summary = Voir le bilan
sounds = Sons
