### Translated by a language model. No native speaker has checked it.

## Putting effects together

effect-nothing = ingenting händer
    .inv = händer ingenting
    .mood = says
effect-then = { $link ->
    [apart] { $first }. { $second-nom }
    [branch] { $first }. I vilket fall: { $second-nom }
    [sentence] { $first }. { $second-next }
   *[clause] { $form ->
        [inf] { $first } och sedan { $second }
       *[other] { $first }, och { $second-next }
    }
}
    .mood = { $first-mood }
effect-followed = { $clause }. { $sentence-nom }
    .mood = { $clause-mood }
effect-aside = { $clause } ({ $remark-nom })
    .mood = { $clause-mood }
effect-may = { card-you } får { $clause-inf }
    .inv = får { card-you } { $clause-inf }
    .mood = says
effect-they = hen ska { $clause-inf }
    .inv = ska hen { $clause-inf }
    .mood = says
effect-when = om { $test }{ clause-after }
    .mood = if
effect-and-if = { $forks ->
    [1] så gäller:
   *[0] och
} { $clause-nom }
    .mood = if
effect-repeated = gör det { $count ->
    [one] en gång
   *[other] { $count } gånger
} till
effect-only-if = { $clause }, men bara om { $test }
    .mood = { $clause-mood }
effect-on-roll = vid { $results }{ $clause-mood ->
    [says] {" "}{ $clause-inv }
   *[other] : { $clause-nom }
}
    .mood = if
effect-otherwise-if = { $first }. Annars: { $second }
effect-otherwise = { $first }. Annars{ $second-mood ->
    [says] {" "}{ $second-inv }
   *[other] : { $second-nom }
}
    .mood = { $first-mood }
effect-unless = såvida inte { $test }{ second-after }. { $first-nom }
    .mood = if
effect-in-order-to = { $first } för att { $second-inf }
    .mood = { $first-mood }
effect-if-done = { $first }. Om { card-you } gör det{ second-after }
    .mood = { $first-mood }
effect-if-not-done = { $first }. Om { card-you } inte förlorar något{ second-after }
    .mood = { $first-mood }
effect-if-moved = { $first }. Om något kort går{ second-after }
    .mood = { $first-mood }
effect-if-unmoved = { $first }. Om { $why ->
    [short] det inte räcker
    [refused] { card-you } avstår
    [unable] det inte går
   *[none] inget kort går
}{ second-after }
    .mood = { $first-mood }
effect-group = alla { $people } ska { $clause-inf }
    .inv = ska alla { $people } { $clause-inf }
    .mood = says
effect-who = { $who ->
    [target] låt{ verb-a } { $whom-obj }
    [made] låt{ verb-a } { $whom-obj }
   *[other] { $whom-nom } ska
} { $clause-inf }
    .inv = ska { $whom-nom } { $clause-inf }
    .mood = { $who ->
        [target] order
        [made] order
       *[other] says
    }
effect-who-may = { $whom-nom } får { $clause-inf }
    .inv = får { $whom-nom } { $clause-inf }
    .mood = says
effect-who-apart = för { $whom-obj } gäller: { $clause-nom }
    .inv = gäller för { $whom-obj }: { $clause-nom }
    .mood = says
effect-choose = välj{ verb-a } själv: { $options-nom }
effect-choose-one = välj{ verb-a } ett alternativ
effect-option = { $first ->
    [1] antingen
   *[0] eller
}: { $clause-nom }
effect-name-number = välj{ verb-a } ett tal från 1 till { $most }
effect-pick = välj{ verb-a } { $whom-obj }{ $by ->
    [die] {" "}med tärningen (lägst slag utses)
    [level] {" "}efter nivå (den högsta utses, och tärningen skiljer lika)
    [seat] {" "}efter plats (den första utses)
   *[you] {""}
}: { $then-nom }
effect-pick-each = för { $whom-obj }, { $by ->
    [die] med lägst tärningsslag först
    [level] med högst nivå först (tärningen skiljer lika)
    [seat] i tur och ordning
   *[you] i valfri ordning
}: { $then-nom }
    .mood = apart
effect-chosen-players = { $others ->
    [1] varje annan spelare som du väljer
   *[0] varje spelare som du väljer
}
effect-any-order = i valfri ordning
effect-each-only-if = en spelare påverkas bara om { $test }
effect-may-stop = { card-you } får sluta när som helst
effect-vote = bordet avgör: { $question } I så fall{ then-after }
    .inv = avgör bordet: { $question } I så fall{ then-after }
    .mood = says
