### Translated by a language model. No native speaker has checked it.

log-side = { $word ->
    [monsters] les monstres
   *[players] les joueurs
}
log-self = { $player-gender ->
    [f] elle-même
   *[m] lui-même
}
log-target = { $aim ->
    [self] {" "}sur { log-self }
    [player] {" "}sur { $other }
    [card] {" "}sur { $on-def }
    [theirs] {" "}sur { $on-def } { words-of-other }
    [side] {" "}pour { log-side }
   *[none] {""}
}
log-modified = { $modified ->
    [1] , ce qui compte pour { $total }
   *[0] {""}
}
log-terms = { $paid ->
    [1] moyennant { $price-def }
   *[0] sans contrepartie
}{ $picks ->
    [last] {""}
   *[other] , { words-picks }
}

## The turn

log-turn = { $player } commence le tour { $count }
log-kicked = { $player } enfonce la porte et { $kind ->
    [nothing] ne trouve rien
    [monster] tombe sur { $card-def } (niveau { $level })
    [curse] trouve une Malédiction : { $card }
   *[other] trouve { $card-def }
}
log-trouble = { $player } cherche des ennuis et affronte { $card-def } (niveau { $level })
log-ambushed = { $player } doit maintenant affronter { $card-def }
log-turn-cut-short = Le tour { words-of-player } est écourté par { $card-def }
log-charity = { $player } a { $count } { $count ->
    [one] carte
   *[other] cartes
} de trop en main
log-rolled = { $word ->
    [run] { $player } fuit { $card-def } et fait { $count } au dé
    [first] { $player } fait { $count } au dé pour savoir qui commence
    [loot] { $player } fait { $count } au dé pour l’ordre du pillage
    [haunt] { $player } fait { $count } au dé contre les autres défunts
   *[other] { $caused ->
        [1] { $player } fait { $count } au dé pour { $cause-def }
       *[0] { $player } fait { $count } au dé
    }
}{ log-modified }
log-roll-changed = Le dé { words-of-player } indique maintenant { $count }{ log-modified }
log-game-won = { $player } gagne la partie !
log-game-ended = La carte « { $card } » met fin à la partie, et { $word ->
    [bonuses] le plus gros total de bonus en jeu l’emporte
   *[level] le plus haut niveau l’emporte
}

## Beyond the base set

log-announced = { $player } annonce { $card-def }{ $some ->
    [1] {" "}avec { $cards-def }
   *[0] {""}
}
log-cancelled = La carte « { $card } » { words-of-player } est annulée
log-banished = La carte « { $card } » est retirée de la partie
log-opened = { $word ->
    [death] La mort { words-of-player } ouvre { $deck-gender ->
        [f] une
       *[m] un
    } { $deck } : { $card }
   *[other] { $kind ->
        [room] { $player } entre dans { $card-def }
       *[other] { $deck-gender ->
            [f] Une
           *[m] Un
        } { $deck } s’ouvre : { $card }
    }
}
log-closed = La carte « { $card } » se referme
log-summoned = La carte « { $card } » { $aim ->
    [player] quitte { $other } pour
   *[none] rejoint
} { $player }
log-rested = { $player } n’utilise pas { $card-def } dans ce combat
log-monster-enhanced = La carte « { $card } » est posée sur { $on-def }
log-tamed = { $player } apprivoise { $card-def }
log-treasure-forgone = { $player } renonce à { words-treasures }

## Cards

