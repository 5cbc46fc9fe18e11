### Translated by a language model. No native speaker has checked it.

## Everywhere

doorkick = Doorkick
language = Langue
and = { $most } et { $last }
close = Fermer
ok = OK
less = Moins
more = Plus
save = Enregistrer
player = Joueur
players = Joueurs
rules = Règles
connecting = On allume les torches…
reconnecting = Connexion perdue. Nouvel essai…
server-unreachable = Le serveur ne répond pas. Réessayez dans un instant.
dead-end = Un cul-de-sac
go-home = Retour à l’entrée
sex = { $sex ->
    [female] Femme
   *[male] Homme
}

## Home

tagline = Un Munchkin où toutes les règles s’appliquent, et où l’amitié est en option.
your-name = Votre nom
default-name = Héros
your-character = Votre personnage
play-bots = Défier les bots
make-table = Créer une table
learn = Apprendre
have-code = Une invitation ? Tapez le code
join = Rejoindre
your-games = Vos parties
your-move = À vous
card-browser = Toutes les cartes
open-record = Ouvrir une partie enregistrée
credit-trademark = Doorkick n’est pas officiel. Munchkin est une marque de Steve Jackson Games, qui ne l’a ni créé ni approuvé.
credit-icons = Images de Lorc, Delapouite et d’autres sur game-icons.net, CC BY 3.0.
credit-fonts = Nunito et Alegreya SC sous licence SIL Open Font.
credit-licenses = Licences des logiciels, polices et images inclus.
credit-translation = Cette traduction a été écrite par un modèle de langage, et aucun francophone ne l’a relue.

## Cards

card-level = Niveau
card-bad-stuff = Mésaventure :
card-levels = { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
}
card-treasures = { $count ->
    [one] { $count } Trésor
   *[other] { $count } Trésors
}
card-gold = { $gold ->
    [0] Sans valeur
   *[other] { $gold } PO
}
find-card = Chercher une carte par nom ou texte
kind = Type
all-kinds = Tous
cards-found = { $count ->
    [0] Aucune carte ne correspond.
    [one] Une carte
   *[other] { $count } cartes différentes
}

## Rules

find-rule = Chercher une règle ou une carte
find-rule-example = can I sell during combat
rules-found = { $count ->
    [0] Rien trouvé. Essayez d’autres mots.
    [one] Une réponse
   *[other] { $count } réponses, la meilleure d’abord
}
show-rule = Voir la règle
rulebook-in-english = Le livret de règles complet est en anglais : posez vos questions de règles en anglais. Les cartes se trouvent par leur nom français.

## How to play

primer-title = Comment jouer
primer-goal-title = Le but.
primer-goal = Chacun part du niveau 1, et le premier à atteindre le niveau fixé, 10 en général, gagne. On monte en tuant des monstres, en vendant des objets et grâce à certaines cartes, mais le dernier niveau exige de tuer un monstre.
primer-character-title = Votre personnage.
primer-character = Vous recevez des cartes Porte et des Trésors. Jouez une Race et une Classe pour leurs pouvoirs, et équipez vos objets. Votre force est votre niveau plus les bonus de ce que vous avez équipé.
primer-turn-title = Votre tour.
primer-turn = Enfoncez une porte. Un monstre doit être combattu, une Malédiction vous frappe, et toute autre carte est à vous. Sans monstre, affrontez-en un de votre main, ou fouillez la salle pour une carte Porte face cachée. À la fin, vos cartes au-delà de cinq vont au joueur du plus bas niveau ; si c’est vous, elles sont défaussées.
primer-combat-title = Le combat.
primer-combat = Il vous faut plus de force que le monstre, qui l’emporte en cas d’égalité. Si vous l’avez, criez victoire : vous gagnez un niveau et piochez ses Trésors. Mais avant, tout le monde peut s’en mêler, avec des consommables, des Malédictions et des cartes qui renforcent un monstre ou en amènent un autre.
primer-help-title = L’aide.
primer-help = Si vous perdez, un autre joueur peut ajouter sa force à la vôtre, en général contre une part des Trésors. Le niveau reste pour vous.
primer-running-title = La fuite.
primer-running = Si vous ne pouvez pas gagner, lancez le dé pour chaque monstre : vous le semez sur un 5 ou un 6. S’il vous rattrape, vous subissez sa Mésaventure. Si vous mourez, les autres pillent vos cartes, mais vous gardez niveau, Race et Classe, et revenez vite.
primer-items-title = Les objets.
primer-items = Vous pouvez utiliser un Couvre-chef, une Armure, une paire de Chaussures et ce que tiennent deux mains, et transporter un Gros objet. Hors combat, vous pouvez échanger des objets et, à votre tour, en vendre : 1 000 pièces d’or (PO) achètent un niveau.
primer-screen-title = À l’écran.
primer-screen = Les cartes jouables sont éclairées. Touchez une carte pour voir ce qu’elle peut faire, ou ce qui l’en empêche. Gardez un sale coup pour qui s’apprête à gagner.

