### Translated by a language model. No native speaker has checked it.

## What a move is aimed at

move-yourself = vous-même
move-anyone = tout le monde
move-side = { $side ->
    [monsters] les monstres
   *[players] les joueurs
}
move-theirs = { $card } { words-of-owner }
move-twin = { $card } ({ $monster-nom })
move-placed = { $card } ({ $place ->
    [hand] en main
   *[play] en jeu
})
move-numbered = { $card } nº { $number }
move-copy-with = { $card } (avec { $along-nom })
move-copy-placed = { $card } ({ $place ->
    [carried] dans le sac
   *[equipped] sur soi
})

## Buttons

move-kick = Enfoncer la porte
move-fight = Chercher des ennuis
move-loot = Fouiller la salle
move-end = Finir le tour
move-claim = Crier victoire
move-run = Fuir
move-pass = { $window ->
    [setup] C’est prêt
   *[other] Passer
}
move-carry = { $kind ->
    [one-shot] Poser pour plus tard
   *[other] Mettre dans le sac, sans équiper
}
move-equip = Équiper
move-swap = Équiper en rangeant ce qui gêne
move-unequip = Ranger dans le sac
move-discard = Défausser
move-accuse = Dénoncer une triche : { $card }
move-show = Montrer { $cards-def } à { $named ->
    [1] { $player }
   *[0] tout le monde
}
move-accept = { $named ->
    [1] Accepter l’offre { words-of-player }
   *[0] Accepter
}
move-decline = { $named ->
    [1] Refuser l’offre { words-of-player }
   *[0] Refuser
}
move-withdraw = Retirer votre offre
move-become = { $trait-being ->
    [no] Prendre « { $trait-bare } »
   *[yes] Devenir { $trait-bare }
}{ $aim ->
    [none] {""}
   *[other] {" "}à la place de « { $target } »
}
move-play-with = Jouer avec { $cards-def }
move-add-monster = { $aim ->
    [none] Ajouter { $monster-def } au combat
   *[other] Remplacer { $target-def } par { $monster-def }
}
move-play = { $deed ->
    [monster] Ajouter au combat
    [curse] { $aim ->
        [self] Vous maudire
       *[other] Maudire { $target }
    }
    [gain_levels] { $aim ->
        [player] Donner un niveau à { $target }
       *[other] Gagner un niveau
    }
    [kill_monster] Tuer { $target-def }
    [remove_monster] Retirer { $target-def }
    [lift_curse] Annuler { $target-def }
    [seize] Prendre { $target-def }
    [cancel] Annuler { $target-def }
    [banish] Retirer de la partie { $target-def }
    [tame] Apprivoiser { $target-def }
    [clear_room] Retirer tous les monstres
    [double] Doubler votre force
    [escape] S’échapper
    [offer_escape] Laisser filer les fuyards
    [void_escape] Annuler la fuite
    [set_roll] Changer le dé
    [fetch] Fouiller la défausse
    [transfer] { $aim ->
        [self] Reprendre le combat
       *[other] Laisser le combat à { $target }
    }
   *[other] { $aim ->
        [none] Jouer
        [side] Jouer pour { $target }
       *[other] Jouer sur { $target-def }
    }
}
move-ability = { $aim ->
    [none] Utiliser { $name-def }
   *[other] Utiliser { $name-def } sur { $target-def }
}
move-offered = { $deed ->
    [escape] { $aimed ->
        [1] Semer { $target-def }
       *[0] S’échapper
    }
    [remove_monster] Retirer { $target-def }
    [ignore_monster] Ignorer { $target-def }
    [face_monster] Affronter finalement { $target-def }
    [compel_help] Forcer { $target } à aider
    [hold] Faire porter { $target-def } par { $name-def }
    [let_go] Reprendre { $target-def } ({ $name })
   *[other] { $aimed ->
        [1] Utiliser { $name-def } sur { $target-def }
       *[0] Utiliser { $name-def }
    }
}
move-paid = { $move } en défaussant { $cards-def }
move-sell = Vendre { $cards-def } pour { words-levels }
move-doubling = { $move }, avec { $card-def } au double du prix
move-ask = Appeler { $player } à l’aide { $paid ->
    [1] en offrant { $price-def }
   *[0] sans contrepartie
}
move-volunteer = Proposer votre aide { $paid ->
    [1] pour { $price-def }
   *[0] sans contrepartie
}
move-picking = { $move }, { words-picks }
move-trade = { $shape ->
    [gift] Donner { $giving-def } à { $player }
    [request] Demander { $taking-def } à { $player }
   *[both] Proposer à { $player } { $giving-def } contre { $taking-def }
}
move-answer = { $word ->
    [hand] Une carte de sa main, au hasard
    [deck] Tirer dans la pioche
    [escape] S’échapper sans lancer le dé
    [done] Les laisser ainsi
   *[no] Non, merci
}
move-decide = { $word ->
    [keep] La garder
    [fight] La combattre
    [yes] { $question ->
        [forgo] Y renoncer
       *[other] L’utiliser
    }
   *[no] { $question ->
        [forgo] Prendre le butin
       *[other] S’en passer
    }
}
move-vote = { $word ->
    [yes] Oui
   *[no] Non
}
move-flee = Tenter de semer { $monster-def }

