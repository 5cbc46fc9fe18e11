### Translated by a language model. No native speaker has checked it.

## Amounts

amount-figure = { $figure }
amount-number = { $number ->
    [roll] slaget
    [cards] antalet sådana kort
    [players] antalet sådana spelare
    [gold] de kortens värde
    [level] { card-your } nivå
    [lowest_level] bordets lägsta nivå
    [lead] spelarnas övertag i styrka
    [bonus] den bonusen
   *[number] det talet
}
amount-players = antalet spelare (räknat på varje { $player-nom })
amount-total = { $single ->
    [1] {""}
   *[0] {" "}sammanlagt
} hos
amount-cards = { $sum ->
    [gold] värdet{ amount-total }
    [bonus] bonusen{ amount-total }
    [level] nivån{ amount-total }
    [treasures] antalet skatter{ amount-total }
   *[number] antalet
} { $cards-nom }
amount-reckoned = { $value } { $step ->
    [times] gånger { $figure }
    [over] delat med { $figure } (avrundat nedåt)
    [minus] minus { $figure }
   *[plus] plus { $figure }
}
amount-levels = lika många nivåer
amount-bonus = { $change ->
    [down] ett avdrag lika stort
   *[up] en bonus lika stor
} som { $value-nom }
amount-each = { $what } { $over ->
    [1] för { $unit-pre ->
        [each] vart och ett
        [every] var och en
       *[other] varje
    }
   *[other] per { $over }
} { $unit-nom }
amount-and = { $what }, { $change ->
    [down] minus
   *[up] plus
} { $each }
amount-point = poäng i { $value-nom }
amount-of-those = av de { $sort ->
    [players] spelarna
   *[cards] korten
}
    .pre = { $sort ->
        [players] every
       *[cards] each
    }

## Conditions

