### Translated by a language model. No native speaker has checked it.

## Requests

server-bad-message = Le serveur ne peut pas lire cette requête : { $cause }.
server-hello-first = Le premier message doit être un Hello.
server-too-large = Ceci dépasse la limite de { $limit } octets.
server-too-deep = Le serveur ne peut pas lire ceci : il y a plus de { $limit } niveaux d’imbrication.
server-too-slow = Cela a pris plus de { $seconds } secondes, et le serveur a abandonné.
server-foreign = Cette requête vient d’un autre site. Si ce n’est pas le cas, indiquez au serveur son adresse avec --public-url.
server-too-many-tickets = Demandez au plus { $limit } tables à la fois.
server-no-route = Il n’y a rien à cette adresse.
server-no-client = Le client web n’a pas été construit. Lancez Doorkick avec ./play, ou installez-le avec pip.
server-not-stored = Le serveur n’a pas accès à sa base de données pour l’instant : rien n’a changé. Réessayez bientôt.
server-fault = Le serveur a rencontré une erreur, et rien n’a changé.
rule-unknown = Cette règle ou cette carte n’existe pas.
game-unknown = Cette partie n’existe pas.
game-not-over = Cette partie n’est pas encore terminée.
record = Cet enregistrement
record-invalid = Ce fichier n’est pas un enregistrement Doorkick, ou il est endommagé : { $cause }.
record-damaged = Ce fichier n’est pas un enregistrement Doorkick, ou il est endommagé.

## Limits

limit-retry = { $minutes ->
    [0] { $seconds ->
        [one] Réessayez dans une seconde.
       *[other] Réessayez dans { $seconds } secondes.
    }
    [one] Réessayez dans une minute.
   *[other] Réessayez dans { $minutes } minutes.
}
limit-requests = Votre adresse a envoyé trop de requêtes. { limit-retry }
limit-messages = Votre adresse a envoyé trop de messages. { limit-retry }
limit-chats = Vous écrivez trop vite. { limit-retry }
limit-jobs = Votre adresse a demandé trop de parties et de fichiers. { limit-retry }
limit-tables = Votre adresse a créé trop de tables. { limit-retry }
limit-misses = Votre adresse a envoyé trop de codes erronés. Le lien de la table fonctionne toujours. { limit-retry }
limit-all-misses = Quelqu’un essaie de deviner les codes : aucun ne marche pour l’instant. Le lien de la table fonctionne toujours. { limit-retry }
limit-sockets = Votre adresse a atteint la limite de tables ouvertes ({ $limit }). Fermez-en une pour entrer.
limit-all-sockets = Le serveur est plein. Vous entrerez dès que quelqu’un partira.
limit-spectators = Cette table a atteint sa limite de spectateurs ({ $limit }). Vous entrerez dès que l’un d’eux partira.
limit-pages = Votre place a atteint la limite de pages ouvertes ({ $limit }). Fermez-en une pour entrer.
limit-uploads = Votre adresse envoie déjà autant de fichiers que permis ({ $limit }). { limit-retry }
limit-all-uploads = Le serveur est occupé par les fichiers d’autres personnes. { limit-retry }

## Tables

bot-names = Mahaut, Grimaud, Perrine, Gontran, Morgane, Firmin, Berthe, Patatras, Linotte, Clovis
table-unknown = Cette table n’existe pas. Vérifiez le lien.
table-code-unknown = Aucune table n’a ce code.
table-no-seat = Vous n’avez plus de place à cette table. L’hôte l’a peut-être retirée ou cédée.
table-you-were-removed = L’hôte vous a retiré votre place à cette table.
table-you-left = Vous avez quitté cette table.
table-your-seat-taken = Quelqu’un d’autre a repris votre place.
table-no-player = Ce joueur a quitté la table.
table-watching = Les spectateurs ne peuvent que regarder.
table-host-only = Seul l’hôte peut faire cela.
table-started = Une partie est en cours à cette table.
table-no-game = Aucune partie n’est en cours.
table-full = Cette table est complète : ses règles autorisent { $most } joueurs.
table-name-length = Un nom compte de 1 à { $limit } caractères.
table-name-taken = Quelqu’un ici s’appelle déjà { $name }.
table-chat-length = Un message compte de 1 à { $limit } caractères.
table-character-fixed = Le nom et le sexe se déclarent avant la partie.
table-rules-fixed = Les règles et les packs se décident avant la partie, et ne changent plus ensuite.
table-last-person = Vous êtes la seule personne à cette table. Fermez simplement la page : la partie attendra.
table-seat-in-use = { $name } occupe toujours cette place.
table-seat-not-open = Cette place n’est pas libre.
table-seat-busy = Une carte est en train d’être jouée. Réessayez dans un instant.
table-bot-host = Un bot ne peut pas être l’hôte.
table-situation-size = Ce serveur lance chaque partie depuis une même situation, qui demande { $count } joueurs.
table-paused = La partie est en pause.
table-awaits-host = L’hôte décide si un coup peut être repris.
table-time-up = Votre temps est écoulé : il faut attendre que la partie avance.
table-no-wait-left = Vous avez épuisé votre temps d’attente. Votre prochain tour vous en rendra.
table-no-take-back = Vous ne pouvez reprendre que votre dernier coup, s’il n’a rien pioché, lancé ni montré et que personne n’y a répondu.
table-nobody-asked = Personne ne demande à reprendre un coup.

## The table's news