## The lobby

lobby = La troupe se rassemble
sit-down = Prendre place
change-name = Changer de nom
add-bot = Ajouter un bot
deal-cards = Distribuer
players-missing = { $missing ->
    [one] Il manque un joueur ou un bot.
   *[other] Il manque { $missing } joueurs ou bots.
}
you = Vous
host = Hôte
bot = Bot
wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
presence = { $presence ->
    [dropped] Hors ligne
    [stand-in] Bot en relais
   *[away] Ailleurs
}
spectators = { $count ->
    [one] Une autre personne regarde.
   *[other] { $count } autres personnes regardent.
}
make-host = Nommer hôte
hand-seat-on = Céder la place
close-seat = Refermer la place
seat-is-open = place ouverte à quiconque a le lien
leave = Partir
remove = Exclure
really-leave = Abandonner votre place à cette table ?
really-remove = Exclure { $name } de la table ?
invite = Inviter des amis
table-link = Lien de la table
table-code = Ou tapez ce code sur la page d’accueil
qr-code = Lien de la table en code QR
copy = Copier
copied = Copié
tv-view = Ouvrir une vue spectateur pour un écran partagé
not-shareable = Ce lien ne marche que sur cet ordinateur. Pour des amis sur votre réseau, lancez Doorkick avec « --host 0.0.0.0 » ; pour des amis ailleurs, avec « --share ».
table-rules = Règles de cette table
edition = Édition
edition-name = { $edition ->
    [first] Première
   *[current] Actuelle
}
winning-level = Niveau à atteindre
house-rules = { $count ->
    [0] Règles maison
    [one] Règles maison ({ $count } modifiée)
   *[other] Règles maison ({ $count } modifiées)
}
house-rule = { $name ->
    [shared_wins] La victoire peut se partager
    [any_table_size] Autoriser de 2 à 10 joueurs
    [any_sex] Les objets vont aux deux sexes
    [removal_ends_combat] Retirer le dernier monstre met aussitôt fin au combat
    [listening] Écouter aux portes : piochez une Porte avant d’enfoncer, et fouillez pour un Trésor
   *[cheating] Pas vu, pas pris : un objet illégal compte tant qu’aucun rival ne le dénonce
}
own-deal = Changer la donne de départ
deal-size = Cartes de chaque pioche
leave-out = Écarter des cartes
pace = Rythme
time-to-react = Temps de réaction
pace-name = { $pace ->
    [rulebook] 2,6 secondes
    [relaxed] Tranquille
    [untimed] Illimité
   *[standard] Standard
}
bot-speed = Bots
speed-name = { $speed ->
    [slow] Lents
    [fast] Rapides
    [instant] Éclair
   *[normal] Normaux
}
slow-players = Joueurs lents ou absents
turn-clock = Temps par décision
grace = Attente d’un joueur hors ligne
stand-ins = Un bot prend ensuite le relais
time-span = { $seconds ->
    [0] Illimité
   *[other] { $seconds } s
}

## The table

tools = Outils
dungeon = Le donjon
door = La porte
your-hand = Votre main
empty-hand = Rien dans les manches.
dead-hand = Vous avez trépassé. Ça ne dure pas.
playable = Jouable :
nothing-in-play = Aucun équipement. Courageux, mais frisquet.
in-play = En jeu
from-hand = En main
carried = Dans le sac, non équipé
carried-card = { $card }, dans le sac
strength = Force
cards-in-hand = Cartes en main
dead = Trépas
default-trait = { $trait ->
    [human] Humain
   *[other] { $trait }
}
seat-standing = { $traits }, { $sex ->
    [female] femme
   *[male] homme
}. Niveau { $level }, force { $strength }.
seat-hand = A en main { $doors ->
    [one] { $doors } carte Porte
   *[other] { $doors } cartes Porte
} et { $treasures ->
    [one] { $treasures } Trésor
   *[other] { $treasures } Trésors
}, et peut en garder { $limit }.
seat-link = « { $card } » va avec « { $item } ».
deck-name = { $deck ->
    [door] Portes
    [treasure] Trésors
   *[other] { $deck }
}
discards = Défausse
beneath = En dessous : { $cards }
setup-title = Équipez-vous
setup-help = Les cartes éclairées sont jouables. Créez votre personnage avec elles, et équipez vos objets. Gardez monstres et Malédictions pour vos amis.
setup-watch = Les joueurs créent leurs personnages.
die-shows = Le dé indique { $face }
roll-total = Compte pour { $total }