effect-roll = slå{ verb } tärningen{ $direct ->
    [1] {" "}och { $form ->
        [inf] { $then-inf }
       *[other] { $then-nom }
    }
   *[0] . { $then-nom }
}
effect-roll-against = slå{ verb } tärningen mot { $whom-obj }
effect-difference = det andra slaget dras från det första
effect-duration = { $until ->
    [combat] under resten av striden
    [next_combat] i { card-your } pågående eller nästa strid
    [turn] under resten av turen
    [forever] under resten av spelet
   *[occasion] tills { $occasion-nom }
}
effect-lasting = { effect-duration } gäller: { $rules-nom }
    .inv = gäller { effect-duration }: { $rules-nom }
    .mood = says
effect-lasts = det gäller tills { $occasion-nom }
effect-once-drawn = när skatterna har dragits: { $clause }
effect-spoils = alla de skatterna
effect-afterwards = { $first }. När det upphör{ second-after }
    .mood = { $first-mood }
effect-later = { $until ->
    [combat] när striden är slut
    [next_combat] när { card-your } nästa strid är slut
    [turn] när turen är slut
    [forever] när spelet är slut
   *[occasion] nästa gång { $occasion-nom }
}{ clause-after }
    .mood = apart
effect-echo = { $monster ->
    [1] ta{ verb } emot eländet från
   *[0] upprepa{ verb } verkan av
} { $cards-nom }

## Effects on the character

effect-gain-levels = gå{ verb } upp { $levels-nom }{ $can_win ->
    [1] . Det kan ge segern i spelet
   *[0] {" "}(aldrig den vinnande)
}
effect-if-able = det fungerar även om ingen nivå kan vinnas
effect-drop-to-level = gå{ verb } ner till { $sort ->
    [lowest] bordets lägsta nivå
    [value] en nivå lika med { $level-nom }
   *[figure] nivå { $level }
}
effect-die = { card-you } dör
    .inv = dör { card-you }
    .mood = says
effect-not-looted = det som skulle plundras kastas i stället
effect-change-sex = byt{ verb-a } kön för gott
effect-become-sex = bli{ verb } { $sex ->
    [female] kvinna
   *[male] man
} för gott
effect-become = bli{ verb } { $trait-bare } (med ett sådant kort som har slängts i reserven, om det finns något)
effect-replacing = { $clause }, i stället för { $replacing ->
    [one] ett { $old-nom } som { card-you } har, om något finns
   *[all] alla { card-own-many } { $old-nom }. Finns inga händer ingenting
}
effect-swap-trait = byt{ verb-a } { card-own-many } { $kind-pre-many }kort, om { card-you } har några, mot det översta { $kind-pre-many }kortet i kasthögen. Finns inget där går de bara förlorade
effect-lift-curse = häv{ verb-a } { $target }{ $landing ->
    [1] {""}
   *[0] {" "}på valfri spelare, när den slår till eller medan den varar
}
effect-cancel-this = { $curse ->
    [1] häv{ verb-a } den förbannelsen
   *[0] stoppa{ verb } den aktuella förbannelsen eller flykten
}
effect-deflect = skicka{ verb } förbannelsen vidare till { $target-obj }

## Effects on cards

effect-draw = dra{ verb } { $cards }{ $keep ->
    [0] {""}
   *[other] , { $form ->
        [inf] behålla
       *[other] behåll
    } { $keep } och kasta resten
}
effect-face-up = { $cards } öppet
effect-draw-from-discards = ta ett av de korten överst från kasthögen i stället
effect-fetch = leta{ verb } i kasthögarna och ta ett valfritt kort
effect-discard = förlora{ verb } { $cards }
effect-discard-or-levels = förlora{ verb } { $cards }, eller { words-levels } om { card-you } inte har något sådant{ $worn ->
    [1] {" "}på { card-yourself }
   *[0] {""}
}
effect-pay-gold = kasta{ verb } föremål värda { $amount ->
    [that] minst lika mycket
   *[other] minst { $amount } guld
}. Går inte det förlorar { card-you } alla { card-own-many } föremål{ $penalty ->
    [1] {" "}och { $short-mood ->
        [says] { $short-nom }
        [apart] { $short-nom }
        [if] { $short-nom }
       *[other] ska dessutom { $short-inf }
    }
   *[0] {""}
}
effect-stay = sätt{ verb-a } det här kortet i spel
effect-stay-theirs = sätt{ verb-a } kortet i spel hos { $whom-obj }, som är ”du” i fortsättningen
effect-attach = fäst{ verb-a } det här på { $target }{ $only_if_unusable ->
    [1] {" "}men annars inte kan använda
   *[0] {""}
}. Det försvinner tillsammans med { $host ->
    [own_card] det kortet
   *[other] föremålet
}
effect-lends-bonus = där ger det innehavaren { $add }
effect-hold = låt{ verb-a } kortet hålla { $target }, eller ta tillbaka det. Försvinner kortet följer föremålet med
effect-cancel = stoppa{ verb } { $target }
effect-summon = ta{ verb } { $named ->
    [1] { $card-nom }, var kortet än finns
   *[0] det här kortet från den som har det eller överst från kasthögen
}