## Prompts

prompt-caused = { $card } : { $prompt }
prompt-why = { $question ->
    [draw] La carte « { $card } » vous permet de piocher plutôt sur le dessus de la défausse
    [receiver] La carte va à un joueur du plus bas niveau
    [door] Plusieurs cartes ont été retournées à la fois
    [next-taker] Ces joueurs sont à égalité de niveau
   *[order] La carte « { $card } » permet de piocher sur le dessus de la défausse : l’ordre compte donc
}
prompt-to-go = { $count ->
    [0] {""}
    [1] {""}
   *[other] {" "}(encore { $count })
}
prompt-discard = Choisissez une carte à défausser{ prompt-to-go }
prompt-discard-waiting = { $player } choisit quoi défausser
prompt-discard-theirs = Choisissez ce que perd { $about }{ prompt-to-go }
prompt-discard-theirs-waiting = { $player } choisit ce que perd { $about }
prompt-destroy = Choisissez la carte qui sera défaussée
prompt-destroy-waiting = { $player } choisit la carte qui sera défaussée
prompt-pay-gold = { $count ->
    [0] Choisissez un objet à céder
   *[other] Choisissez un objet à céder (encore { $count } PO à payer)
}
prompt-pay-gold-waiting = { $player } choisit des objets à céder
prompt-pay-cost = Choisissez une carte à défausser pour payer
prompt-pay-cost-waiting = { $player } choisit une carte pour payer
prompt-take = Choisissez une carte à prendre à { $about }
prompt-take-waiting = { $player } choisit une carte à prendre à { $about }
prompt-give = Choisissez une carte à donner à { $about }
prompt-give-waiting = { $player } choisit une carte à donner à { $about }
prompt-keep = Choisissez une carte à garder{ prompt-to-go }
prompt-keep-waiting = { $player } choisit une carte à garder
prompt-attach = Choisissez l’objet auquel l’attacher
prompt-attach-waiting = { $player } choisit l’objet auquel l’attacher
prompt-next-taker = À qui le tour de se servir dans vos cartes ?
prompt-next-taker-waiting = { $player } choisit qui se sert ensuite
prompt-option = { $sort ->
    [number] Annoncez un nombre
   *[other] Choisissez ce qui arrive
}
prompt-option-waiting = { $player } fait son choix
prompt-pick = Choisissez un joueur
prompt-pick-waiting = { $player } choisit un joueur
prompt-which = { $fate ->
    [give] Choisissez une carte à remettre
    [discard] Choisissez une carte à défausser
    [destroy] Choisissez une carte à retirer du jeu
    [order] Choisissez la prochaine carte à mettre sur la pioche, en partant du dessus
   *[take] Choisissez une carte à prendre
}{ prompt-to-go }
prompt-take-it = Prendre { $card-def } ?
prompt-which-waiting = { $player } choisit une carte
prompt-become = Choisissez une carte à mettre en jeu
prompt-become-waiting = { $player } choisit que devenir
prompt-invite = Ajouter au combat un autre monstre « { $tag } » ?
prompt-invite-waiting = { $player } peut ajouter un monstre au combat
prompt-vote = { $text } La réponse concerne { $about }
prompt-vote-waiting = { $text } { $player } répond, et cela concerne { $about }
prompt-swap-hands = { $sort ->
    [cards] Choisissez avec qui échanger des cartes
   *[other] Choisissez avec qui échanger votre main
}
prompt-swap-hands-waiting = { $sort ->
    [cards] { $player } choisit avec qui échanger des cartes
   *[other] { $player } choisit avec qui échanger sa main
}
prompt-face = Choisissez la face du dé
prompt-face-waiting = { $player } choisit la face du dé
prompt-fetch = Choisissez une carte à prendre dans la défausse
prompt-fetch-waiting = { $player } fouille la défausse
prompt-draw = Piochez, ou utilisez d’abord une capacité{ prompt-to-go }
prompt-draw-waiting = { $player } choisit où piocher
prompt-share = Choisissez un Trésor{ prompt-to-go }
prompt-share-waiting = { $player } choisit un Trésor
prompt-loot = Pillez le cadavre : prenez une carte { words-of-about }
prompt-loot-waiting = { $player } pille le cadavre { words-of-about }
prompt-flee = Sauve qui peut !
prompt-flee-waiting = { $player } s’apprête à fuir
prompt-compel = Choisissez qui doit vous aider
prompt-compel-waiting = { $player } choisit qui doit l’aider
prompt-charity = Trop de cartes : choisissez-en { $count } à donner
prompt-charity-waiting = { $player } choisit des cartes pour la Charité
prompt-charity-discard = Trop de cartes : choisissez-en { $count } à défausser
prompt-charity-discard-waiting = { $player } défausse ses cartes en trop
prompt-receiver = Qui reçoit { $subject-def } ?
prompt-receiver-waiting = { $player } choisit qui reçoit une carte
prompt-keep-big = Trop de Gros objets : choisissez-en un à garder
prompt-keep-big-waiting = { $player } choisit quel Gros objet garder
prompt-drop-trait = Impossible de tout garder : choisissez une carte à défausser
prompt-drop-trait-waiting = { $player } choisit à quel trait renoncer
prompt-too-many = Vous avez une de ces cartes en trop : choisissez laquelle défausser
prompt-too-many-waiting = { $player } a une carte de trop en jeu, et choisit laquelle
prompt-fight-or-keep = Prendre cette carte en main, ou la combattre ?
prompt-fight-or-keep-waiting = { $player } hésite à combattre
prompt-use-item = L’utiliser dans ce combat ?
prompt-use-item-waiting = { $player } hésite à s’en servir
prompt-close = Choisissez la carte à fermer
prompt-close-waiting = { $player } choisit la carte à fermer
prompt-door = Choisissez la carte qui agit en premier
prompt-door-waiting = { $player } choisit la carte qui agit en premier
prompt-loot-room = Fouiller la salle ?
prompt-loot-room-waiting = { $player } peut fouiller la salle
prompt-forgo = Renoncer à { words-treasures } pour ce qu’offre cette carte ?
prompt-forgo-waiting = { $player } hésite à renoncer au butin
prompt-order = Choisissez la carte à laisser sur le dessus de la défausse
prompt-order-waiting = { $player } ordonne la défausse

