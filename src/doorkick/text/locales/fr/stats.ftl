### Translated by a language model. No native speaker has checked it.

## Standing bonuses and rules

stat-if = { $clause } si { $test-if }
stat-unless = { $clause }, sauf si { $test-if }
stat-while = si { $test-if } : { $rules }
stat-beside = { $first } ; { $second }
stat-either = { $clause } (l’allié compte aussi)
stat-except = { $clause }, sauf les { $people }
stat-only-monster = { $clause }, mais seulement { $own ->
    [1] si c’est
   *[0] contre
} { $monster-nom }
stat-then = { $first }, puis { $second }
stat-quoted = ceci vaut pour { $whom-nom } : « { $clause } »
stat-lifted = quoi qu’en disent les autres cartes, cette règle ne vaut pas : « { $clause } »
stat-monsters = { $each ->
    [1] chaque
   *[0] un
} { $noun-nom }{ $scope ->
    [any] {""}
    [yours] {" "}que vous affrontez
   *[other] {" "}du combat
}
stat-combatants = { $scope ->
    [it] quiconque le combat
    [yours] chaque joueur de votre camp
   *[other] chaque joueur au combat
}
stat-only-strength = pour la force au combat seulement
stat-only-in-play = pour les cartes en jeu seulement
stat-held = l’objet qu’il porte
stat-your-cards = { $things-gender ->
    [f] chacune
   *[m] chacun
} de vos { $things-nom }
stat-cards = chaque { $noun-nom } { $whose ->
    [monster] sur { $whom-nom }
    [played] qui renforce { $whom-nom }
    [combatants] du camp des joueurs
    [everyone] en jeu
   *[other] chez { $whom-nom }
}
stat-named-on = { $card-nom }, sur { $whom-nom },
stat-printed = ce que son propre texte ajoute ou retire à { $whom-nom }
stat-figure = { $stat ->
    [gold] la valeur qu’a
   *[bonus] le bonus que donne
} { $card-nom }
stat-step = { $number } { $step ->
    [set] vaut { $figure }
    [add] change de { $figure }
    [any] n’a pas de limite
    [half] diminue de moitié (arrondi au-dessous)
    [penalty] devient un malus
    [void] ne compte pas
    [twice] compte double
    [times] se multiplie par { $figure }
    [over] se divise par { $figure }, en arrondissant à l’inférieur
    [least] vaut au moins { $figure }
   *[most] vaut au plus { $figure }
}
stat-card-bonus = { $card-nom } donne encore { $add }
stat-no-penalty = { $card-nom } ne donne aucun malus
stat-no-bonus = { $card-nom } ne donne aucun bonus
stat-number-name = { $number ->
    [level] niveau
    [run] jet de fuite
    [levels] gain en niveaux
    [treasures] gain en Trésors
    [roll] jet de dé
    [hand_limit] maximum de cartes en main
    [limit] maximum ({ $things-nom })
    [double_sales] nombre de ventes au double
    [goal] niveau de victoire
   *[strength] total de force
}
stat-number = { $bearer ->
    [you] votre { stat-number-name }
    [it] son { stat-number-name }
   *[other] le { stat-number-name } qu’a { $whom-nom }
}
stat-more = { $change ->
    [down] de moins
   *[up] de plus
}
stat-count-treasures = { $count } { $count ->
    [one] Trésor
   *[other] Trésors
}
stat-count-levels = { $count } { $count ->
    [one] niveau
   *[other] niveaux
}
stat-count-items = { $count } { $count ->
    [one] objet
   *[other] objets
}
stat-strength = { $bearer ->
    [it] il
   *[other] { $whom-nom }
} { verb-has } { $add }
stat-strength-for = { $bearer ->
    [monster] { $add } contre les { $people }
   *[character] { $extra ->
        [1] encore { $add } pour les { $people }
       *[0] { $add } pour les { $people }
    }
}
stat-strength-against = { $extra ->
    [1] encore
   *[0] vous avez
} { $add } contre { $monster-nom }
stat-run = { $bearer ->
    [you] { $add } à vos jets de fuite
    [player] { $whom-nom } a { $add } à ses jets de fuite
    [it] { $add } pour le fuir
   *[other] { $add } pour fuir { $whom-nom }
}
stat-run-for = les { $people } ont { $add } pour le fuir
stat-roll = { $add } à tous vos jets de dé
stat-hand-limit = vous pouvez garder { $count } { $count ->
    [one] carte
   *[other] cartes
} { stat-more } en main
stat-wins-ties = votre camp l’emporte en cas d’égalité
stat-helper-levels = en tant qu’allié, vous gagnez { $change ->
    [down] { stat-count-levels } de moins
   *[up] { words-levels }
} par monstre tué
stat-double-sales = à chaque tour, vous pouvez vendre { stat-count-items }{ $change ->
    [down] {" "}de moins
   *[up] {""}
} au double du prix
stat-only-slot = aucun objet n’ajoute à votre force, sauf { $slot-number ->
    [plural] vos
   *[singular] votre
} { $slot }
stat-frees-item = { $of ->
    [trait] elle ne compte pas dans votre limite, et c’est la première de son type que vous perdez
    [traits] { $card-nom } ignore toute limite de Race, de Classe et de sexe
    [slot] { $card-nom } peut se porter par-dessus un autre objet du même emplacement
    [big] { $card-nom } ne compte pas dans la limite des Gros objets
    [bonus] { $card-nom } donne toujours son plus fort bonus
   *[other] { $card-nom } ignore toute limite de Race, de Classe, de sexe, d’emplacement, de mains et de taille
}
stat-of-things = { $things-initial ->
    [vowel] d’{ $things-nom }
   *[consonant] de { $things-nom }
}
stat-limit-any = vous pouvez { $big ->
    [1] transporter
   *[0] avoir
} autant { stat-of-things } que vous voulez
stat-limit-none = { $whom-nom } ne { verb-can } pas { $worn ->
    [1] équiper { stat-of-things }
   *[0] avoir en jeu { stat-of-things }
}
stat-limit = { $sort ->
    [ranks] vos { $names } peuvent totaliser { $count } { $count ->
        [one] rang
       *[other] rangs
    }
    [trait] vous pouvez avoir { $count } { $count ->
        [one] { $name }
       *[other] { $names }
    }
    [tag] vous pouvez avoir { $count } { $count ->
        [one] { $name }
       *[other] cartes { $name }
    }
    [slot] vous pouvez équiper { $count } { $count ->
        [one] { $name-unit }
       *[other] { $name-plural }
    }
    [big] vous pouvez transporter { $count } Gros { $count ->
        [one] objet
       *[other] objets
    }
    [cards] vous pouvez avoir { $count } { $count ->
        [one] { $name }
       *[other] { $names }
    }
   *[other] vous pouvez équiper { stat-count-items } de type { $name }
} { stat-more }
stat-sex = Sexe
stat-seen-by = { $seen ->
    [monsters] les monstres
    [items] les objets
    [friends] les cartes favorables
    [foes] les cartes néfastes
   *[all] les cartes
}
stat-counts-as = pour { stat-seen-by }, { $whom-nom } { $change ->
    [down] n’{ verb-is } pas { $trait }
    [kind] { verb-is } sans { $trait }
   *[up] { verb-is } { $seen ->
        [monsters] {""}
       *[other] aussi{" "}
    }{ $trait }
}
stat-no-curses = { $curse-nom } { $of ->
    [door] cachée derrière une porte { $person ->
        [they] qu’enfonce { $whom-nom }
       *[you] que vous enfoncez
    }{" "}
    [hand] jouée depuis une main{" "}
   *[other] {""}
}est sans effet sur { $whom-nom }
stat-some = { $some ->
    [1] {" "}avec { stat-things }
   *[0] {""}
}
stat-things = { $things-number ->
    [plural] des{" "}
   *[other] {""}
}{ $things-nom }
stat-no-plays = { $on ->
    [everyone] personne ne peut
    [others] aucun autre joueur ne peut
   *[other] { $whom-nom } ne { verb-can } pas
} { $of ->
    [fight] chercher des ennuis{ stat-some }
    [sell] vendre { stat-things }
    [harm] nuire avec { stat-things }
    [ability] utiliser { $ability-def }{ stat-some }
   *[other] jouer ou utiliser { stat-things }
}{ $reach ->
    [aimed] {" "}sur vous
    [you] {" "}sur vous ou dans votre combat
    [fight] {" "}dans ce combat
   *[any] {""}
}
stat-only-plays = dans ce combat, { $whom-nom } ne peut jouer ou utiliser que { $things-nom }
stat-no-receiving = { $whom-nom } ne { verb-can } pas recevoir { stat-of-things }
stat-no-helping = { $whom-nom } ne { verb-can } { $bearer ->
    [you] aider personne
   *[other] pas aider
}
stat-must-help = { $whom-nom } { $person ->
    [they] doit
   *[you] devez
} aider tout combattant qui le demande
stat-no-powers = { $item ->
    [1] { $card-nom } n’a plus d’effet, mais occupe toujours son emplacement ou ses mains
   *[0] { $card-nom } perd ses pouvoirs
}
stat-item-bonus = une fois { $things-gender ->
    [f] équipées, vos { $things } ont chacune
   *[m] équipés, vos { $things } ont chacun
} { $add }
stat-binds-item = { $of ->
    [slot] { $card-nom } échappe à ce qui vous prend { $slot-number ->
        [plural] vos
       *[singular] votre
    } { $slot }
    [looted] vous ne pouvez ni enlever ni échanger { $card-nom }, qui résiste aux Mésaventures
    [all] { $card-nom } n’est plus un objet, et rien ne peut le prendre ni l’enlever
   *[other] vous ne pouvez ni enlever ni échanger { $card-nom }, qui résiste aux Mésaventures et à la mort
}
stat-shrinks-item = { $card-nom } n’est plus Gros
stat-reward = { $bearer ->
    [you] un combat gagné vous rapporte
   *[other] un combat gagné rapporte { $whom-dat }
}
stat-goal = il faut { stat-count-levels } { stat-more } pour gagner, à obtenir en tuant un monstre
stat-treasures = { $bearer ->
    [it] il vaut
    [monster] { $whom-nom } vaut
   *[other] { stat-reward }
} { stat-count-treasures } { stat-more }
stat-levels = { $bearer ->
    [it] le tuer rapporte
    [monster] tuer { $whom-nom } rapporte
   *[other] { stat-reward }
} { stat-count-levels } { stat-more }
stat-no-reward = { $bearer ->
    [you] vous ne gagnez
    [player] { $whom-nom } ne gagne
   *[other] { $whom-nom } ne rapporte
} aucun { $reward ->
    [levels] niveau
   *[treasures] Trésor
}
stat-combatant-strength-for = les { $people } ont chacun { $add } contre lui
stat-no-pursuit = { $bearer ->
    [fought] { $whom-nom } laisse fuir les joueurs
    [it] il vous laisse fuir
    [monster] { $whom-nom } vous laisse fuir
   *[other] { $whom-nom } { verb-can } fuir
} sans lancer le dé
stat-no-pursuit-for = les { $people } le sèment sans lancer le dé
stat-no-escape = { $bearer ->
    [you] vous ne pouvez semer aucun monstre
    [player] { $whom-nom } ne peut semer aucun monstre
    [it] impossible de le semer
   *[other] impossible de semer { $whom-nom }
}
stat-escapable = aucune carte ne peut { $bearer ->
    [you] vous interdire de fuir
    [player] interdire { $whom-dat } de fuir
   *[other] interdire de fuir { $whom-nom }
}
stat-escape-stands = aucune carte ne peut annuler cette fuite
stat-no-escape-for = les { $people } ne peuvent pas le semer
stat-no-helper = personne ne peut { $bearer ->
    [fought] aider contre { $whom-nom }
    [you] vous aider
    [player] aider { $whom-nom }
    [it] vous aider à le combattre
   *[other] vous aider contre { $whom-nom }
}
stat-no-new-helper = plus personne ne peut venir aider
stat-no-pay = { $bearer ->
    [you] vous ne pouvez ni payer un allié ni vous faire payer comme tel
    [player] { $whom-nom } ne peut ni payer un allié ni se faire payer comme tel
   *[other] on ne peut pas payer un allié contre { $whom-nom }
}
stat-no-winning = { $bearer ->
    [fought] les joueurs ne peuvent pas vaincre { $whom-nom }
    [you] vous ne pouvez pas gagner le combat
    [player] { $whom-nom } ne peut pas gagner le combat
   *[other] vous ne pouvez pas vaincre { $whom-nom }
}
stat-no-levels = votre niveau ne compte pas dans ce combat : seuls comptent les bonus et les malus
stat-no-bonuses = les bonus ne comptent pas dans ce combat : seuls comptent les niveaux et les malus
stat-no-bonuses-from = les bonus des { $things } ne comptent pas dans ce combat
stat-each-of-those = chacun de ces objets
stat-no-bonuses-either = dans vos combats, les bonus des { $things } ne comptent pour aucun camp
stat-no-bonuses-played = les bonus des { $things } ne comptent pas pour les joueurs
stat-must-fight = { $bearer ->
    [fought] personne ne peut ignorer { $whom-nom }
   *[other] vous ne pouvez pas ignorer { $whom-nom }
}
stat-must-fight-for = les { $people } doivent le combattre
stat-shares-boosts = les consommables joués pour les monstres comptent pour chaque jumeau{ $bearer ->
    [it] {""}
   *[other] {" "}qu’a { $whom-nom }
}