notice-joined = { $name } prend place.
notice-left = { $name } quitte la table.
notice-removed = L’hôte exclut { $name } de la table.
notice-host = { $name } est désormais l’hôte.
notice-stand-in = { $name } s’absente, et un bot prend le relais.
notice-back = { $name } est de retour.
notice-seat-open = La place { words-of-name } est ouverte à quiconque a le lien.
notice-seat-closed = La place { words-of-name } n’est plus ouverte.
notice-seat-taken = Quelqu’un reprend la place { words-of-name }.
notice-seat-opened-fresh = { $by } ouvre la place { words-of-name } à quiconque a le lien. Qui la prend reçoit une nouvelle main.
notice-fresh-hand = L’ancienne main { words-of-name } est remélangée dans les pioches.
notice-endless = Personne n’a gagné en { $rounds } tours de table : la partie s’arrête et le plus haut niveau l’emporte.
notice-paused = { $name } met la partie en pause.
notice-resumed = { $name } relance la partie.
notice-pace = { $name } change le rythme de la table.
notice-time-out = { $name } n’a plus de temps.
notice-take-back-asked = { $name } demande à reprendre un coup.
notice-taken-back = { $name } reprend un coup.
notice-take-back-denied = Le coup { words-of-name } est maintenu.

## The guided first game

guide-off-script = Pas encore : dans cette partie guidée, jouez le coup que le guide indique.
guide-watch-title = Observez la table
guide-watch = C’est aux autres de jouer. Le journal raconte tout ce qui se passe.
guide-class-title = Prenez une classe
guide-class = Le premier au niveau 10 gagne ; dans cette partie courte, au niveau 5. Vous partez du niveau 1, avec vos seules cartes en main. Jouez Guerrier : il l’emporte en cas d’égalité.
guide-item-title = Équipez-vous
guide-item = Votre force, c’est votre niveau plus votre équipement. Jouez l’Armure de cuir pour avoir +1.
guide-kick-title = Enfoncez la porte
guide-kick = Chaque tour commence ainsi : vous retournez une carte Porte et faites face à ce qui s’y cache.
guide-claim-title = Un monstre !
guide-claim = Votre 2 bat le 1 du Gobelin boiteux. Criez victoire. Les autres ont un instant pour tout gâcher, puis vous gagnez un niveau et un Trésor.
guide-end-title = Niveau 2
guide-end = Votre Trésor est un chapeau réservé aux Mages, mais il vaut 400 pièces d’or (PO). Gardez-le, et finissez votre tour.
guide-kick-again-title = Encore à vous
guide-kick-again = { $helper } a tué un monstre, et { $rival } a subi une Malédiction. Faute de monstre, { $rival } a fouillé la salle et pris une carte Porte face cachée. Enfoncez la porte suivante.
guide-help-title = Appelez à l’aide
guide-help = Le 6 de l’Ornithocore est trop pour votre 3. Un autre joueur peut ajouter sa force à la vôtre, rarement pour rien. Offrez un Trésor à { $helper }.
guide-claim-together-title = Marché conclu
guide-claim-together = À deux, vous menez 9 à 6. Criez victoire.
guide-one-shot-title = Un coup dans le dos
guide-one-shot = Tout le monde peut se mêler d’un combat, et { $rival } a donné +5 au monstre. Ripostez avec le Projectile magique pour votre camp. Il sert une fois, puis va à la défausse.
guide-claim-again-title = De nouveau en tête
guide-claim-again = Cela fait 14 à 11. Criez victoire une fois de plus.
guide-share-title = Partagez le butin
guide-share = Le niveau est pour vous, et votre allié n’a que ce que vous avez promis. Le monstre renforcé laisse trois Trésors, et vous choisissez d’abord. Prenez la rapière : elle vaut 600 PO.
guide-share-again-title = Encore un
guide-share-again = Prenez le Rat en brochette. { $helper } aura la carte qui reste.
guide-sell-title = Vendez pour un niveau
guide-sell = 1 000 PO d’objets achètent un niveau, mais jamais celui de la victoire. Ni le chapeau ni la rapière ne vous servent : vendez les deux.
guide-end-again-title = Niveau 4
guide-end-again = Encore un monstre tué, et la partie est à vous. Mais { $helper } est aussi au niveau 4. Finissez votre tour.
guide-interfere-title = Arrêtez { $helper } !
guide-interfere = Si rien ne change, { $helper } gagne la partie. Tant pis pour l’amitié : jouez Furibond sur le monstre.
guide-kick-to-win-title = Votre chance
guide-kick-to-win = { $helper } a raté sa fuite et subi la Mésaventure du monstre. Enfoncez la porte, en espérant du menu fretin.
guide-run-title = Trop gros
guide-run = Grand-Panard est bien trop fort, et personne ne vous aidera à gagner la partie. Fuyez : vous le semez sur un 5 ou un 6.
guide-roll-title = Un cinq !
guide-roll = Vous allez vous en tirer. Après un jet, chacun a un instant pour le changer avec une carte. Personne ne le fait : continuez.
guide-end-escaped-title = À l’abri
guide-end-escaped = Pas de Trésor, mais vous sauvez votre peau. Finissez votre tour. Avec plus de cinq cartes en main, vous donneriez le surplus au joueur du plus bas niveau.
guide-kick-last-title = Nouvel essai
guide-kick-last = Aucun des deux autres n’a trouvé de monstre. Enfoncez la porte.
guide-trouble-title = Cherchez des ennuis
guide-trouble = Pas de monstre ici : la carte va dans votre main. Vous pouvez fouiller la salle, ou affronter un monstre de votre main. Affrontez le Pitbull.
guide-win-title = Pour la victoire
guide-win = Votre 5 bat son 2. Criez victoire, en espérant que personne n’ait plus de quoi vous arrêter.
guide-over-title = Vous avez gagné !
guide-over = Tout le jeu est là : enfoncer, combattre, marchander, trahir. Dans une vraie partie, touchez une carte pour voir ce qu’elle peut faire ou ce qui l’en empêche, et demandez un conseil en cas de doute.