## Combat

combat = Combat
players-strength = Force des joueurs :
monsters-strength = Force des monstres :
tug = { $state ->
    [running] En fuite !
    [winning] { $gap ->
        [0] Gagnant
       *[other] { $gap } d’avance
    }
   *[losing] { $gap ->
        [0] Égalité perdante
       *[other] { $gap } de retard
    }
}
monsters = { $count ->
    [one] Monstre
   *[other] Monstres
}
part-level = Niveau ({ $name })
part-overruled = Décision de l’hôte
part-own-rule = Sa règle
spoils = Vaut { $levels ->
    [one] { $levels } niveau
   *[other] { $levels } niveaux
} et { $treasures ->
    [one] { $treasures } Trésor
   *[other] { $treasures } Trésors
}
deal = { $count ->
    [0] { $name } ne prend aucun Trésor.
    [one] { $name } reçoit un Trésor.
   *[other] { $name } reçoit { $count } Trésors.
}
monster-status = { $status ->
    [killed] Tué
    [ignored] Ignoré
   *[removed] Parti
}
no-escape = Fuite impossible
escape-on = { $face ->
    [0] Ne poursuit pas
    [1] Fuite assurée
    [2] Fuite sur 2 ou plus
    [3] Fuite sur 3 ou plus
    [4] Fuite sur 4 ou plus
    [5] Fuite sur 5 ou 6
    [6] Fuite sur un 6
   *[other] Le dé seul ne suffit pas
}
combat-over = Le combat est fini.

## Your move

title-your-move = À vous ! · Doorkick
paused = L’hôte a mis la partie en pause.
watching = Vous regardez.
take-seat = Remplacer { $name }
waiting-for = On attend { $names }…
press-marked-card = Touchez la carte marquée dans votre main.
answer-offer = Une offre vous attend.
you-lead = Vous menez. Criez victoire, et croisez les doigts.
you-trail = Vous perdez. Jouez, appelez à l’aide ou fuyez.
your-turn = { $phase ->
    [door] À vous. Préparez-vous, puis enfoncez la porte.
    [room] Pas de monstre. Amenez le vôtre, ou fouillez.
    [spoils] La salle est à vous : fouillez-la.
   *[charity] Jouez à votre guise, puis finissez le tour.
}
too-many-cards = { $excess ->
    [one] Une carte de trop. Jouez-la ou vendez-la, sinon c’est la Charité.
   *[other] { $excess } cartes de trop. Jouez-les ou vendez-les, sinon c’est la Charité.
}
ready = C’est prêt
pass = Passer
skip-fight = Ignorer ce combat
skip-cards = Pas avant mon tour
look-for-trouble = Chercher des ennuis
fight-monster = { $name } : niveau { $level }, { $treasures ->
    [one] { $treasures } Trésor
   *[other] { $treasures } Trésors
}
move-with-card = { $card } : { $move }
target = Cible
pay-with = Carte à défausser pour « { $ability } »
show-card = Montrer cette carte à…
everyone = Tout le monde
seconds-left = Secondes restantes
wait = Minute ! ({ $seconds } s)
held-by = { $count ->
    [one] { $names } dit « Minute ! »
   *[other] { $names } disent « Minute ! »
}
confirm-pick = { $question ->
    [discard] Défausser
    [discard-theirs] Défausser
    [charity-discard] Défausser
    [drop-trait] Défausser
    [too-many] Défausser
    [close] Refermer
    [destroy] Détruire
    [pay-gold] Payer
    [pay-cost] Payer
    [charity] Donner
    [give] Donner
    [keep] Garder
    [keep-big] Garder
    [order] Mettre dessus
    [take] Prendre
    [fetch] Prendre
    [share] Prendre
    [loot] Prendre
   *[other] Choisir
}
cards-picked = { $count } sur { $due }
gold-picked = { $gold } PO sur { $due }
receiver-of = Qui reçoit « { $card } »
to-player = À { $name }
sell = Vendre
sell-title = Vendre des objets
sell-double = Vendre le plus cher au double du prix
sell-total = { $gold } PO
sell-short = { $gold } PO, encore { $short } pour un niveau
sell-for = { $levels ->
    [0] Vendre
    [one] Vendre pour un niveau
   *[other] Vendre pour { $levels } niveaux
}
hint = Conseil
hint-is = À votre place, un bot choisirait : { $move }
no-hint = Rien à faire, sinon prendre l’air innocent.
hint-yours = Seules les personnes à la table le savent. Répondez honnêtement.
do-it = D’accord
lesson = { $number }/{ $of } · { $title }

## Table talk

