### Translated by a language model. No native speaker has checked it.

sheet-unnamed = Le tableau
sheet-tab = Cartes
sheet-no-header = { $file } n’a pas de ligne avec les noms des colonnes, comme « name », « kind » et « effect ».
sheet-no-cards = { $file } n’a aucune carte sous les noms de ses colonnes.
sheet-quotes = { $file }, ligne { NUMBER($row, useGrouping: 0) } : une cellule a des guillemets mal fermés, ou elle est bien trop longue.
sheet-workbook-damaged = { $file } ne se lit pas comme un classeur xlsx ou ods. Enregistrez-le dans l’un de ces formats, sans mot de passe, ou en CSV.
sheet-workbook-huge = { $file } est trop gros une fois décompressé. Copiez les cartes dans un nouveau classeur, ou enregistrez-le en CSV.
sheet-uncomputed = { $file } : la cellule { $cell } contient une formule dont le résultat n’est pas enregistré. Ouvrez le classeur dans un tableur et enregistrez-le, ou tapez la valeur.
sheet-too-much = Les cellules dépassent la limite de { $limit } caractères.
sheet-too-many-phrases = Les effets et les Mésaventures dépassent la limite de { $limit } caractères au total.
sheet-xlsx-cell = Une cellule de « { $name } » dépasse les { $limit } caractères permis en xlsx. Exportez en CSV.
sheet-needs-column = Il n’y a pas de colonne « { $column } ».
sheet-column-twice = Deux colonnes s’appellent « { $column } ».
sheet-misspelt-column = Aucune colonne ne s’appelle « { $heading } ». Vouliez-vous dire « { $guess } » ?
sheet-extra-column = Les cartes n’ont pas de colonne « { $heading } » : elle est ignorée.
sheet-bare-column = La colonne { $number } n’a pas de nom : elle est ignorée.
sheet-long-row = Cette ligne a plus de cellules qu’il n’y a de colonnes. Mettez entre "guillemets" toute cellule qui contient le séparateur.
sheet-only-name = La carte « { $name } » n’a qu’un nom : elle est ignorée.
sheet-bare-tab = L’onglet « { $tab } » n’a pas de ligne avec les noms des colonnes, comme « name » et « kind » : il est ignoré.
sheet-hidden-tab = L’onglet « { $tab } » est masqué : il est ignoré.
sheet-above-header = Cette ligne est au-dessus des noms des colonnes : elle est ignorée.

sheet-this-cell = Cette cellule
sheet-no-name = Il faut un nom à cette carte, avec au moins une lettre ou un chiffre.
sheet-same-name = La carte de la ligne { NUMBER($row, useGrouping: 0) } porte aussi ce nom. Renommez l’une des deux, ou donnez-lui plus d’exemplaires.
sheet-name-taken = Une autre carte porte aussi ce nom. Renommez l’une des deux, ou donnez-lui plus d’exemplaires.
sheet-no-kind = Il faut un type à cette carte.
sheet-kinds = { $cause } Les types sont : { $kinds }.
sheet-clash = « { $pack } » a une autre carte « { $name } ». Pour en ajouter des exemplaires, ne remplissez que le nom, le type et le nombre. Pour avoir les deux, donnez à celle-ci un autre identifiant. Pour la remplacer, mettez « yes » sous « replaces ».
sheet-namesake = « { $pack } » a une autre carte « { $name } ». Pour mélanger les deux boîtes, donnez à celle-ci un autre identifiant.
sheet-reprints = Ceci ajoute des exemplaires de « { $name } », de « { $pack } ». Pour une carte à vous, donnez-lui un autre identifiant.
sheet-no-copies = Ceci n’ajoute ni ne retire aucun exemplaire. Pour retirer une carte, écrivez une ligne de type « remove ».
sheet-not-number = « { $cell } » n’est pas un nombre entier.
sheet-dotted = Dans « { $cell } », le point peut marquer des décimales ou des milliers. Écrivez ce nombre sans point.
sheet-none-or-one = « { $cell } » peut vouloir dire 0, ou 1 comme d’habitude. Écrivez le nombre, ou laissez la cellule vide pour 1.
sheet-not-flag = « { $cell } » n’est ni « yes » ni « no ».
sheet-formula = Le tableur a pris cette cellule pour une formule, et a enregistré « { $cell } ». Retapez-la avec ' devant.

