### Translated by a language model. No native speaker has checked it.

## Putting effects together

effect-nothing = il ne se passe rien
effect-then = { $link ->
    [apart] { $first }. { $second-nom }
    [branch] { $first }. Dans tous les cas, { $second-nom }
    [sentence] { $first }. Ensuite, { $second-nom }
   *[clause] { $first }, puis { $second }
}
effect-followed = { $clause }. { $sentence-nom }
effect-aside = { $clause } ({ $remark-nom })
effect-may = { verb-may } { $clause-inf }
effect-they = { $clause }
cond-having = { $denied ->
    [1] { $cards-none }
   *[0] { $cards-nom }
}
effect-when = si { $test-if }, { $clause-nom }
effect-and-if = { $forks ->
    [1] alors
   *[0] et
} { $clause-nom }
effect-repeated = cela se répète encore { $count ->
    [1] une
   *[other] { $count }
} fois
effect-only-if = { $clause }, mais seulement si { $test-if }
effect-on-roll = sur { $results }, { $clause-nom }
effect-otherwise-if = { $first }. Sinon, { $second }
effect-otherwise = { $first } ; sinon, { $second-nom }
effect-unless = sauf si { $test-if }, { $second-nom }. { $first-nom }
effect-in-order-to = { $first } pour { $second-inf }
effect-if-done = { $first }. Dans ce cas, { $second-nom }
effect-if-not-done = { $first }. Si rien n’est perdu, { $second-nom }
effect-if-moved = { $first }. Si une carte part, { $second-nom }
effect-if-unmoved = { $first }. { $why ->
    [short] Si cela ne suffit pas
    [refused] En cas de refus
    [unable] Si c’est impossible
   *[none] Si aucune carte ne part
}, { $second-nom }
effect-group = { $people-gender ->
    [f] chacune
   *[m] chacun
} des { $people } { $clause-sing }
effect-who = { $who ->
    [target] { verb-pick } { $whom-nom } : { $clause-nom }
    [made] { $form ->
        [inf] obliger { $whom-nom } à { $clause-inf }
       *[other] { $whom-nom } { $clause-sing }
    }
   *[other] { $whom-nom } { $clause-sing }
}
effect-who-may = { $whom-nom } peut { $clause-inf }
effect-who-apart = pour { $whom-nom } : { $clause-nom }
effect-choose = { $options }, à { card-your-m } choix
effect-choose-one = { verb-choose } une option
effect-option = { $first ->
    [1] soit
   *[0] ou bien
} : { $clause-nom }
effect-name-number = { verb-name } un nombre de 1 à { $most }
effect-pick = { verb-pick } { $whom-nom }{ $by ->
    [die] {" "}au dé (le plus petit jet est désigné)
    [level] {" "}selon le niveau (le plus haut est désigné, le dé départage)
    [seat] {" "}selon la place (le premier est désigné)
   *[you] {""}
} : { $then-nom }
effect-pick-each = pour { $whom-nom }, { $by ->
    [die] en partant du plus petit jet de dé
    [level] en partant du plus haut niveau (le dé départage)
    [seat] tour à tour
   *[you] dans l’ordre de { card-your-m } choix
} : { $then-nom }
effect-chosen-players = { $others ->
    [1] chaque autre joueur de votre choix
   *[0] chaque joueur de votre choix
}
effect-any-order = dans n’importe quel ordre
effect-each-only-if = dans tous les cas, un joueur n’est touché que si { $test-if }
effect-may-stop = on peut s’arrêter à tout moment
effect-vote = la table tranche : { $question } Si oui, { $then-nom }
effect-roll = { $direct ->
    [1] { verb-roll } le dé et { $then }
   *[0] { verb-roll } le dé. { $then-nom }
}
effect-roll-against = { verb-roll } le dé contre { $whom-nom }
effect-difference = le second jet est soustrait du premier
effect-lasting = { $until ->
    [combat] jusqu’à la fin de ce combat
    [next_combat] à { card-your-m } combat en cours ou, sinon, au prochain
    [turn] jusqu’à la fin de ce tour
    [forever] jusqu’à la fin de la partie
   *[occasion] jusqu’au moment où { $occasion-nom }
}, { $rules-nom }
effect-lasts = cela dure jusqu’au moment où { $occasion-nom }
effect-once-drawn = dès qu’ils sont piochés, { $clause }
effect-spoils = tous ces Trésors
effect-afterwards = { $first }. Quand cela prend fin, { $second-nom }
effect-later = { $until ->
    [combat] à la fin de ce combat
    [next_combat] à la fin de { card-your-m } prochain combat
    [turn] à la fin de ce tour
    [forever] à la fin de la partie
   *[occasion] la prochaine fois { $occasion-initial ->
        [vowel] qu’{ $occasion-nom }
       *[consonant] que { $occasion-nom }
    }
}, { $clause-nom }
effect-echo = { $monster ->
    [1] { verb-suffer } la Mésaventure qu’inflige
   *[0] { verb-replay } l’effet qu’a eu
} { $cards-nom }

