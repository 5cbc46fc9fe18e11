### Translated by a language model. No native speaker has checked it.

glance = { $stage ->
    [lobby] En préparation
    [over] Terminée
   *[playing] En cours
}
whose-move = À jouer : { $names }
your-level = Niveau { $level }
forget-table = Oublier la table : { $names }
really-forget = Oublier cette table ({ $names }) ? Ce navigateur en perd le lien et ses places. La table, elle, reste.
older-games = Parties plus anciennes
who-are-you = Qui êtes-vous ?
been-here = Déjà des nôtres ?
new-here = Première fois à cette table ?
i-am = Je suis { $name }
join-game = Rejoindre la partie
hand-needs-witnesses = Vous gardez votre main si les autres joueurs de la donne, deux au moins, répondent de vous. Sinon vous en recevez une nouvelle, de même taille. Votre lien privé la conserve toujours.
seat-number = Vous avez demandé une place ({ $name }). Donnez ce numéro à la table :
take-fresh-hand = Ne pas attendre tout le monde : prendre une nouvelle main
seat-not-granted = Vous n’avez pas obtenu cette place. Vous pouvez la redemander.
link-lapsed = Ce lien privé ne donne plus de place.
waiting-for-next-game = Vous attendez la prochaine partie.
take-over-help = Ou reprenez l’un de ces personnages, sous votre propre nom.
waiting-for-deal = Vous y êtes. On attend que { $name } distribue.
waiting-for-room = La table est complète. La prochaine place libre est pour vous.
waiting-for-rematch = On attend que { $name } lance la revanche.
to-lobby = Retour à la table
close-replay = Fermer la rediffusion
open-another = Ouvrir une autre partie
line-up-without = Pas là, donc pas de cartes : { $names }.
line-up-with = En plus : { $names }.
roster-waiting = En attente d’une place
roster-away = Habitués absents
really-remove-regular = Retirer { $name } des habitués de cette table et du compte des victoires ?
really-hand-on = Ouvrir votre place à quiconque a le lien ? Qui la prend reçoit vos cartes, et votre main aussi.
own-link = Votre lien privé
earlier-games = Parties précédentes
game-number = Partie { $number }
last-summary = Bilan de la dernière partie
bot-named = { $name } (bot)
call-off = Annuler la partie
really-call-off = Annuler cette partie ? Personne ne la gagne. Après le premier tour, il faut l’accord des autres joueurs présents.
ask-title = Une question pour { $name }
ask-answer = Répondre
ask-call-off = { $name } propose d’annuler cette partie.
ask-open = { $by } demande à ouvrir une place ({ $name }) à quiconque a le lien.
ask-own-seat = Sur un nouvel appareil, quelqu’un dit être { $name }. Son écran affiche { $number }.
ask-free-seat = { $by } demande à remplacer { $name }.
ask-with-hand = Cette personne verrait la main de cette place : n’acceptez que si vous savez qui demande.
ask-fresh-hand = Cette personne recevrait une nouvelle main, et l’ancienne serait remélangée.
ask-after-card = C’est d’accord. La place change de mains dès que la carte en cours est résolue.
host-now = { $name } est désormais l’hôte.
you-host-now = Vous êtes désormais l’hôte.
moved = Un nouveau lien ?
moved-help = Si la table a changé d’adresse, collez ici son nouveau lien pour garder votre place et votre main. N’utilisez qu’un lien de la personne qui tient le serveur : votre place est confiée à cette adresse.
moved-link = Le nouveau lien de la table
moved-wrong-link = Ce n’est pas un lien vers cette table.
waiting-for-setup = Encore en train de s’équiper : { $names }…
link-of-another = Ce lien privé est celui d’une autre place ({ $name }) que celle de ce navigateur ({ $own }).
switch-seat = Changer de place : { $name }
seat-open-elsewhere = Cette place est encore ouverte sur un autre appareil. Autorisez la demande là-bas, ou fermez-y la page pour que les autres répondent.
ask-latest = Dernières lignes du journal :