offers = Offres
ask-help = À l’aide !
volunteer = Aider
ask-whom = À qui demander
anyone = N’importe qui
helper-odds = { $winning ->
    [true] Avec { $name } : { $players } contre { $monsters }, gagné
   *[false] Avec { $name } : { $players } contre { $monsters }, perdu
}
helper-share = Trésors pour l’allié, sur { $of }
pick-order = Qui choisit d’abord
picks = { $picks ->
    [first] L’allié
    [alternately] Tour à tour, l’allié d’abord
    [second] Tour à tour, le combattant d’abord
   *[last] Le combattant
}
items-on-top = Ajouter des objets au marché
items-of = { $name } : ses objets
make-offer = Faire l’offre
offer-gift = Offrir en cadeau
trade = Troquer
trade-title = Échanger ou donner des objets
trade-with = Avec qui
trade-help = Seuls les objets en jeu s’échangent.
you-give = Vous donnez
you-get = Vous recevez
offer = { $kind ->
    [ask] { $count ->
        [0] { $name } demande votre aide sans offrir de Trésor.
        [one] { $name } demande votre aide et offre un Trésor.
       *[other] { $name } demande votre aide et offre { $count } Trésors.
    }
    [volunteer] { $count ->
        [0] { $name } propose son aide sans demander de Trésor.
        [one] { $name } propose son aide contre un Trésor.
       *[other] { $name } propose son aide contre { $count } Trésors.
    }
   *[trade] { $name } propose un échange.
}
offer-picks = { $picks ->
    [first] L’allié choisit d’abord.
    [alternately] Vous choisissez tour à tour, l’allié d’abord.
    [second] Vous choisissez tour à tour, le combattant d’abord.
   *[last] Le combattant choisit d’abord.
}
offer-you-get = Vous recevez : { $cards }.
offer-you-give = Vous donnez : { $cards }.
offer-odds = Ensemble : { $players } contre { $monsters }.
offer-out = Votre offre est soumise à { $names }.
accept = Accepter
decline = Refuser
counter = Négocier
withdraw = Retirer
log = Journal
log-and-chat = Journal et discussion
chat = Dites quelque chose
speaker = { $name } :
quick-phrases = Phrases toutes faites

## The menu

menu = Menu
take-back = Reprendre le coup
no-take-back = { $why ->
    [peeked] Votre dernier coup ne peut pas être repris : il a lancé le dé ou montré quelque chose de caché.
    [guided] On ne reprend pas de coup dans la partie guidée.
   *[other] Vous ne pouvez reprendre que votre dernier coup, avant qu’un autre n’agisse. Passer est définitif.
}
take-back-asked = { $name } voudrait reprendre son dernier coup.
allow = Autoriser
pause = Pause
resume = Continuer
standing-order = Quand les autres jouent
order = { $order ->
    [skip-fight] Ignorer ce combat
    [skip-cards] Jusqu’à mon tour, ne pas me proposer de répondre à une pioche ou à une carte
    [concerns-me] Me réveiller seulement si cela me concerne ou peut décider de la partie
   *[ask] Toujours me demander
}
notify-me = Me prévenir si l’onglet est masqué
links = Liens
private-link = Votre place sur un autre appareil. Gardez ce lien pour vous.
about-game = À propos de cette partie
last-word = Dernier mot
last-word-help = En tant qu’hôte, vous pouvez passer outre au jeu. Chaque changement figure au journal, à la vue de tous.
side-total = { $side ->
    [monsters] Total des monstres : { $total }
   *[players] Total des joueurs : { $total }
}
move-card = Déplacer une carte en jeu
to-discards = À la défausse

## Afterwards

summary = Bilan
winners = { $count ->
    [one] { $names } gagne !
   *[other] { $names } gagnent !
}
chart = Les niveaux sur { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
feat = { $feat ->
    [kills] Tués
    [helps] Aides
    [escapes] Fuites
    [curses] Maléd.
    [deaths] Morts
    [wins] Victoires
   *[level] Niveau
}
seed-check = { $matches ->
    [true] La graine correspond à l’empreinte affichée depuis la donne.
   *[false] La graine ne correspond pas à l’empreinte affichée depuis la donne.
}
seed = Graine : { $seed }
seed-hash = SHA-256 de la graine qui décide de chaque mélange et de chaque jet : { $hash }
what-next = Et ensuite
rematch = Revanche
play-for-real = Jouer pour de vrai
watch-replay = Revoir la partie
download-record = Télécharger la partie
record-file = Un enregistrement téléchargé d’une partie de Doorkick
replay = Rediffusion
replay-move = Coup { $at } sur { $last }
previous-move = Coup précédent
next-move = Coup suivant
previous-turn = Tour précédent
next-turn = Tour suivant
open-hands = Les mains de tous
hand-of = { $name } : sa main
