### Translated by a language model. No native speaker has checked it.

cover = Le paravent
cover-take = { $name }, prenez l’appareil.
cover-show = Je suis { $name }
cover-ask = Quelqu’un veut intervenir ?
cover-nobody = Personne
cover-idle = Les mains sont cachées. Touchez votre nom pour voir la vôtre.
cover-back = Retour
cover-hide = Cacher mes cartes
device-home = Jouer à plusieurs sur cet appareil
device-add = Ajouter quelqu’un sur cet appareil
device-name = Qui d’autre joue ici ?
device-add-now = Ajouter
device-add-held = { $name } joue aussi sur cet appareil
device-shared = { $names } se passent cet appareil. Un paravent cache chaque main aux autres.
device-leave = Quitter cet appareil
device-really-leave = Ouvrez d’abord votre lien privé, sous Liens, sur votre autre appareil. Quitter celui-ci maintenant ?
device-sharing = partage un appareil
device-absent = Quelqu’un manque aujourd’hui ?
device-without = Jouer sans { $name }