log-drew = { $player } { $word ->
    [room] fouille la salle et { $some ->
        [1] trouve { $cards-def }
       *[0] ne trouve rien
    }
   *[other] { $some ->
        [1] pioche { $cards-def }
       *[0] ne pioche rien
    }
}
log-drew-face-up = { $player } pioche { $cards-def } face visible
log-drew-from-discards = { $player } prend { $cards-def } sur le dessus de la défausse
log-deck-empty = La pioche { $deck } est vide
log-reshuffled = La défausse { $deck } est mélangée pour former une nouvelle pioche
log-revealed = { $player } révèle { $card-def }
log-showed = { $player } montre { $cards-def } à { $aim ->
    [none] tout le monde
   *[other] { $other }
}
log-played = { $kind ->
    [curse] { $player } { $aim ->
        [player] maudit { $other }
       *[other] se maudit { log-self }
    } avec { $card-def }
    [trait] { $player } joue { $card-def }{ $aim ->
        [card] {" "}pour remplacer { $on-def }
       *[other] {""}
    }
    [level-up] { $player } joue { $card-def }{ $aim ->
        [self] {""}
       *[other] { log-target }
    }
   *[other] { $player } joue { $card-def }{ log-target }
}
log-used = { $offered ->
    [1] { $paid ->
        [1] { $player } défausse { $cards-def } pour déjouer { $name-def }
       *[0] { $player } utilise la règle spéciale de « { $name } »
    }
   *[0] { $player } utilise { $name-def }{ log-target }{ $paid ->
        [1] {" "}en défaussant { $cards-def }
       *[0] {""}
    }
}
log-carried = { $kind ->
    [one-shot] { $player } pose { $card-def } sur la table pour plus tard
   *[other] { $player } met { $card-def } dans son sac
}
log-equipped = { $player } équipe { $card-def }
log-unequipped = { $word ->
    [unusable] { $player } ne peut plus utiliser { $card-def } et range cet objet dans son sac
   *[other] { $player } range { $card-def } dans son sac
}
log-discarded = { $word ->
    [along] { $player } perd du même coup { $cards-def }
    [spent] { $player } en a fini avec { $cards-def }
    [big] { $player } a trop de Gros objets et défausse { $cards-def }, que personne ne peut porter
   *[other] { $player } défausse { $cards-def }
}
log-sold = { $player } vend { $cards-def } pour { $count } PO
log-took = { $player } prend { $cards-def } { $hidden ->
    [1] dans la main { words-of-other }
   *[0] à { $other }
}
log-gave = { $word ->
    [gift] { $player } offre { $cards-def } en cadeau à { $other }
    [trade] { $player } cède { $cards-def } à { $other } dans un échange
    [charity] { $player } donne { $cards-def } à { $other } par Charité
    [pay] { $player } donne { $cards-def } à { $other } pour son aide
    [big] { $player } a trop de Gros objets et donne { $cards-def } à { $other }
   *[other] { $player } donne { $cards-def } à { $other }
}
log-swapped-hands = { $word ->
    [cards] { $player } échange des cartes avec { $other }
   *[other] { $player } échange sa main avec { $other }
}
log-fetched = { $player } prend { $card-def }{ $word ->
    [elsewhere] {""}
   *[other] {" "}dans la défausse
}
log-picked = { $player } prend { $cards-def } dans le butin
log-became = { $player } reçoit { $card-def } en jeu
log-returned = { $player } repose { $cards-def } sur la pioche

## Votes, and cards without end

log-vote-called = La table se prononce sur { $player } : { $question }
log-voted = { $player } vote { $word ->
    [yes] oui
   *[no] non
}
log-vote-decided = La table répond { $word ->
    [yes] oui
   *[no] non
}
log-fizzled = La carte « { $card } » n’en finirait pas : les cartes ne font plus rien pendant ce coup
log-numbered = { $player } annonce le nombre { $count } pour { $card-def }
log-no-effect = { $word ->
    [already] La carte « { $card } » n’y change rien : { $player } compte déjà comme { $on }
    [last] La carte « { $card } » n’y change rien, car personne d’autre n’est { $on } et { $player } doit le rester
    [bad-stuff] { $player } s’en tire sans dommage face à la carte « { $card } »
    [reserve] La carte « { $card } » devrait transformer { $player }, mais la réserve n’a pas de carte pour cela
    [cards] La carte « { $card } » ne trouve rien à prendre
    [levels] La carte « { $card } » ne trouve aucun niveau à prendre
   *[other] La carte « { $card } » reste sans effet
}
log-caused = { $card } : { $line }
log-by-own-rule = { $line }, selon sa propre règle : « { $rule } »

## The character