## Effects on the character

effect-gain-levels = { verb-gain } { $levels-nom }{ $can_win ->
    [1] . Cela peut faire gagner la partie
   *[0] {" "}(jamais celui de la victoire)
}
effect-if-able = cela vaut même si aucun niveau ne peut être gagné
effect-drop-to-level = { verb-drop } au { $sort ->
    [lowest] niveau le plus bas de la table
    [value] niveau que vaut { $level-nom }
   *[figure] niveau { $level }
}
effect-die = { verb-die }
effect-not-looted = ce qui serait pillé est défaussé
effect-change-sex = { verb-change } de sexe pour de bon
effect-become-sex = { verb-become } { $sex ->
    [female] une femme
   *[male] un homme
} pour de bon
effect-become = { verb-become } { $trait-bare } (avec une telle carte défaussée dans la réserve, s’il y en a)
effect-replacing = { $clause }, à la place { $replacing ->
    [one] d’une { $old-nom } { effect-in-play }, s’il y en a
   *[all] de toutes { card-your } { $old-nom }. S’il n’y en a aucune, il ne se passe rien
}
effect-swap-trait = { verb-swap } { card-your } éventuelles cartes { $kind } contre la plus haute carte { $kind } de la défausse. S’il n’y en a pas, elles sont simplement perdues
effect-lift-curse = { verb-cancel } { $target }{ $landing ->
    [1] {""}
   *[0] {" "}sur n’importe quel joueur, quand elle frappe ou tant qu’elle dure
}
effect-cancel-this = { verb-cancel } { $curse ->
    [1] cette Malédiction
   *[0] la Malédiction ou la fuite en cours
}
effect-deflect = { verb-turn } cette Malédiction contre { $target-nom }

## Effects on cards

effect-draw = { verb-draw } { $cards }{ $keep ->
    [0] {""}
   *[other] {" "}pour en garder { $keep } et défausser le reste
}
effect-face-up = { $cards } face visible
effect-draw-from-discards = { verb-take } plutôt l’une de ces cartes sur le dessus de la défausse
effect-fetch = { verb-search } la défausse pour y prendre une carte au choix
effect-discard = { verb-lose } { $cards }
effect-discard-or-levels = { verb-lose } { $cards }, ou { words-levels } { $worn ->
    [1] { $person ->
        [they] s’il n’en porte pas
       *[you] si vous n’en portez pas
    }
   *[0] { $person ->
        [they] s’il n’en a pas
       *[you] si vous n’en avez pas
    }
}
effect-pay-gold = { verb-discard } des objets { $amount ->
    [that] pour au moins la même valeur
   *[other] pour au moins { $amount } PO
}. À défaut, { $person ->
    [they] il perd tous ses objets
   *[you] perdez tous vos objets
}{ $penalty ->
    [1] {" "}et, en plus, { $short-nom }
   *[0] {""}
}
effect-in-play = { $person ->
    [they] qu’{ card-you } a
   *[you] que { card-you } avez
} en jeu
effect-stay = { verb-put } cette carte en jeu
effect-stay-theirs = { verb-put } cette carte en jeu devant { $whom-nom }, que « vous » désigne dans la suite
effect-attach = { verb-attach } ceci sur { $target-nom }{ $only_if_unusable ->
    [1] {" "}mais ne pourriez pas utiliser autrement
   *[0] {""}
}. Ceci suit le sort de { $host ->
    [own_card] cette carte
   *[other] cet objet
}
effect-lends-bonus = ceci y donne { $add } à son détenteur
effect-hold = { $form ->
    [inf] lui confier { $target }, ou le lui reprendre
   *[other] { verb-entrust } { $target } à ce porteur, qui peut le rendre
}. S’il s’en va, l’objet part avec lui
effect-cancel = { verb-cancel } { $target }
effect-summon = { verb-take } { $named ->
    [1] { $card-def }, où que soit cette carte
   *[0] cette carte à son détenteur ou sur le dessus de la défausse
}