## Windows

stakes-setup = Créez votre personnage : jouez les cartes avec lesquelles vous voulez commencer
stakes-getting-ready = { $player } peut d’abord jouer ses nouvelles cartes et changer d’équipement
stakes-game = { $players } { $count ->
    [one] gagne
   *[other] gagnent
} la partie si rien ne change
stakes-claim = { $count ->
    [0] { $player } gagne le combat si rien ne change
   *[other] { $player } gagne { $gains } si rien ne change
}
stakes-run = { $player } doit fuir si rien ne change
stakes-curse = { $player } va subir { $cards-def }
stakes-levy = { $player } va perdre { $cards-def }, puis d’autres subiront { $card-def }
stakes-card = { $player } joue { $cards-def }{ $aimed ->
    [1] {" "}sur { $target-def }
   *[0] {""}
}
stakes-drawn = { $player } a pioché { $cards-def }, ce qui va prendre effet
stakes-spoils = { $player } s’apprête à piocher les Trésors
stakes-yours = { $stakes } Vous pouvez répondre avec { $cards-def }
stakes-roll = Le { $total } { words-of-player } va compter
stakes-first-roll = { $player } obtient { $total } pour savoir qui commence
stakes-escape = { $escaping ->
    [1] { $player } sème { $cards-def } si rien ne change
   *[0] { $player } est rattrapé{ words-e } par { $cards-def } si rien ne change
}
stakes-rolled = Avec un jet de { $total }, { $stakes }
stakes-turn-end = Le tour { words-of-player } se termine
