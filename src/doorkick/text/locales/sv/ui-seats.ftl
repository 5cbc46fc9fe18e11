### Translated by a language model. No native speaker has checked it.

glance = { $stage ->
    [lobby] Samling
    [over] Avslutat
   *[playing] Pågår
}
whose-move = På tur: { $names }
your-level = Nivå { $level }
forget-table = Glöm bordet med { $names }
really-forget = Vill du glömma bordet med { $names }? Den här webbläsaren släpper länken och sina platser där. Bordet finns kvar.
older-games = Äldre spel
who-are-you = Vem är du?
been-here = Varit här förut?
new-here = Ny vid bordet?
i-am = Jag är { $name }
join-game = Gå med i spelet
hand-needs-witnesses = Du behåller din hand om de andra från given, minst två, går i god för dig. Annars får du en ny som är lika stor. Med din privata länk behåller du den alltid.
seat-number = Du har bett om platsen där { $name } sitter. Säg det här numret till bordet:
take-fresh-hand = Vänta inte på alla: ta en ny hand
seat-not-granted = Du fick inte platsen. Du kan fråga igen.
link-lapsed = Den privata länken gäller inte längre för någon plats.
waiting-for-next-game = Du väntar på nästa spel.
take-over-help = Eller spela vidare med en av de här rollfigurerna, under ditt eget namn.
waiting-for-deal = Du är med. Väntar på att { $name } ska dela ut.
waiting-for-room = Bordet är fullt. Du får nästa lediga plats.
waiting-for-rematch = Väntar på att { $name } ska dela ut en returmatch.
to-lobby = Tillbaka till bordet
close-replay = Stäng reprisen
open-another = Öppna ett annat spel
line-up-without = Inte här, och får inga kort: { $names }.
line-up-with = Ansluter: { $names }.
roster-waiting = Väntar på en plats
roster-away = Stamgäster som är borta
really-remove-regular = Vill du stryka { $name } från bordets stamgäster och vinstlistan?
really-hand-on = Vill du öppna din plats för alla som har länken? Den som tar den får dina kort, även handen.
own-link = Din privata länk
earlier-games = Tidigare spel
game-number = Spel { $number }
last-summary = Så gick det senast
bot-named = { $name } (bot)
call-off = Avbryt spelet
really-call-off = Vill du avbryta spelet? Ingen vinner. Efter första turen måste de andra vid bordet gå med på det.
ask-title = En fråga till { $name }
ask-answer = Svara
ask-call-off = { $name } vill avbryta det här spelet.
ask-open = { $by } vill öppna platsen där { $name } sitter för alla som har länken.
ask-own-seat = Någon på en ny enhet säger sig vara { $name }. Skärmen visar { $number }.
ask-free-seat = { $by } vill ta över efter { $name }.
ask-with-hand = Den personen får se platsens hand, så tillåt bara om du vet vem som frågar.
ask-fresh-hand = Den personen får en ny hand, och den gamla blandas tillbaka.
ask-after-card = Godkänt. Platsen byter spelare när kortet som spelas är klart.
host-now = { $name } är nu värd.
you-host-now = Nu är du värd.
moved = Fått en ny länk?
moved-help = Om bordet har flyttat till en annan adress kan du klistra in den nya länken här och behålla din plats och din hand. Använd bara en länk från den som driver servern: adressen får din plats.
moved-link = Bordets nya länk
moved-wrong-link = Det är ingen länk till det här bordet.
waiting-for-setup = Rustar fortfarande: { $names }…
link-of-another = Den privata länken är till platsen där { $name } sitter, men den här webbläsaren har platsen där { $own } sitter.
switch-seat = Byt till platsen där { $name } sitter
seat-open-elsewhere = Platsen är fortfarande öppen på en annan enhet. Tillåt det där, eller stäng den sidan så att de andra får frågan.
ask-latest = Senast i loggen:
