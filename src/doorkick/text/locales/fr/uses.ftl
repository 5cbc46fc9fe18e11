### Translated by a language model. No native speaker has checked it.

## Plays and abilities

use-named = { $name } : { $clause }
use-alternative = ou bien, { $clause }
use-aimed = désignez { $target } : { $clause-nom }
    .inf = désigner { $target } : { $clause-nom }
use-aimed-apart = désignez { $target }. { $clause-nom }
    .inf = désigner { $target }. { $clause-nom }
use-same = faites de même avec { $target-nom }
use-may = { $direct ->
    [1] vous pouvez { $clause-inf }
   *[0] vous pouvez utiliser ceci : { $clause }
}
use-end-game = mettre fin à la partie, et { $by ->
    [bonuses] le joueur qui a le plus de bonus en jeu
   *[level] le plus haut niveau
} l’emporte
use-cost = { $discards ->
    [1] défauss
   *[0] sacrifi
}{ $form ->
    [inf] er
   *[other] ez
} { $direct ->
    [1] { $cost } pour { $clause-inf }
   *[0] { $cost } : { $clause-nom }
}
use-optional-cost = { $clause }. Vous pouvez d’abord défausser { $cost }
use-cost-this = cette carte
use-cost-hand = toute votre main (au moins { $count } { $count ->
    [one] carte
   *[other] cartes
})
use-timed = { $times }, { $clause }
use-timing = { $timing ->
    [until_running] lors d’un combat, jusqu’au premier jet de fuite
    [idle] { $rival ->
        [1] quand ni vous ni votre victime n’êtes en combat
       *[0] quand vous n’êtes pas en combat
    }
    [peace] quand aucun combat n’est en cours
    [item] quand vous pourriez jouer un objet
    [equipping] quand vous pourriez jouer ou équiper un objet
    [asking] quand vous demandez de l’aide
    [combat] lors d’un combat
    [before_running] une fois un combat perdu et avant tout jet de fuite
    [running] pendant la fuite (même après un jet raté)
    [before_run_roll] avant votre jet de fuite
    [run_roll] après votre jet de fuite
    [failed_run] après avoir raté un jet de fuite
    [escape] juste après une fuite réussie
    [roll] juste après un de vos jets de dé
    [curse] quand une Malédiction frappe quelqu’un
    [face_up_draw] au moment de piocher face visible
    [trait] quand vous pourriez jouer une Race ou une Classe
    [card_played] quand un autre joueur joue une carte
    [door_opened] quand un autre joueur a ouvert la porte
    [any_roll] juste après n’importe quel jet de dé
    [spoils] une fois un combat gagné et avant la pioche de ses Trésors
    [card_drawn] quand quelqu’un pioche une carte face visible
    [own_curse] quand une Malédiction vous frappe
   *[any] à tout moment
}
use-limit = { $count ->
    [1] une fois
    [2] jusqu’à deux fois
   *[other] jusqu’à { $count } fois
} par { $per ->
    [turn] tour
    [target] victime et par combat
    [monster] monstre
    [roll] jet
   *[combat] combat
}
use-carried = inutile de l’équiper pour cela
use-proviso = contre { $monster-nom }, cela ne marche que si { $test-if }
use-after-replacing = l’ancien monstre part avec ses améliorations ; les consommables joués pour les monstres restent
use-after-transfer = l’allié éventuel se retire, et les consommables joués pour les joueurs ne comptent plus ; les cartes jouées pour les monstres restent
use-after-clearing = les Trésors des monstres déjà vaincus dans ce combat sont perdus

## What happens by itself

trigger-moment = { $on ->
    [drawn] dès que vous obtenez cette carte
    [combat_start] quand il engage un combat
    [facing] dès que vous lui faites face
    [fled] si vous devez le fuir, avec ou sans succès
    [escaped] si vous le semez (mais pas s’il vous rattrape)
    [gave] quand vous donnez un objet à un autre joueur
    [opened] si c’est vous qui l’ouvrez
    [revealed] à son ouverture
    [entered] en entrant
    [closed] à sa fermeture
    [turn_start] au début de votre tour
    [won] quand vous gagnez un combat en tuant un monstre
    [foiled] quand un rival perd un combat que vous avez corsé
    [gained] quand vous l’obtenez autrement que par échange ou cadeau
    [one_left] dès qu’il ne reste qu’un joueur sans « { $card } » en jeu
    [none_left] dès que chaque joueur a « { $card } » en jeu
    [beaten] quand il est vaincu
    [other] quand { $occasion-nom }
   *[got_away] quand vous semez tous les monstres d’un combat
}
trigger-cancelled = si vous annulez cette malédiction quand elle frappe : { $clause }
trigger = { trigger-moment }, { $clause }
trigger-when = { $on ->
    [fled] si { $test-if } et devez le fuir, { $clause }, même si la fuite réussit
   *[other] { trigger-moment }, si { $test-if }, { $clause }
}
trigger-facing = dès { $test-initial ->
    [vowel] qu’{ $test }
   *[consonant] que { $test }
}, { $clause }
trigger-each = cela vaut pour chaque joueur au combat
trigger-waits = reçue à la distribution ou après une mort, elle attend que les nouveaux personnages soient prêts
trigger-spent = elle est ensuite défaussée, et ne reste jamais en main
occasion = { $on ->
    [drawn] { $whom } pioch{ verb-ez } { $thing }
    [gained] { $whom } { $person ->
        [they] met
       *[you] mettez
    } en jeu { $thing }
    [lost] { $whom } { occasion-lose } { $thing }
    [opened] { $whom } ouvr{ verb-ez } { $thing }
    [turn_start] { $whom } commenc{ verb-ez } un tour
    [kick] { $whom } { verb-is } sur le point d’enfoncer la porte
    [turn_end] { $whom } termin{ verb-ez } un tour (avant la Charité)
    [combat_start] { $whom } entr{ verb-ez } dans un combat
    [facing] { $whom } affront{ verb-ez } { $thing }
    [won] { $whom } gagn{ verb-ez } un combat en tuant un monstre
    [rewarded] { $whom } { verb-has } pioché les Trésors d’un combat
    [defeated] { $whom } { occasion-lose } un combat
    [fled] { $whom } { verb-has } fui { $thing }, avec ou sans succès
    [escaped] { $whom } { verb-has } semé { $thing }
    [got_away] { $whom } { verb-has } semé tous les monstres d’un combat
    [combat_end] { $whom } arriv{ verb-ez } au bout d’un combat
    [cursed] { $whom } { verb-is } sur le point de subir { $thing }
    [leveled] { $whom } gagn{ verb-ez } un niveau
    [changed_sex] { $whom } chang{ verb-ez } de sexe
    [revived] { $whom } ressuscit{ verb-ez }
    [one_left] { $whom } { verb-is } le dernier joueur sans « { $card } » en jeu
   *[none_left] chaque joueur a « { $card } » en jeu
}
occasion-lose = { $person ->
    [they] perd
   *[you] perdez
}
occasion-way = { $way ->
    [played] en la jouant
    [given] par échange ou cadeau
    [taken] par vol
    [sold] par une vente
    [discarded] en la défaussant
    [cursed] par une Malédiction
    [bad_stuff] par une Mésaventure
    [died] en mourant
   *[cancelled] en l’annulant
}
occasion-against = { $clause } contre { $monster-nom }
occasion-while = { $clause } alors { $test-initial ->
    [vowel] qu’{ $test-nom }
   *[consonant] que { $test-nom }
}
occasion-all-lost = tous ces objets sont perdus