sheet-long-cell = Une cellule peut contenir { $limit } caractères de formules d’effet.
sheet-long-phrase = Une formule d’effet peut compter { $limit } mots. Séparez les formules par « ; ».
sheet-wrong-kind = « { $phrase } » ne fonctionne pas sur une carte de type « { $kind } ».
sheet-not-bad-stuff = « { $phrase } » n’est pas ce qui arrive à un joueur rattrapé. Déplacez cette formule dans l’effet.
sheet-when-monster = Quand « { $phrase } » a-t-il lieu ? Déplacez cette formule dans la Mésaventure, ou écrivez « before the fight: { $phrase } ».
sheet-when-worn = Quand « { $phrase } » a-t-il lieu ? Écrivez « once per turn: { $phrase } » ou « discard this to { $phrase } ».
sheet-idle-question = Rien ne dépend de cette question. Poursuivez par ce qui arrive, comme « If so lose 1 level ».
sheet-too-tangled = Les phrases jusqu’ici sont trop longues à lire. Écrivez des phrases plus courtes.
sheet-unknown-phrase = « { $phrase } » n’est pas compris. Dites-le autrement, ou en phrases plus courtes.
sheet-unknown-words = « { $phrase } » n’est pas compris : { $count ->
    [one] le mot { $words } est inconnu
   *[other] les mots { $words } sont inconnus
}. Une phrase sans effet va sous « flavor ».
sheet-guess = { $cause } Vouliez-vous dire « { $guess } » ?
sheet-two-readings = « { $phrase } » se lit de deux façons : « { $one } », ou « { $other } ». Donnez à chaque partie sa propre phrase.
sheet-instead-or-extra = « { $phrase } » vient-il en plus, ou à la place ? Écrivez « extra » ou « instead ».
sheet-instead-of-what = On ne sait pas quelle partie « { $phrase } » remplace. Écrivez « if …, …, otherwise … ».
sheet-victim-or-all = « { $phrase } » touche-t-il la seule victime, ou tous ces joueurs ? Commencez par « if you are » ou par « all ».
sheet-whom = On ne sait pas de quel joueur parle « { $phrase } ». Nommez le joueur dans chaque partie.
sheet-how-long = Combien de temps dure « { $phrase } » ? Ajoutez « in your next combat », « until your next turn » ou « permanently ».
sheet-hangs-on-nothing = « { $phrase } » demande, avant ou après, quelque chose que la cellule ne dit pas.
sheet-two-moments = Les parties de « { $phrase } » demandent des moments ou des cibles différents. Pour deux façons de jouer la carte, mettez « or » entre elles.
sheet-figure-differs = « { $phrase } » contredit un nombre d’une autre cellule de cette carte. Videz cette cellule, ou accordez-les.
sheet-adds-up = Le bonus de { $bonus } et le même nombre dans l’effet font { $total } en tout. S’il ne doit compter qu’une fois, videz l’un des deux.
sheet-does-nothing = « { $phrase } » ne fait rien dans le jeu. Dites ce qui arrive, et mettez ceci sous « flavor ».
sheet-said-twice = Une cellule ne peut avoir qu’un seul « table decides » isolé, et une Malédiction qu’une seule fin.
sheet-which-deck = De quelle pioche s’agit-il dans « { $phrase } » ? Écrivez « Door » ou « Treasure ».
sheet-story = « { $phrase } » est pris pour du texte d’ambiance, et ne fait rien dans le jeu.
sheet-headings = Ses en-têtes sont { $headings }.
sheet-map-columns = Dites ce qu’est chaque en-tête, comme dans --column "Qui=name", ou --column "Notes=" pour une colonne que les cartes n’ont pas.
