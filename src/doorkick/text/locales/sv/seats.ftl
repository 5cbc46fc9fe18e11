### Translated by a language model. No native speaker has checked it.

table-too-many-regulars = Bordet har redan { $most } stamgäster. Värden kan ta bort någon.
table-not-asked = Det är någon annan som ska svara på det.
table-your-seat-moved = Din plats har flyttats till en annan enhet.
notice-waits = { $name } kommer och väntar på nästa spel.
notice-new-device = { $name } är tillbaka, på en annan enhet.
notice-left-out = { $name } är inte här och får inga kort.
notice-bot-takes-over = En bot spelar vidare efter { $name }.
notice-seat-asked = Någon ber om platsen där { $name } sitter.
notice-seat-taken-by = { $by } tar över efter { $name }.
notice-no-hand = Handen hos { $name } blandas tillbaka i lekarna. Platsen har bytt spelare för ofta för att få en ny.
notice-declined = { $name } säger nej.
notice-call-off-asked = { $name } vill avbryta spelet.
notice-called-off = { $name } avbryter spelet.
notice-renamed = { $old } heter nu { $name }.
notice-seat-asked-by = { $by } ber om platsen där { $name } sitter.
