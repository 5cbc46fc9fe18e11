### Translated by a language model. No native speaker has checked it.

room-unknown = Ce salon n’existe pas. Il a peut-être été supprimé.
room-damaged = Ce salon est endommagé et ne peut pas être ouvert.
room-full = Ce salon a atteint sa limite de téléphones ({ $limit }). Vous entrerez dès que l’un d’eux partira.
room-not-your-row = Un autre téléphone compte pour { $name }.
room-stale = Quelqu’un a modifié le salon avant vous.
room-watching = Vous ne faites qu’observer ce salon.
room-same-ids = Chaque joueur et chaque monstre doit avoir son propre identifiant.
room-unknown-fighter = Le combattant et l’allié doivent être deux joueurs différents du salon.