## Moving cards

moves-order = { $verb ->
    [lose] förlora{ verb } { $cards-nom }
    [discard] kasta{ verb } { $cards-nom }
    [out] ta{ verb } { $cards-nom } ur spelet
    [deck] lägg{ verb-a } tillbaka { $cards-nom } överst på leken
    [arrange] titta{ verb } på { $cards-nom } och ordna dem fritt
    [draw] ta{ verb } { $cards-nom } i stället för ett av korten som ska dras
    [steal] stjäl{ verb-a } { $cards-nom }
    [seize] ta{ verb } { $cards-nom } och utnyttja det direkt
    [use] utnyttja{ verb } genast { $cards-nom }
    [play] sätt{ verb-a } { $cards-nom } i spel
    [hand] ta{ verb } { $cards-nom } till handen
   *[take] ta{ verb } { $cards-nom }
}
moves-give = ge{ verb } { $cards-nom } till { $whom-obj }
moves-taken = { $whom-nom } { $optional ->
    [1] får ta
   *[0] tar
} { $cards-nom }
    .inv = { $optional ->
        [1] får { $whom-nom } ta
       *[0] tar { $whom-nom }
    } { $cards-nom }
    .mood = says
moves-back = tillbaka alla { $things-nom } som hen har spelat { $zone ->
    [played] i striden
   *[play] på { $person ->
        [they] den spelaren
       *[you] dig
    }
} under turen
moves-taken-back = { $whom-nom } tar { moves-back }
    .inv = tar { $whom-nom } { moves-back }
    .mood = says
moves-picks = { $cards-nom } { $both ->
    [1] per granne, och grannarna
   *[0] som { $whom-nom }
} { $optional ->
    [1] får välja
   *[0] väljer
}
moves-picked = { card-you } förlorar { moves-picks }
    .inv = förlorar { card-you } { moves-picks }
    .mood = says
moves-swap-hands = byt{ verb-a } hand med { $whom-obj }
moves-shown = visa{ verb } { $own ->
    [1] handen
   *[0] handen hos { $whom-obj }
} för alla{ $direct ->
    [1] {" "}och { $form ->
        [inf] { $clause-inf }
       *[other] { $clause-nom }
    }
   *[0] . Sedan{ clause-after }
}
moves-up-to = upp till { $cards }
moves-as-many = { $cards } ({ $most ->
    [1] högst
   *[0] lika många som
} { $value-nom })
moves-worth = { $cards } för sammanlagt minst { $least ->
    [same] lika mycket
    [gold] { $value } guld
   *[value] { $value-nom } i guld
}
moves-seen-first = titta på det först
moves-at-random = på måfå
moves-picker = { $owner ->
    [1] ägaren
   *[0] { $whom }
} { $tie ->
    [1] väljer vid lika
   *[0] väljer
}
moves-refusable = eller avstår
moves-whole = med alla kort som sitter på
moves-into = { $into ->
    [hand] till handen
    [play] i spel
   *[use] att användas direkt
}
moves-short = eller alla, om det inte räcker
moves-to-win = det måste räcka för att vinna striden
moves-swap = mottagaren ger tillbaka alla sina egna sådana kort
moves-again = { $optional ->
    [1] det får upprepas
   *[0] det upprepas så länge något kort går
}

## Effects on the table

effect-open = öppna{ verb } { $one }
effect-close = stäng{ verb-a } { $count ->
    [all] alla öppna { $name-plural }
    [one] { $name-gender ->
        [n] ett öppet
       *[other] en öppen
    } { $name-low }
   *[other] { $count } öppna { $name-plural }
}
effect-end-turn = avsluta{ verb } { card-own } tur genast{ $fight ->
    [0] {""}
   *[1] {" "}(en strid slutar också, utan belöning)
}
effect-charity = { $owed ->
    [1] allmosor ska ändå ges
   *[0] inga allmosor ges
}
effect-winner = den som har { $by ->
    [bonuses] mest bonus i spel
   *[level] högst nivå
} vinner
effect-end-game = spelet tar slut, och { effect-winner }
    .inv = tar spelet slut, och { effect-winner }
    .mood = says

## Effects in combat

