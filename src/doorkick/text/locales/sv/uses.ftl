### Translated by a language model. No native speaker has checked it.

## Plays and abilities

use-named = { $name }: { $clause }
use-alternative = eller { $clause }
use-aimed = välj{ verb-a } { $target }: { $clause-nom }
use-aimed-apart = välj{ verb-a } { $target }. { $clause-nom }
use-same = gör samma sak med { $target }
use-allowed = { $direct ->
    [1] { $clause-inf }
   *[0] använda det här: { $clause-nom }
}
use-may = du får { use-allowed }
    .inv = får du { use-allowed }
    .mood = says
use-end-game = avsluta spelet, och { effect-winner }
use-cost = { $discards ->
    [1] kasta
   *[0] offra
} { $direct ->
    [1] { $cost } för att { $clause-inf }
   *[0] { $cost }: { $clause-nom }
}
use-optional-cost = { $clause }. Du får först kasta { $cost }
    .mood = { $clause-mood }
use-cost-this = det här kortet
use-cost-hand = hela handen (minst { $count } kort)
use-timed = { $times }{ $clause-mood ->
    [says] {" "}{ $clause-inv }
    [if] , { $clause }
   *[other] : { $clause }
}
use-timing = { $timing ->
    [until_running] i valfri strid innan någon har slagit för att fly
    [idle] { $rival ->
        [1] när varken du eller ditt offer är i strid
       *[0] när du inte är i strid
    }
    [peace] när ingen strid pågår
    [item] när du kan spela ett föremål
    [equipping] när du kan spela eller utrusta ett föremål
    [asking] när du ber om hjälp
    [combat] i valfri strid
    [before_running] när en strid är förlorad men ingen har slagit än
    [running] under flykt (även efter ett misslyckat slag)
    [before_run_roll] före ditt flyktslag
    [run_roll] efter ditt flyktslag
    [failed_run] när ditt flyktslag har misslyckats
    [escape] just när någon har kommit undan
    [roll] just när du har slagit tärningen
    [curse] när en förbannelse drabbar någon
    [face_up_draw] när du ska dra kort öppet
    [trait] när du kan spela en ras eller klass
    [card_played] när en annan spelare spelar ett kort
    [door_opened] när en annan spelare har öppnat dörren
    [any_roll] just när någon har slagit tärningen
    [spoils] när en strid är vunnen men skatten inte har dragits än
    [card_drawn] när någon drar ett kort öppet
    [own_curse] när en förbannelse drabbar dig
   *[any] när som helst
}
use-limit = { $count ->
    [1] en gång
    [2] högst två gånger
   *[other] högst { $count } gånger
} per { $per ->
    [turn] tur
    [target] offer och strid
    [monster] monster
    [roll] slag
   *[combat] strid
}
use-carried = det fungerar även om du bara bär kortet
use-proviso = mot { $monster-obj } fungerar det bara om { $test }
use-after-replacing = det gamla monstret tar med sig sina förstärkare; engångskort som spelats för monstren ligger kvar
use-after-transfer = en hjälpare lämnar striden, och engångskort som spelats för spelarna slutar räknas; kort som spelats för monstren ligger kvar
use-after-clearing = skatter från monster som redan besegrats i striden går förlorade

## What happens by itself

trigger-moment = { $on ->
    [drawn] så fort du får det här kortet
    [combat_start] när det inleder en strid
    [facing] så fort du möter det
    [fled] om du måste fly från det (hur det än går)
    [escaped] om du kommer undan (men inte om du blir fångad)
    [gave] när du ger ett föremål till en annan spelare
    [opened] om det är du som vänder upp kortet
    [revealed] när kortet vänds upp
    [entered] när du går in
    [closed] när kortet stängs
    [turn_start] när din tur börjar
    [won] när du vinner en strid genom att döda
    [foiled] när en motspelare förlorar en strid som du har gjort svårare
    [gained] när du får kortet på annat sätt än genom byte eller gåva
    [one_left] när bara en spelare inte har { $card } i spel
    [none_left] när alla spelare har { $card } i spel
    [beaten] när det besegras
    [other] när { $occasion-nom }
   *[got_away] när du kommer undan alla monster i en strid
}
trigger-cancelled = om du upphäver den här förbannelsen när den slår till: { $clause }
trigger = { trigger-moment }{ clause-after }
trigger-when = { $on ->
    [fled] om { $test } och måste fly från det (hur det än går)
   *[other] { trigger-moment } och { $test }
}{ clause-after }
trigger-facing = så fort { $test }{ clause-after }
trigger-each = det gäller varje spelare i striden
trigger-waits = delas kortet ut från början eller efter en död väntar det tills de nya rollfigurerna är klara
trigger-spent = sedan slängs kortet, och det stannar aldrig på handen
occasion = { $on ->
    [drawn] { $whom } drar { $thing }
    [gained] { $whom } får { $thing } i spel
    [lost] { $whom } förlorar { $thing }
    [opened] { $whom } vänder upp { $thing }
    [turn_start] { $whom } börjar en tur
    [kick] { $whom } ska sparka in dörren
    [turn_end] { $whom } avslutar en tur (före allmosor)
    [combat_start] { $whom } går in i en strid
    [facing] { $whom } möter { $thing }
    [won] { $whom } vinner en strid genom att döda
    [rewarded] { $whom } har dragit skatten för en strid
    [defeated] { $whom } förlorar en strid
    [fled] { $whom } har flytt från { $thing } (hur det än gick)
    [escaped] { $whom } kommer undan { $thing }
    [got_away] { $whom } kommer undan alla monster i en strid
    [combat_end] { $whom } når slutet av en strid
    [cursed] { $whom } är på väg att drabbas av { $thing }
    [leveled] { $whom } går upp en nivå
    [changed_sex] { $whom } byter kön
    [revived] { $whom } återvänder från de döda
    [one_left] { $whom } är den sista som inte har { $card } i spel
   *[none_left] alla spelare har { $card } i spel
}
occasion-way = { $way ->
    [played] genom att spela det
    [given] genom byte eller gåva
    [taken] genom stöld
    [sold] genom försäljning
    [discarded] genom att kasta det
    [cursed] till en förbannelse
    [bad_stuff] till ett elände
    [died] genom att dö
   *[cancelled] genom att häva det
}
occasion-against = { $clause } mot { $monster-nom }
occasion-while = { $clause } medan { $test }
occasion-all-lost = alla de föremålen har gått förlorade
