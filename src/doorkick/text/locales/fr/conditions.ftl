### Translated by a language model. No native speaker has checked it.

## Amounts

amount-figure = { $figure }
amount-number = { $number ->
    [roll] le résultat du dé
    [cards] le nombre de ces cartes
    [players] le nombre de ces joueurs
    [gold] la valeur de ces cartes
    [level] { card-your-m } niveau
    [lowest_level] le niveau le plus bas de la table
    [lead] l’avance des joueurs en force
    [bonus] ce bonus
   *[number] ce nombre
}
amount-players = le nombre de joueurs (en comptant chaque { $player-nom })
amount-cards = { $sum ->
    [gold] la valeur{ $single ->
        [1] {""}
       *[0] {" "}totale
    } { amount-of }
    [bonus] le bonus{ amount-total } { amount-of }
    [level] le niveau{ amount-total } { amount-of }
    [treasures] le nombre{ amount-total } de Trésors { amount-of }
   *[number] le nombre { amount-some }
}
amount-total = { $single ->
    [1] {""}
   *[0] {" "}total
}
amount-of = { $cards-number ->
    [plural] des { $cards-nom }
   *[other] { amount-some }
}
amount-some = { $cards-initial ->
    [vowel] d’{ $cards-nom }
   *[consonant] de { $cards-nom }
}
amount-reckoned = { $value } { $step ->
    [times] fois { $figure }
    [over] ÷ { $figure } (arrondi à l’inférieur)
    [minus] moins { $figure }
   *[plus] plus { $figure }
}
amount-levels = autant de niveaux
amount-bonus = un { $change ->
    [down] malus
   *[up] bonus
} valant { $value-nom }
amount-each = { $what } { $over ->
    [1] pour { $unit-lead ->
        [each] chacune
        [every] chacun
       *[other] chaque
    }
   *[other] par tranche de { $over }
} { $unit-nom }
    .scaled = yes
amount-and = { $what }, { $change ->
    [down] moins
   *[up] plus
} { $each }
amount-point = point que vaut { $value-nom }
amount-of-those = de ces { $sort ->
    [players] joueurs
   *[cards] cartes
}
    .lead = { $sort ->
        [players] every
       *[cards] each
    }

## Conditions. They follow "si", so another player is "ce joueur" and never "il".