effect-boost = ge{ verb } { $target } { $add-nom }
effect-double = fördubbla{ verb } din sidas styrka, tills en hjälpare ansluter
effect-bonus = få{ verb } { $add } i den här striden
effect-bonus-target = ge{ verb } { $target } { $add }
effect-enhance = ge{ verb } { $target } { $add }
effect-play-on = spela{ verb } det här på { $target }
effect-treasures = det ger { words-treasures } { $change ->
    [down] mindre, men alltid minst en
   *[up] till
}
effect-add-monster = skicka{ verb } in ett monster från handen i striden
effect-add-such = { $joins ->
    [1] skicka{ verb } in { $monster-nom } i striden
   *[0] slåss{ verb } mot { $monster-nom }
}
effect-monster-along = ett monster som spelas med det här kortet
effect-ambush = pågår en oavgjord strid ansluter det till den
effect-without-monster = kortet kan också spelas utan monster
effect-heir = det nya monstret får det gamlas förstärkare
effect-enhanced = kortet läggs på det som förstärkare{ $some ->
    [1] , för { $add }
   *[0] {""}
}
effect-copy-monster = ge{ verb } { $target } en tvilling. De delar förstärkare, men seger, flykt och belöning räknas för var och en
effect-copy-apart = ge{ verb } { $target } en tvilling med samma { $things-nom }. Resten av kortet gäller bara tvillingen
effect-remove-monster = ta{ verb } bort { $target }. { $treasures ->
    [its] Det lämnar sin skatt men ger ingen nivå
    [if_sole] Det ger ingen nivå, och lämnar sin skatt bara om det var enda monstret
    [0] Det ger varken nivå eller skatt
   *[other] Det lämnar { $treasures } { $treasures ->
        [one] skatt
       *[other] skatter
    } men ger ingen nivå
}
effect-kill-monster = döda{ verb } { $target } direkt, liksom en eventuell tvilling
effect-tame = { $item ->
    [1] behåll{ verb-a } { $target } som ett litet föremål som ger { $add }
   *[0] tämj{ verb-a } { $target } genom att kasta ett kort från handen per skatt det har. Det blir { $tag-gender ->
        [n] { card-own-neuter }
       *[other] { card-own }
    } { $tag-low }, med det antalet som bonus
}
effect-tame-pet = husdjur
    .gender = n
effect-forgone = avstå från skatten{ $direct ->
    [1] {" "}för att { $then-inf }
   *[0] . I så fall{ then-after }
}
effect-forgo-treasure = { card-you } får { effect-forgone }
    .inv = får { card-you } { effect-forgone }
    .mood = says
effect-no-treasure = ingen får någon skatt för den striden
    .inv = får ingen någon skatt för den striden
    .mood = says
effect-clear-room = ta{ verb } bort alla monster. De { $treasures ->
    [0] ger varken nivå eller skatt
    [one] lämnar sammanlagt 1 skatt men ger ingen nivå
    [its] lämnar sina skatter men ger ingen nivå
    [if_sole] ger ingen nivå, och lämnar skatt bara om de var ett enda
   *[other] lämnar sammanlagt { $treasures } skatter men ger ingen nivå
}
effect-ignore-monster = gå{ verb } förbi { $target } utan belöning, eller ångra { card-yourself } och slåss
effect-transfer = lämna{ verb } över striden till { $target }, som får belöningen eller måste fly
effect-change-sides = låt{ verb-a } { $target } räknas för andra sidan
effect-compel-help = tvinga{ verb } { $target } att hjälpa dig gratis{ $can_win ->
    [1] {""}
   *[0] . Det går inte om du skulle vinna spelet på striden
}
effect-thrust-help = bli{ verb } hjälpare gratis, i stället för någon annan. Kämpen kan inte tacka nej{ $can_win ->
    [1] {""}
   *[0] , utom om striden skulle ge hen segern i spelet
}
effect-allow-looting = { $if_won ->
    [1] om striden vinns får kämpen plundra rummet
   *[0] den som har turen får plundra rummet efter striden
}
    .mood = apart

## Effects on dice and Running Away

effect-escape = fly{ verb } automatiskt från { $all ->
    [1] alla monster
   *[0] { $target }
}
effect-offer-escape = låt{ verb-a } alla spelare i striden fly från alla monster utan att slå
effect-void-escape = stoppa{ verb } flykten. Den som flyr måste slå för den
effect-adjust-roll = få{ verb } { $add } på slaget
effect-reroll = slå{ verb } om
effect-reroll-any = låt{ verb-a } tärningen slås om
effect-set-roll = { $final ->
    [1] välj{ verb-a } resultatet, från 1 till 6. Inga tillägg eller avdrag gäller
   *[0] vänd{ verb-a } upp valfri sida av tärningen. Tillägg och avdrag gäller ändå
}