log-levels-gained = { $player } gagne { words-levels } et passe au niveau { $total }
log-levels-lost = { $player } perd { words-levels } et retombe au niveau { $total }
log-sex-changed = { $player } est désormais { $word ->
    [female] une femme
   *[male] un homme
}
log-cursed = { $stays ->
    [1] { $player } subit { $card-def }, et la Malédiction demeure
   *[other] { $player } subit { $card-def }
}
log-attached = La carte « { $card } » reste sur { $on-def } { words-of-player }
log-redirected = { $aim ->
    [none] { $card-def } compte désormais pour { log-side }
   *[other] { $card-def } passe { words-of-other } à { $player }
}
log-lasting = { $personal ->
    [0] La carte « { $card } » prend effet : { $text }
   *[1] Un effet durable de la carte « { $card } » dit à { $player } : « { $text } »
}
log-wore-off = { $personal ->
    [0] L’effet de la carte « { $card } » prend fin
   *[1] { $player } n’est plus sous l’effet qu’avait { $card-def }
}
log-named = { $player } désigne { $cards-def } pour { $card-def }
log-curse-warded = { $player } est protégé{ words-e } contre { $card-def }
log-curse-lifted = { $player } ne subit plus { $card-def }
log-died = { $player } meurt{ $some ->
    [1] {" "}en laissant { $cards-def }
   *[0] {""}
}
log-looted = { $player } prend { $card-def } sur le cadavre { words-of-other }
log-revived = { $player } est revenu{ words-e } d’entre les morts

## Combat

log-totals = { $count } contre { $total } : { log-side } ont le dessus
log-monster-joined = { $word ->
    [copy] Un jumeau rejoint { $card-def } dans le combat
   *[other] Un monstre entre dans le combat : { $card }
}
log-monster-removed = Un monstre quitte le combat : { $card }
log-monster-killed = Voilà qui tue { $card-def }
log-monster-ignored = { $player } ignore { $card-def }
log-monster-faced = { $player } affronte finalement { $card-def }
log-transferred = Le combat passe { words-of-other } à { $player }
log-claimed = { $player } crie victoire
log-gave-up = { $player } décide de fuir
log-reopened = Le combat reprend
log-combat-won = { $word ->
    [no-kill] Le combat est fini, et { $player } n’a rien tué
   *[other] { $aim ->
        [none] { $player } gagne
       *[other] { $player } et { $other } gagnent
    } le combat
}
log-combat-lost = { $aim ->
    [none] { $player } perd
   *[other] { $player } et { $other } perdent
} le combat
log-escaped = { $player } sème { $card-def }
log-escape-voided = La fuite { words-of-player } ne compte pas
log-caught = { $player } est rattrapé{ words-e } par { $card-def }

## Table talk

log-asked = { $player } demande de l’aide à { $aim ->
    [none] tout le monde
   *[other] { $other }
} { log-terms }
log-volunteered = { $player } propose son aide à { $other } { log-terms }
log-trade-offered = { $shape ->
    [gift] { $player } propose { $cards-def } en cadeau à { $other }
    [request] { $player } demande { $on-def } à { $other }
   *[both] { $player } propose à { $other } { $cards-def } contre { $on-def }
}
log-declined = { $some ->
    [1] { $player } refuse le cadeau { words-of-other }
   *[other] { $word ->
        [ask] { $player } refuse d’aider { $other }
        [volunteer] { $player } refuse l’aide { words-of-other }
       *[trade] { $player } refuse l’échange { words-of-other }
    }
}
log-withdrew = { $player } retire son offre
log-helping = { $player } rejoint le combat pour aider { $other }{ $paid ->
    [1] , moyennant { $price-def }
   *[0] {""}
}
log-compelled = { $player } est forcé{ words-e } d’aider { $other }
log-helper-left = { $player } cesse d’aider
log-accused-rightly = { $player } surprend { $other } à tricher avec { $card-def }
log-accused-wrongly = { $player } accuse à tort { $other } de tricher avec { $card-def }

## The owner's last word

log-overruled-level = L’hôte met { $player } au niveau { $total }
log-overruled-total = L’hôte compte { $add } pour { log-side }
log-overruled-card = { $aim ->
    [none] L’hôte défausse { $card-def } { words-of-player }
   *[other] L’hôte prend { $card-def } à { $player } pour { $other }
}
