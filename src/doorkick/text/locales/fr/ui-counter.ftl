### Translated by a language model. No native speaker has checked it.

counter-title = Compteur
counter-enter = Compteur pour vraie table
counter-welcome = Vous jouez avec de vraies cartes ? Notez ici le niveau et l’équipement de chacun, pour n’importe quel Munchkin.
counter-menu = Menu
counter-undo = Annuler
counter-die = Dé
counter-roll = Relancer
counter-combat = Combat
counter-not-kept = Ce navigateur refuse d’enregistrer les comptes : ils seront perdus si vous fermez la page.

counter-add-player = Ajouter un joueur
counter-add-me = M’ajouter
counter-who = Touchez votre nom, ou ajoutez-vous.
counter-name = Nom
counter-sex = Sexe
counter-race = Race
counter-class = Classe
counter-human = Humain
counter-traits = { $race } · { $class }
counter-level = Niveau
counter-gear = Bonus
counter-strength = Force
counter-edit = Modifier { $name }
counter-lose-gear = Perdre tous ses bonus
counter-remove-player = Retirer
counter-winners = { $count ->
    [one] { $names } gagne la partie !
   *[other] { $names } gagnent la partie !
}

counter-fighter = Combattant
counter-helper = Allié
counter-no-helper = Personne
counter-option = { $name } ({ $strength })
counter-modifiers = Modificateurs
counter-wins-ties = Gagne en cas d’égalité, comme un Guerrier
counter-helper-climbs = L’allié monte aussi, comme un Elfe
counter-monster = Monstre { $number }
counter-pick-monster = Chercher un monstre
counter-find-monster = Nom du monstre
counter-no-monster = Aucun monstre connu ne porte ce nom. Fermez, et réglez ses valeurs vous-même.
counter-monster-level = Niveau { $level }
counter-add-monster = Ajouter un monstre
counter-remove-monster = Retirer ce monstre
counter-reward = Vaut { $levels ->
    [one] { $levels } niveau
   *[other] { $levels } niveaux
} et { $treasures ->
    [one] { $treasures } Trésor
   *[other] { $treasures } Trésors
}
counter-levels = Niveaux
counter-treasures = Trésors
counter-would-win = { $count ->
    [one] Si ce combat est gagné, { $names } remporte la partie !
   *[other] Si ce combat est gagné, { $names } remportent la partie !
}
counter-take-win = { $levels ->
    [0] Gagner
    [one] Gagner { $levels } niveau
   *[other] Gagner { $levels } niveaux
}
counter-end-combat = Fin du combat

counter-goal = Niveau à atteindre
counter-new-game = Nouvelle partie, mêmes joueurs
counter-ready-offline = Ce compteur fonctionne désormais hors connexion.
counter-open-room = Partager entre téléphones
counter-room-about = Dans un salon, chacun compte sur son téléphone, et tout le monde le voit.
counter-back-to-room = Retour au dernier salon
counter-room-link = Lien du salon
counter-room-qr = Lien du salon en code QR
counter-room-scan = Faites scanner ceci aux autres, ou envoyez-leur le lien.
counter-go-alone = Continuer sur ce seul téléphone

counter-yours = Sur ce téléphone
counter-kept-elsewhere = Un autre téléphone compte pour { $name }.
counter-take-over = Compter ici pour { $name }
