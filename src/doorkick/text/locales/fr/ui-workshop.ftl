### Translated by a language model. No native speaker has checked it.

workshop = L’atelier des cartes
workshop-enter = Créer vos cartes
back-to-table = Retour à la table
undo = Annuler
not-kept = Ce navigateur ne gardera pas vos cartes. Téléchargez-les avant de partir.
pack-name = Nom de votre pack
pack-unnamed = Nos cartes

welcome-title = Mettez vos amis au donjon
welcome-text = Changez vos blagues entre amis en monstres, malédictions et butin. Jouez-les ici, règles appliquées, ou imprimez-les pour une vraie table.
welcome-formats = Ou déposez-le sur cette page : Excel, OpenDocument, CSV ou pack Doorkick, une carte par ligne.
welcome-new = Créer une carte
welcome-examples = Partir d’exemples
welcome-starter = Télécharger un tableau à remplir

file-open-first = Ouvrir votre tableau
file-open = Ouvrir un fichier
file-drop = Déposez-le ici
file-reading = Lecture du fichier…
file-remarks = À propos de votre fichier
file-download = Télécharger
file-format = { $format ->
    [xlsx] Tableau Excel
    [csv] Tableau CSV
   *[toml] Pack Doorkick
}
file-format-use = { $format ->
    [xlsx] Pour continuer dans Excel, Numbers, LibreOffice ou Google Sheets.
    [csv] Du texte brut, que tout tableur sait ouvrir.
   *[toml] À transmettre, ou à utiliser avec la commande doorkick.
}
merge-title = { $count ->
    [one] Ce fichier contient { $count } carte
   *[other] Ce fichier contient { $count } cartes
}
columns-title = Que sont ces colonnes ?
columns-note = La garder comme note
columns-sample = Par exemple : { $sample }
columns-open = Ouvrir la feuille
merge-add = Ajouter
merge-add-means = { $count ->
    [0] Vous les avez déjà toutes.
    [one] Garder vos cartes, et ajouter la nouvelle.
   *[other] Garder vos cartes, et ajouter les { $count } nouvelles.
}
merge-updates = { $count ->
    [one] Mettre à jour votre carte du même nom ({ $names }). Vous pourrez annuler.
   *[other] Mettre à jour vos { $count } cartes du même nom ({ $names }). Vous pourrez annuler.
}
merge-replace = Remplacer
merge-replace-means = { $count ->
    [one] Les mettre à la place de votre carte. Vous pourrez annuler.
   *[other] Les mettre à la place de vos { $count } cartes. Vous pourrez annuler.
}
news-opened = { $count ->
    [one] Vous avez maintenant { $count } carte.
   *[other] Vous avez maintenant { $count } cartes.
}
news-deleted = La carte « { $name } » est supprimée.
news-earlier = Vous pouvez encore annuler le dernier import ou la dernière suppression.

bench-faulty = { $count ->
    [one] Une carte est à corriger. Touchez-la pour savoir comment.
   *[other] { $count } cartes sont à corriger. Touchez-en une pour savoir comment.
}
bench-only-faulty = Masquer les autres
bench-fix = À corriger :
bench-copies = ×{ $count }
bench-more = Voir plus (encore { $count })

card-new = Nouvelle carte
card-unnamed = Horreur sans nom
card-sketch = { $kind ->
    [remove] Cette carte du jeu de base est retirée de la partie.
    [pack] Ce n’est pas une carte : ce sont les réglages de tout le pack.
   *[other] { "" }
}
card-edit = Votre carte
card-seldom = Plus
card-delete = Supprimer
card-duplicate = Dupliquer
card-done = Terminé
column = { $column ->
    [name] Nom
    [kind] Type
    [copies] Exemplaires
    [level] Niveau
    [treasures] Trésors
    [levels] Niv. gagnés
    [bonus] Bonus
    [gold] Valeur (PO)
    [slot] Emplacement
    [hands] Se tient à
    [big] Gros
    [only] Réservé à
    [not] Interdit à
    [tags] Mots-clés
    [effect] Effet
    [bad-stuff] Mésaventure
    [flavor] Texte d’ambiance
    [plural] Pluriel
    [id] Identifiant
    [replaces] Remplace la carte d’une autre boîte qui a ce nom ou cet identifiant
    [toml] TOML, pour ce que les formules ne savent pas dire
   *[other] { $column }
}
column-example = { $column ->
    [copies] 1
    [levels] 1
    [only] Tout le monde
    [not] Personne
    [tags] undead, fire
    [effect] Tapez une formule, ou choisissez-en une
    [bad-stuff] Ce qui arrive à qui se fait rattraper
    [flavor] Une phrase pour rire
   *[other] { "" }
}
slot-none = Aucun
hands = { $count ->
    [0] Sans main
    [one] { $count } main
   *[other] { $count } mains
}
phrases-in-english = Écrivez ces formules en anglais. Chaque joueur lira ensuite la carte dans sa langue.
phrase-pick = { $column ->
    [bad-stuff] Ajouter une Mésaventure…
   *[effect] Ajouter un effet…
}
picture-choose = Choisir une image
picture-find = Chercher une image (en anglais)
picture-example = goose, sword, coffee
pictures-found = { $count ->
    [0] Aucune image. Essayez un autre mot anglais.
    [one] Une image
   *[other] { $count } images
}
pictures-more = Voir plus

play-title = Jouer avec
play-means = { $count ->
    [one] Votre carte est mélangée au jeu de base.
   *[other] Vos { $count } cartes sont mélangées au jeu de base.
} Les autres joueurs n’ont besoin que du lien de la table.
left-out = { $count ->
    [one] Une carte encore à corriger est laissée de côté.
   *[other] { $count } cartes encore à corriger sont laissées de côté.
}
play-friends = Créer une table entre amis
play-bring = Les apporter à la table
own-cards = Cartes maison
own-cards-none = Créez-en, ou ouvrez un tableau qui en contient.
own-cards-in = { $count ->
    [one] « { $name } » est de la partie, avec { $count } carte.
   *[other] « { $name } » est de la partie, avec { $count } cartes différentes.
}
own-cards-see = Les voir
own-cards-add = Ajouter vos cartes
own-cards-change = Atelier
own-cards-remove = Retirer

print-open = Imprimer
print-amount = { $cards ->
    [one] { $cards } carte au format poker
   *[other] { $cards } cartes au format poker
} sur { $sheets ->
    [one] { $sheets } feuille
   *[other] { $sheets } feuilles
}
print-paper = Papier
print-paper-name = { $paper ->
    [letter] Lettre US
   *[a4] A4
}
print-batches = Feuilles à imprimer
print-batch = { $first } à { $last }
print-backs = Avec les dos
print-advice = Imprimez en taille réelle (100 %) sans marges, puis découpez en suivant les repères.
print-advice-duplex = Imprimez en taille réelle (100 %) sans marges, en recto verso sur le bord long. Découpez ensuite en suivant les repères.
print-now = Imprimer ou créer un PDF
print-leave = Retour aux cartes
