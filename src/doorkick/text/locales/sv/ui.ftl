### Translated by a language model. No native speaker has checked it.

doorkick = Doorkick
language = Språk
and = { $most } och { $last }
close = Stäng
ok = OK
less = Mindre
more = Mer
save = Spara
player = Spelare
players = Spelare
rules = Regler
connecting = Tänder facklorna…
reconnecting = Anslutningen bröts. Försöker igen…
server-unreachable = Servern svarar inte. Försök igen om en stund.
dead-end = En återvändsgränd
go-home = Tillbaka till ingången
sex = { $sex ->
    [female] Kvinna
   *[male] Man
}
tagline = Munchkin där alla regler gäller och all vänskap är frivillig.
your-name = Ditt namn
default-name = Hjälte
your-character = Din rollfigur
play-bots = Spela mot bottar
make-table = Skapa bord
learn = Lär dig spela
have-code = Inbjuden? Skriv bordets kod
join = Gå med
your-games = Dina spel
your-move = Ditt drag
card-browser = Alla kort
open-record = Öppna ett sparat spel
credit-trademark = Doorkick är inofficiellt. Munchkin är ett varumärke som tillhör Steve Jackson Games, som varken har gjort eller står bakom Doorkick.
credit-icons = Bilder av Lorc, Delapouite med flera på game-icons.net, CC BY 3.0.
credit-fonts = Nunito och Alegreya SC under SIL Open Font License.
credit-licenses = Licenser för medföljande programvara, typsnitt och bilder.
credit-translation = Översättningen är skriven av en språkmodell och har inte granskats av någon med svenska som modersmål.
card-level = Nivå
card-bad-stuff = Elände:
card-levels = { $count ->
    [one] { $count } nivå
   *[other] { $count } nivåer
}
card-treasures = { $count ->
    [one] { $count } skatt
   *[other] { $count } skatter
}
card-gold = { $gold ->
    [0] Inget värde
   *[other] { $gold } guld
}
find-card = Sök ett kort på namn eller text
kind = Typ
all-kinds = Alla
cards-found = { $count ->
    [0] Inget kort passar.
    [one] Ett kort
   *[other] { $count } olika kort
}
find-rule = Fråga om en regel eller ett kort
find-rule-example = can I sell during combat
rules-found = { $count ->
    [0] Inga träffar. Pröva andra ord.
    [one] Ett svar
   *[other] { $count } svar, det bästa först
}
show-rule = Visa regeln
rulebook-in-english = Den fullständiga regelboken är på engelska, så fråga om regler på engelska. Kort hittar du på deras svenska namn.
primer-title = Så spelar du
primer-goal-title = Målet.
primer-goal = Alla börjar på nivå 1, och den som först når vinstnivån, oftast 10, vinner. Nivåer får du genom att döda monster, genom att sälja föremål och av vissa kort, men den sista kräver ett dödat monster.
primer-character-title = Din rollfigur.
primer-character = Du får dörrkort och skatter. Spela en ras och en klass för deras förmågor, och utrusta dig med dina föremål. Din styrka är din nivå plus bonusarna från din utrustning.
primer-turn-title = Din tur.
primer-turn = Sparka in en dörr. Ett monster bakom den måste du slåss mot, en förbannelse drabbar dig, och alla andra kort blir dina. Mötte du inget monster kan du slåss mot ett från handen, eller plundra rummet på ett dolt dörrkort. Har du till sist fler än fem kort går överskottet till spelaren med lägst nivå. Är det du själv kastas det.
primer-combat-title = Strid.
primer-combat = Du behöver mer styrka än monstret, som vinner vid lika. Har du det utropar du seger: du går upp en nivå och drar monstrets skatter. Men först får vem som helst lägga sig i, med engångsföremål, förbannelser och kort som förstärker ett monster eller skickar in ett till.
primer-help-title = Hjälp.
primer-help = Om du ligger under kan en annan spelare lägga sin styrka till din, oftast mot en del av skatten. Nivån är fortfarande din.
primer-running-title = Flykt.
primer-running = Kan du inte vinna slår du tärningen för varje monster: på 5 eller 6 kommer du undan. Blir du fångad drabbas du av monstrets elände. Dör du plundrar de andra dina kort, men du behåller nivå, ras och klass och är snart tillbaka.
primer-items-title = Föremål.
primer-items = Du kan använda en huvudbonad, en rustning, ett par skodon och det som ryms i två händer, och bära ett stort föremål. Utanför strid får du byta föremål, och under din egen tur sälja dem: 1 000 guld ger en nivå.
primer-screen-title = På skärmen.
primer-screen = Kort som du kan spela lyser. Tryck på ett kort för att se vad det kan göra, eller varför det inte går. Spara något elakt åt den som är på väg att vinna.
lobby = Sällskapet samlas
sit-down = Slå dig ner
change-name = Byt namn
add-bot = Lägg till en bot
deal-cards = Dela ut korten
players-missing = { $missing ->
    [one] Det behövs en spelare eller bot till.
   *[other] Det behövs { $missing } spelare eller bottar till.
}
you = Du
host = Värd
bot = Bot
wins = { $wins ->
    [one] { $wins } vinst
   *[other] { $wins } vinster
}
presence = { $presence ->
    [dropped] Frånkopplad
    [stand-in] Bot hoppar in
   *[away] Borta
}
spectators = { $count ->
    [one] En till tittar på.
   *[other] { $count } till tittar på.
}
make-host = Gör till värd
hand-seat-on = Överlåt platsen
close-seat = Stäng platsen
seat-is-open = platsen är öppen för alla som har länken
leave = Lämna
remove = Ta bort
really-leave = Vill du ge upp din plats vid bordet?
really-remove = Vill du ta bort { $name } från bordet?
invite = Bjud in vänner
table-link = Bordets länk
table-code = Eller skriv den här koden på startsidan
qr-code = Bordets länk som QR-kod
copy = Kopiera
copied = Kopierad
tv-view = Öppna en åskådarvy för en gemensam skärm
not-shareable = Länken fungerar bara på den här datorn. Starta Doorkick med ”--host 0.0.0.0” för vänner i ditt nätverk, eller med ”--share” för vänner någon annanstans.
table-rules = Bordets regler
edition = Utgåva
edition-name = { $edition ->
    [first] Första
   *[current] Nuvarande
}
winning-level = Vinstnivå
house-rules = { $count ->
    [0] Husregler
    [one] Husregler ({ $count } ändrad)
   *[other] Husregler ({ $count } ändrade)
}
house-rule = { $name ->
    [shared_wins] Spelare kan dela på segern
    [any_table_size] Tillåt 2 till 10 spelare
    [any_sex] Föremål passar alla kön
    [removal_ends_combat] Striden slutar direkt när sista monstret tas bort
    [listening] Lyssna vid dörren: dra ett dörrkort innan du sparkar, och plundra en skatt
   *[cheating] Fuska tills du åker fast: otillåtna föremål räknas tills en motspelare anmäler dem
}
own-deal = Ändra hur många kort som delas ut
deal-size = Kort från varje lek
leave-out = Utelämna kort
pace = Tempo
time-to-react = Tid att reagera
pace-name = { $pace ->
    [rulebook] 2,6 sekunder
    [relaxed] Lugnt
    [untimed] Ingen klocka
   *[standard] Standard
}
bot-speed = Bottar
speed-name = { $speed ->
    [slow] Sakta
    [fast] Snabbt
    [instant] Direkt
   *[normal] Normalt
}
slow-players = Långsamma och frånvarande spelare
turn-clock = Tid för varje beslut
grace = Vänta på en frånkopplad spelare
stand-ins = Sedan hoppar en bot in
time-span = { $seconds ->
    [0] Ingen gräns
   *[other] { $seconds } s
}
tools = Verktyg
dungeon = Grottan
door = Dörren
your-hand = Din hand
empty-hand = Inget i rockärmen.
dead-hand = Du är död. Det går över.
playable = Går att spela:
nothing-in-play = Ingen utrustning än. Modigt, men dragigt.
in-play = I spel
from-hand = På din hand
carried = Bärs, men används inte
carried-card = { $card }, används inte
strength = Styrka
cards-in-hand = Kort på handen
dead = Död
default-trait = { $trait ->
    [human] Människa
   *[other] { $trait }
}
seat-standing = { $traits }, { $sex ->
    [female] kvinna
   *[male] man
}. Nivå { $level }, styrka { $strength }.
seat-hand = Har { $doors } dörrkort och { $treasures ->
    [one] { $treasures } skatt
   *[other] { $treasures } skatter
} på handen, och får behålla { $limit }.
seat-link = { $card } hör till { $item }.
deck-name = { $deck ->
    [door] Dörrar
    [treasure] Skatter
   *[other] { $deck }
}
discards = Kasthög
beneath = Under det: { $cards }
setup-title = Rusta dig
setup-help = Kort som lyser kan spelas nu. Bygg din rollfigur med dem, och utrusta dig med dina föremål. Spara monster och förbannelser åt dina vänner.
setup-watch = Spelarna bygger sina rollfigurer.
die-shows = Tärningen visar { $face }
roll-total = Räknas som { $total }
combat = Strid
players-strength = Spelarnas styrka:
monsters-strength = Monstrens styrka:
tug = { $state ->
    [running] På flykt!
    [winning] { $gap ->
        [0] Leder
       *[other] Leder med { $gap }
    }
   *[losing] { $gap ->
        [0] Förlorar på lika
       *[other] Under med { $gap }
    }
}
monsters = Monster
part-level = Nivå för { $name }
part-overruled = Värdens beslut
part-own-rule = Specialregel
spoils = Ger { $levels ->
    [one] { $levels } nivå
   *[other] { $levels } nivåer
} och { $treasures ->
    [one] { $treasures } skatt
   *[other] { $treasures } skatter
}
deal = { $count ->
    [0] { $name } tar ingen skatt.
    [one] { $name } får en skatt.
   *[other] { $name } får { $count } skatter.
}
monster-status = { $status ->
    [killed] Dödat
    [ignored] Passerat
   *[removed] Borta
}
no-escape = Ingen flykt
escape-on = { $face ->
    [0] Jagar inte
    [1] Alla slag räcker
    [2] Fly på 2 eller mer
    [3] Fly på 3 eller mer
    [4] Fly på 4 eller mer
    [5] Fly på 5 eller 6
    [6] Fly på en sexa
   *[other] Inget slag räcker
}
combat-over = Striden är över.
title-your-move = Ditt drag! · Doorkick
paused = Värden har pausat spelet.
watching = Du tittar på.
take-seat = Ta över efter { $name }
waiting-for = Väntar på { $names }…
press-marked-card = Tryck på det markerade kortet på din hand.
answer-offer = Du har fått ett bud.
you-lead = Du leder. Utropa seger och hoppas att ingen misstycker.
you-trail = Du ligger under. Spela kort, skaffa hjälp eller fly.
your-turn = { $phase ->
    [door] Din tur. Gör dig redo och ge dörren en spark.
    [room] Inget monster här. Ta med ett eget, eller sök igenom rummet.
    [spoils] Rummet är ditt att plundra.
   *[charity] Spela det du vill och avsluta sedan turen.
}
too-many-cards = { $excess ->
    [one] Ett kort för mycket. Spela eller sälj det, annars blir det en allmosa.
   *[other] { $excess } kort för mycket. Spela eller sälj dem, annars blir de allmosor.
}
ready = Klar
pass = Passa
skip-fight = Stå över striden
skip-cards = Inte före min tur
look-for-trouble = Sök bråk
fight-monster = { $name }: nivå { $level }, { $treasures ->
    [one] { $treasures } skatt
   *[other] { $treasures } skatter
}
move-with-card = { $card }: { $move }
target = Mål
pay-with = Kort att kasta för { $ability }
show-card = Visa kortet för…
everyone = Alla
seconds-left = Sekunder kvar
wait = Vänta! ({ $seconds } s)
held-by = { $names } säger ”Vänta!”
confirm-pick = { $question ->
    [discard] Kasta
    [discard-theirs] Kasta
    [charity-discard] Kasta
    [drop-trait] Kasta
    [too-many] Kasta
    [close] Stäng kortet
    [destroy] Förstör
    [pay-gold] Betala
    [pay-cost] Betala
    [charity] Ge bort
    [give] Ge bort
    [keep] Behåll
    [keep-big] Behåll
    [order] Lägg överst
    [take] Ta
    [fetch] Ta
    [share] Ta
    [loot] Ta
   *[other] Välj
}
cards-picked = { $count } av { $due }
gold-picked = { $gold } av { $due } guld
receiver-of = Vem som får { $card }
to-player = Till { $name }
sell = Sälj
sell-title = Sälj föremål för nivåer
sell-double = Sälj det dyraste till dubbla värdet
sell-total = { $gold } guld
sell-short = { $gold } guld, { $short } fattas till en nivå
sell-for = { $levels ->
    [0] Sälj
    [one] Sälj för en nivå
   *[other] Sälj för { $levels } nivåer
}
hint = Tips
hint-is = En bot på din plats skulle välja: { $move }
no-hint = Inget att göra, utom att se oskyldig ut.
hint-yours = Det vet bara ni vid bordet. Svara ärligt.
do-it = Gör det
lesson = { $number }/{ $of } · { $title }
offers = Bud
ask-help = Be om hjälp
volunteer = Erbjud hjälp
ask-whom = Vem du frågar
anyone = Vem som helst
helper-odds = { $winning ->
    [true] Med { $name }: { $players } mot { $monsters }, vinst
   *[false] Med { $name }: { $players } mot { $monsters }, förlust
}
helper-share = Skatter till hjälparen, av { $of }
pick-order = Vem som väljer först
picks = { $picks ->
    [first] Hjälparen
    [alternately] Varannan, hjälparen först
    [second] Varannan, kämpen först
   *[last] Kämpen
}
items-on-top = Lägg till föremål i budet
items-of = Föremål hos { $name }
make-offer = Lägg budet
offer-gift = Erbjud som gåva
trade = Byt
trade-title = Byt eller ge bort föremål
trade-with = Med vem
trade-help = Bara föremål i spel kan byta ägare.
you-give = Du ger
you-get = Du får
offer = { $kind ->
    [ask] { $count ->
        [0] { $name } ber om din hjälp men erbjuder ingen skatt.
        [one] { $name } ber om din hjälp och erbjuder en skatt.
       *[other] { $name } ber om din hjälp och erbjuder { $count } skatter.
    }
    [volunteer] { $count ->
        [0] { $name } erbjuder hjälp och vill inte ha någon skatt.
        [one] { $name } erbjuder hjälp mot en skatt.
       *[other] { $name } erbjuder hjälp mot { $count } skatter.
    }
   *[trade] { $name } föreslår ett byte.
}
offer-picks = { $picks ->
    [first] Hjälparen väljer först.
    [alternately] Ni väljer varannan gång, hjälparen först.
    [second] Ni väljer varannan gång, kämpen först.
   *[last] Kämpen väljer först.
}
offer-you-get = Du får { $cards }.
offer-you-give = Du ger { $cards }.
offer-odds = Tillsammans: { $players } mot { $monsters }.
offer-out = Ditt bud ligger hos { $names }.
accept = Tacka ja
decline = Tacka nej
counter = Motbud
withdraw = Dra tillbaka
log = Det här har hänt
log-and-chat = Logg och chatt
chat = Säg något
speaker = { $name }:
quick-phrases = Snabbfraser
menu = Meny
take-back = Ångra draget
no-take-back = { $why ->
    [peeked] Ditt senaste drag går inte att ångra: det slog tärningen eller visade något som var dolt.
    [guided] I det guidade spelet går det inte att ångra drag.
   *[other] Du kan bara ångra ditt eget senaste drag, innan någon annan gör något. Ett pass går inte att ångra.
}
take-back-asked = { $name } ber värden att få ångra ett drag.
allow = Tillåt
pause = Pausa
resume = Fortsätt
standing-order = När andra spelar
order = { $order ->
    [skip-fight] Stå över striden
    [skip-cards] Fråga inte om dragna eller spelade kort före min tur
    [concerns-me] Väck mig bara om det rör mig eller kan avgöra spelet
   *[ask] Fråga mig alltid
}
notify-me = Meddela mig när fliken är dold
links = Länkar
private-link = Din plats på en annan enhet. Håll den här länken för dig själv.
about-game = Om det här spelet
last-word = Sista ordet
last-word-help = Som värd får du köra över spelet. Varje ändring syns i loggen för alla.
side-total = { $side ->
    [monsters] Monstrens summa: { $total }
   *[players] Spelarnas summa: { $total }
}
move-card = Flytta ett kort i spel
to-discards = Till kasthögen
summary = Sammanfattning
winners = { $names } vinner!
chart = Nivåer under { $turns ->
    [one] en tur
   *[other] { $turns } turer
}
feat = { $feat ->
    [kills] Dödat
    [helps] Hjälpt
    [escapes] Flytt
    [curses] Förbannat
    [deaths] Dött
    [wins] Vinster
   *[level] Nivå
}
seed-check = { $matches ->
    [true] Slumpfröet stämmer med den hash som har visats sedan given.
   *[false] Slumpfröet stämmer inte med den hash som har visats sedan given.
}
seed = Slumpfrö: { $seed }
seed-hash = SHA-256 av slumpfröet bakom alla blandningar och slag: { $hash }
what-next = Vad nu?
rematch = Returmatch
play-for-real = Spela nu på riktigt
watch-replay = Se reprisen
download-record = Ladda ner protokollet
record-file = Ett protokoll som laddats ner från ett Doorkick-spel
replay = Repris
replay-move = Drag { $at } av { $last }
previous-move = Föregående drag
next-move = Nästa drag
previous-turn = Föregående tur
next-turn = Nästa tur
open-hands = Allas händer
hand-of = Handen hos { $name }