cond-always = kortet finns där
cond-subject = { $subject ->
    [named] { $whom-nom }
    [relative] som
   *[pronoun] { card-you }
}{ cond-not }
cond-not = { $denied ->
    [1] {" "}inte
   *[0] {""}
}
cond-anyone = någon
cond-dead-too = { $whom } (död eller levande)
cond-is = { cond-subject } { $states }
cond-level = { $bound ->
    [least] nivå { $least } eller högre
    [most] nivå { $most } eller lägre
    [exactly] nivå { $least }
   *[both] nivå { $least }–{ $most }
}
cond-roll = { $bound ->
    [least] { $least } eller mer
    [most] { $most } eller mindre
    [exactly] { $least }
   *[both] { $least }–{ $most }
}
cond-side-named = en spelare som heter { $name } är med i striden
cond-own-turn = det är { card-your } tur
cond-after-combat = en strid har avslutats{ cond-now }
cond-has = { cond-subject } har { $cards-nom } { $zone ->
    [worn] i bruk
    [hand] på handen
    [both] på handen eller i spel
   *[play] i spel
}
cond-did = { cond-subject } har { $deed ->
    [trouble] sökt bråk{ cond-now }
    [won] vunnit en strid{ cond-now }
    [killed] fått en nivå av en strid{ cond-now }
    [leveled] fått en nivå utan att döda{ cond-now }
    [escaped] kommit undan ett monster{ cond-now }
    [caught] blivit fångad{ cond-now }
    [slain] vunnit den och dödat ett monster
   *[meddled] gjort striden svårare utifrån
}
cond-now = { $dated ->
    [0] {""}
   *[1] {" "}under turen
}
cond-all-now = { $tests } (allt under turen)
cond-one = { $thing-gender ->
    [n] ett
   *[other] en
}
cond-there = det { $many ->
    [none] inte finns { $thing-gender ->
        [n] något
       *[other] någon
    }
    [one] finns högst { cond-one }
    [exactly] finns exakt { cond-one }
    [several] finns mer än { cond-one }
   *[some] finns
} { $thing-nom }
cond-killed = { $monster-nom } dödas
cond-for = det för { $whom-obj } gäller att { $test-nom }
cond-card-is = { $card-nom }{ cond-not } är { $sort-nom }
cond-boosts = { $card-nom } ger en sida en bonus
cond-on = { $cards-nom } ligger på { $card-nom }
cond-either = antingen { $test }
cond-untrue = det inte stämmer att { $test }
cond-stage = { $stage ->
    [door] dörren inte är insparkad än
    [next] den egna turen strax ska börja
    [trapped] en förbannelse bakom den egna dörren slår till
    [fighting] en strid är oavgjord
    [claim] kämpen har utropat seger
   *[running] spelarna flyr
}
cond-so-many = minst { $count } kort
cond-parity = { $even ->
    [1] ett jämnt antal kort
   *[0] ett udda antal kort
}
cond-amount = { $value-nom } är { $bounds-nom }
cond-bound = { $bound ->
    [least] minst { $value }
    [most] högst { $value }
    [even] ett jämnt tal
    [odd] ett udda tal
    [above] högre än { $value }
   *[exactly] { $value }
}
cond-counted = man vet { $value-nom }
cond-higher = { card-you } slår högst
cond-rolled = slaget blir { $results }
cond-alone = ingen hjälper till
cond-level-suffices = enbart nivån räcker för att vinna
cond-level-falls-short = enbart nivån inte räcker för att vinna
cond-helped = någon hjälper till
cond-others-turn = det inte är { card-your } tur
cond-no-combat-yet = ingen strid har avslutats under turen
cond-side-has = { $character } är med i striden
cond-using = din sida använder { $cards }
cond-trait = är { $trait-low }
cond-of-level = är på { $levels }
cond-role = { $role ->
    [fighter] är kämpen
    [helper] är hjälparen
    [bystander] står utanför striden
   *[combatant] är i strid
}
cond-you = är den som spelade kortet
cond-another = är någon annan än den som spelade kortet
cond-last = ligger sist eller delar sistaplatsen
cond-not-last = har högre nivå än någon
cond-below-you = har lägre nivå än du
cond-not-below-you = har minst din nivå
cond-named = heter { $name }
cond-outranked = ligger efter ledaren
cond-outranks-you = har högre nivå än du
cond-losing = håller på att förlora
cond-winning = håller på att vinna
cond-leading = leder eller delar ledningen
cond-not-above-you = har högst din nivå
cond-facing = möter { $monster }

## Targets

target = { $kind ->
    [player] valfri spelare
    [rival] en annan spelare
    [rival_combatant] en annan spelare i striden
    [side] valfri sida
    [players] spelarnas sida
    [own_item] { $thing } som du äger
    [rival_item] { $thing } från en annan spelare
    [own_card] { $thing } som du har i spel
    [own_or_hand] { $thing } som du har i spel eller på handen
    [played] { $thing } just när det spelas
    [monsters] monstrens sida
    [card] { $thing } som någon har i spel
    [in_combat] { $thing } som har spelats i striden
    [drawn] { $thing } just när det spelas eller dras öppet
   *[other] { $thing }
}
target-again = { $kind ->
    [player] den spelaren
    [rival] den spelaren
    [rival_combatant] den spelaren
    [side] den sidan
    [players] den sidan
    [curse] den
    [monsters] den sidan
    [monster] monstret
    [card] det kortet
   *[other] det
}
target-at-hand = { $kind ->
    [curse] den
   *[played] det kortet
}
target-when = { $target } (om { $test })
target-you-too = { $target } (även dig själv)
target-who = { $target } { $test-nom }
target-any-item = { $thing } som du äger
target-one-of-yours = { $things-gender ->
    [n] ett
   *[other] en
} av dina { $things-nom }
target-owner = den som äger ditt mål ({ $item })
target-its-owner = ägaren
target-unaimed = { $kind ->
    [monster] monstret
   *[other] det monstret
}
