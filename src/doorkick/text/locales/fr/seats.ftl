### Translated by a language model. No native speaker has checked it.

table-too-many-regulars = Cette table compte déjà { $most } habitués. L’hôte peut en retirer un.
table-not-asked = C’est à quelqu’un d’autre de répondre.
table-your-seat-moved = Votre place est passée sur un autre appareil.
notice-waits = { $name } arrive et attend la prochaine partie.
notice-new-device = { $name } est de retour, sur un autre appareil.
notice-left-out = { $name } n’est pas là et ne reçoit pas de cartes.
notice-bot-takes-over = Un bot poursuit à la place { words-of-name }.
notice-seat-asked = Quelqu’un demande la place { words-of-name }.
notice-seat-taken-by = { $by } prend la relève { words-of-name }.
notice-no-hand = La main { words-of-name } est remélangée dans les pioches. La place a trop souvent changé de mains pour en recevoir une autre.
notice-declined = { $name } dit non.
notice-call-off-asked = { $name } propose d’annuler la partie.
notice-called-off = { $name } annule la partie.
notice-renamed = { $old } s’appelle désormais { $name }.
notice-seat-asked-by = { $by } demande la place { words-of-name }.