## Moving cards

moves-order = { $verb ->
    [lose] { verb-lose } { $cards-nom }
    [discard] { verb-discard } { $cards-nom }
    [out] { verb-remove } de la partie { $cards-nom }
    [deck] { verb-put } { $cards-nom } sur la pioche
    [arrange] { verb-look } { $cards-nom } pour les reposer dans n’importe quel ordre
    [draw] { verb-take } { $cards-nom } à la place d’une carte à piocher
    [steal] { verb-steal } { $cards-nom }
    [seize] { verb-take } { $cards-nom } pour l’utiliser aussitôt
    [use] { verb-use } aussitôt { $cards-nom }
    [play] { verb-put } en jeu { $cards-nom }
    [hand] { verb-take } en main { $cards-nom }
   *[take] { verb-take } { $cards-nom }
}
moves-give = { verb-give } { $cards-nom } { $whom-dat }
moves-taken = { $whom-nom } { $optional ->
    [1] peut prendre
   *[0] prend
} { $cards-nom }
moves-taken-back = { $whom-nom } reprend { $things-gender ->
    [f] toutes
   *[m] tous
} les { $things-nom } qu’il vient de jouer { $zone ->
    [played] dans le combat
   *[play] sur { $person ->
        [they] ce joueur
       *[you] vous
    }
} pendant ce tour
moves-picked = { $whom-nom } { $optional ->
    [1] peut choisir
   *[0] choisit
} { $cards-nom } { $person ->
    [they] qu’il perd
   *[you] que vous perdez
}
moves-swap-hands = { verb-swap } { card-your-f } main avec { $whom-nom }
moves-shown = { verb-show } à tous { $own ->
    [1] { card-your-f } main
   *[0] la main que tient { $whom-nom }
}{ $direct ->
    [1] {" "}et { $clause }
   *[0] . Ensuite, { $clause-nom }
}
moves-up-to = jusqu’à { $cards }
moves-as-many = { $cards } ({ $most ->
    [1] au plus
   *[0] autant que
} { $value-nom })
moves-worth = { $cards } pour au moins { $least ->
    [same] la même valeur
    [gold] { $value } PO
   *[value] { $value-nom } en PO
} en tout
moves-seen-first = après l’avoir regardée
moves-at-random = au hasard
moves-picker = { $owner ->
    [1] le propriétaire
   *[0] { $whom }
} { $tie ->
    [1] départage
   *[0] choisit
}
moves-refusable = ou refuse
moves-whole = avec toutes les cartes attachées
moves-into = { $into ->
    [hand] en main
    [play] en jeu
   *[use] à utiliser aussitôt
}
moves-short = ou la totalité, si cela ne suffit pas
moves-to-win = cela doit suffire à gagner le combat
moves-swap = qui les reçoit rend toutes ses propres cartes de ce genre
moves-again = { $optional ->
    [1] on peut recommencer
   *[0] cela se répète tant qu’une carte part
}

## Effects on the table

effect-open = { verb-open } { $one }
effect-close = { verb-close } { $count ->
    [all] chaque { $name }
    [one] { $name-gender ->
        [f] une
       *[m] un
    } { $name }
   *[other] { $count } cartes { $name }
} en jeu
effect-end-turn = { verb-end } aussitôt { card-your-m } tour{ $fight ->
    [0] {""}
   *[1] {" "}(tout combat prend fin, sans récompense)
}
effect-charity = { $owed ->
    [1] la Charité reste due
   *[0] aucune Charité n’est due
}
effect-end-game = la partie s’achève, et { $by ->
    [bonuses] le joueur qui a le plus de bonus en jeu
   *[level] le plus haut niveau
} l’emporte

## Effects in combat