cond-always = la carte est là
cond-subject = { $subject ->
    [named] { $whom-nom }
    [relative] qui
   *[pronoun] { $person ->
        [they] ce joueur
       *[you] vous
    }
}
cond-ne = { $denied ->
    [1] n’
   *[0] {""}
}
cond-pas = { $denied ->
    [1] {" "}pas
   *[0] {""}
}
cond-anyone = quelqu’un
cond-dead-too = { $whom } (mort ou vif)
cond-is = { cond-subject } { cond-ne }{ verb-is }{ cond-pas } { $states-nom }
cond-level = { $bound ->
    [least] niveau { $least } ou plus
    [most] niveau { $most } ou moins
    [exactly] niveau { $least }
   *[both] niveau { $least } à { $most }
}
cond-roll = { $bound ->
    [least] { $least } ou plus
    [most] { $most } ou moins
    [exactly] { $least }
   *[both] { $least } à { $most }
}
cond-side-named = un joueur du nom de { $name } participe au combat
cond-own-turn = c’est { card-your-m } tour
cond-after-combat = un combat a pris fin{ cond-now }
cond-has = { cond-subject } { cond-ne }{ verb-has }{ cond-pas } { $zone ->
    [worn] équipé { cond-having }
    [hand] { cond-having } en main
    [both] { cond-having } en main ou en jeu
   *[play] { cond-having } en jeu
}
cond-did = { cond-subject } { cond-ne }{ verb-has }{ cond-pas } { $deed ->
    [trouble] cherché des ennuis{ cond-now }
    [won] gagné un combat{ cond-now }
    [killed] gagné un niveau au combat{ cond-now }
    [leveled] gagné un niveau sans tuer de monstre{ cond-now }
    [escaped] semé un monstre{ cond-now }
    [caught] été rattrapé{ cond-now }
    [slain] gagné ce combat en tuant un monstre
   *[meddled] corsé le combat de l’extérieur
}
cond-now = { $dated ->
    [0] {""}
   *[1] {" "}pendant ce tour
}
cond-all-now = { $tests } (le tout pendant ce tour)
cond-one = { $thing-gender ->
    [f] une
   *[m] un
}
cond-there = { $many ->
    [none] l’on ne trouve auc{ cond-one }
    [one] l’on trouve au plus { cond-one }
    [exactly] l’on trouve exactement { cond-one }
    [several] l’on trouve plus d’{ cond-one }
   *[some] l’on trouve
} { $thing-nom }
cond-killed = { $monster-nom } est tué
cond-for = pour { $whom-nom } { $test-nom }
cond-card-is = { $card-nom } { cond-ne }est{ cond-pas } { $sort-nom }
cond-boosts = { $card-nom } donne un bonus à un camp
cond-on = { $card-nom } porte { $cards-nom }
cond-either = soit { $test-nom }
cond-untrue = ce qui suit est faux ({ $test-nom })
cond-stage = { $stage ->
    [door] la porte n’est pas encore enfoncée
    [next] { card-your-m } tour est sur le point de commencer
    [trapped] une Malédiction sortie de { card-your-f } propre porte frappe
    [fighting] un combat est indécis
    [claim] le combattant a revendiqué la victoire
   *[running] les joueurs sont en fuite
}
cond-so-many = au moins { $count } cartes
cond-parity = { $even ->
    [1] un nombre pair de cartes
   *[0] un nombre impair de cartes
}
cond-amount = { $value-nom } vaut { $bounds-nom }
cond-bound = { $bound ->
    [least] au moins { $value }
    [most] au plus { $value }
    [even] un nombre pair
    [odd] un nombre impair
    [above] plus que { $value }
   *[exactly] { $value }
}
cond-counted = l’on connaît { $value-nom }
cond-higher = { card-your-m } jet est le plus haut
cond-rolled = le dé donne { $results }
cond-alone = aucun allié ne participe
cond-level-suffices = le niveau seul suffit à gagner
cond-level-falls-short = le niveau seul ne suffit pas à gagner
cond-helped = un allié participe
cond-others-turn = ce n’est pas { card-your-m } tour
cond-no-combat-yet = aucun combat n’a pris fin pendant ce tour
cond-side-has = { $character } participe au combat
cond-using = votre camp utilise { $cards }
cond-trait = { $trait-gender ->
    [f] une
   *[m] un
} { $trait-nom }
cond-of-level = de { $levels }
cond-role = { $role ->
    [fighter] le combattant
    [helper] l’allié
    [bystander] hors du combat
   *[combatant] en combat
}
cond-you = le joueur de cette carte
cond-another = un autre que le joueur de cette carte
cond-last = au plus bas niveau, même à égalité
cond-not-last = devant quelqu’un en niveau
cond-below-you = d’un niveau inférieur au vôtre
cond-not-below-you = d’un niveau supérieur ou égal au vôtre
cond-named = du nom de { $name }
cond-outranked = derrière le joueur de tête
cond-outranks-you = d’un niveau supérieur au vôtre
cond-losing = en train de perdre
cond-winning = en train de gagner
cond-leading = en tête, même à égalité
cond-not-above-you = d’un niveau inférieur ou égal au vôtre
cond-facing = face à { $monster }

## Targets

target-to = { $form ->
    [dat] à{" "}
   *[other] {""}
}
target = { $kind ->
    [player] { target-to }n’importe quel joueur
    [rival] { target-to }un autre joueur
    [rival_combatant] { target-to }un autre joueur engagé dans le combat
    [side] { target-to }un camp au choix
    [players] { $form ->
        [dat] au
       *[other] le
    } camp des joueurs
    [own_item] { target-to }{ $thing } que vous possédez
    [rival_item] { target-to }{ $thing } d’un autre joueur
    [own_card] { target-to }{ $thing } que vous avez en jeu
    [own_or_hand] { target-to }{ $thing } que vous possédez, en jeu ou tirée de votre main
    [played] { target-to }{ $thing } au moment où on la joue
    [monsters] { who-the } camp des monstres
    [card] { target-to }{ $thing-nom } en jeu chez n’importe qui
    [in_combat] { target-to }{ $thing-nom } en jeu dans le combat
    [drawn] { target-to }{ $thing-nom } au moment où on la joue ou la pioche face visible
   *[other] { $form ->
        [dat] à { $thing }
       *[other] { $thing-def }
    }
}
target-again = { target-to }{ $kind ->
    [player] ce joueur
    [rival] ce joueur
    [rival_combatant] ce joueur
    [side] ce camp
    [players] ce camp
    [monster] ce monstre
    [own_item] cet objet
    [rival_item] cet objet
    [monsters] ce camp
   *[other] cette carte
}
target-at-hand = { target-to }{ $kind ->
    [curse] cette Malédiction
   *[played] la carte jouée
}
target-when = { $target } (si { $test-if })
target-you-too = { $target } (vous compris)
target-who = { $target } { $test-nom }
target-any-item = { target-to }{ $thing } que vous possédez
target-one-of-yours = { target-to }{ $things-gender ->
    [f] une
   *[m] un
} de vos { $things-nom }
target-owner = { $form ->
    [dat] au
   *[other] le
} propriétaire { $item-initial ->
    [vowel] d’{ $item-nom }
   *[consonant] de { $item-nom }
}
target-its-owner = son propriétaire
target-unaimed = { $kind ->
    [monster] { target-to }ce
   *[other] { who-the }
} monstre