effect-boost = { verb-give } { $add-scaled ->
    [yes] { $target-dat } { $add-nom }
   *[no] { $add-nom } { $target-dat }
}
effect-double = { verb-double } la force de { card-your-m } camp, jusqu’à l’arrivée d’un allié
effect-bonus = { verb-gain } { $add } dans ce combat
effect-bonus-target = { verb-give } { $add } { $target-dat }
effect-enhance = { verb-give } { $add } { $target-dat }
effect-play-on = { verb-play } ceci sur { $target-nom }
effect-treasures = il vaut { stat-count-treasures } { $change ->
    [down] de moins, mais toujours au moins 1
   *[up] de plus
}
effect-add-monster = { verb-add } un monstre de { card-your-f } main à la mêlée
effect-add-such = { $joins ->
    [1] { verb-add } { $monster-nom } à la mêlée
   *[0] { verb-face } { $monster-nom }
}
effect-monster-along = un monstre joué avec cette carte
effect-ambush = si un combat est indécis, il s’y joint
effect-without-monster = cette carte peut aussi se jouer sans monstre
effect-heir = le nouveau monstre reçoit les améliorations de l’ancien
effect-enhanced = cette carte lui sert d’amélioration{ $some ->
    [1] , pour { $add }
   *[0] {""}
}
effect-copy-monster = { verb-give } un jumeau { $target-dat }. Ils partagent leurs améliorations, mais sont vaincus, fuis et pillés séparément
effect-copy-apart = { verb-give } un jumeau { $target-dat }, avec les mêmes { $things-nom }. La suite ne vaut que pour le jumeau
effect-remove-monster = { verb-remove } { $target }. { $treasures ->
    [its] Il laisse ses Trésors, mais ne rapporte aucun niveau
    [if_sole] Il ne rapporte aucun niveau, et ne laisse ses Trésors que s’il était le seul monstre
    [0] Il ne rapporte ni niveau ni Trésor
   *[other] Il laisse { $treasures } { $treasures ->
        [one] Trésor
       *[other] Trésors
    }, mais ne rapporte aucun niveau
}
effect-kill-monster = { verb-kill } sur le coup { $target }, et son jumeau s’il en a un
effect-tame = { $item ->
    [1] { verb-keep } { $target-nom } comme Petit objet qui donne { $add }
   *[0] { verb-tame } { $target } en défaussant une carte de { card-your-f } main par Trésor qu’il vaut. Il devient { $tag-gender ->
        [f] { card-your-f }
       *[m] { card-your-m }
    } { $tag }, avec ce nombre pour bonus
}
effect-tame-pet = familier
effect-forgo-treasure = { verb-may } renoncer aux Trésors{ $direct ->
    [1] {" "}pour { $then-inf }
   *[0] . Dans ce cas, { $then-nom }
}
effect-no-treasure = personne ne reçoit de Trésor pour ce combat
effect-clear-room = { verb-remove } tous les monstres. Ils { $treasures ->
    [0] ne rapportent ni niveau ni Trésor
    [one] laissent 1 Trésor en tout, mais ne rapportent aucun niveau
    [its] laissent leurs Trésors, mais ne rapportent aucun niveau
    [if_sole] ne rapportent aucun niveau, et ne laissent de Trésors que s’il n’y en avait qu’un
   *[other] laissent { $treasures } Trésors en tout, mais ne rapportent aucun niveau
}
effect-ignore-monster = { verb-ignore } { $target } sans rien gagner, quitte à changer d’avis et à le combattre
effect-transfer = { verb-let } l’affrontement { $target-dat }, qui en touche les gains ou doit fuir
effect-change-sides = { verb-do } passer { $target-nom } dans l’autre camp
effect-compel-help = { verb-force } { $target } à vous aider gratuitement{ $can_win ->
    [1] {""}
   *[0] . Sans effet dans un combat qui vous ferait gagner la partie
}
effect-thrust-help = { verb-become } l’allié gratuitement, à la place de tout autre. Le combattant ne peut pas refuser{ $can_win ->
    [1] {""}
   *[0] , sauf si ce combat lui ferait gagner la partie
}
effect-allow-looting = { $if_won ->
    [1] si le combat est gagné, le combattant peut fouiller la salle
   *[0] le joueur dont c’est le tour peut fouiller la salle après le combat
}

## Effects on dice and Running Away

effect-escape = { verb-escape } automatiquement { $all ->
    [1] tous les monstres
   *[0] { $target }
}
effect-offer-escape = { verb-let } chaque joueur du combat semer tous les monstres sans lancer le dé
effect-void-escape = { verb-cancel } cette fuite. Le fuyard doit lancer le dé
effect-adjust-roll = { verb-add } { $add } à ce jet
effect-reroll = { verb-reroll } le dé
effect-reroll-any = { verb-do } relancer le dé
effect-set-roll = { $final ->
    [1] { verb-choose } son résultat, de 1 à 6. Aucun modificateur ne s’applique
   *[0] { verb-turn } le dé sur la face voulue. Les modificateurs s’appliquent toujours
}
