### Translated by a language model. No native speaker has checked it.

## Standing bonuses and rules

stat-if = { $clause } om { $test }
stat-unless = { $clause }, utom om { $test }
stat-while = om { $test } gäller: { $rules }
stat-beside = { $first }; { $second }
stat-either = { $clause } (hjälparen räknas också)
stat-except = { $clause }, utom { $people }
stat-only-monster = { $clause }, men bara { $own ->
    [1] om det är
   *[0] mot
} { $monster-nom }
stat-then = { $first }, och därefter: { $second }
stat-quoted = det här gäller för { $whom-obj }: ”{ $clause }”
stat-lifted = vad andra kort än säger gäller inte regeln ”{ $clause }”
stat-monsters = { $each ->
    [1] varje
   *[0] något
} { $noun-nom }{ $scope ->
    [any] {""}
    [yours] {" "}som du möter
   *[other] {" "}i striden
}
stat-combatants = { $scope ->
    [it] var och en som slåss mot det
    [yours] varje spelare på din sida
   *[other] varje spelare i striden
}
stat-only-strength = bara för styrkan i strid
stat-only-in-play = bara för kort i spel
stat-held = ett föremål som kortet håller
stat-your-cards = { $things-gender ->
    [n] vart och ett
   *[other] var och en
} av dina { $things-nom }
stat-cards = varje { $noun-nom } { $whose ->
    [monster] på { $whom-obj }
    [played] som spelas för { $whom-obj }
    [combatants] på spelarnas sida
    [everyone] i spel
   *[other] hos { $whom-obj }
}
stat-named-on = { $card-nom } på { $whom-obj }
stat-printed = det som texten på { $whom-obj } lägger till eller drar från styrkan
stat-figure = { $stat ->
    [gold] värdet på
   *[bonus] bonusen från
} { $card-nom }
stat-step = { $number } { $step ->
    [set] är { $figure }
    [add] ändras med { $figure }
    [any] har ingen gräns
    [half] halveras, avrundat nedåt
    [penalty] blir ett avdrag
    [void] räknas inte
    [twice] räknas dubbelt
    [times] multipliceras med { $figure }
    [over] delas med { $figure }, avrundat nedåt
    [least] är minst { $figure }
   *[most] är högst { $figure }
}
stat-card-bonus = { $card-nom } ger ytterligare { $add }
stat-no-penalty = { $card-nom } ger inget avdrag
stat-no-bonus = { $card-nom } ger ingen bonus
stat-number = { $number ->
    [level] nivån
    [run] flyktslaget
    [levels] belöningen i nivåer
    [treasures] belöningen i skatter
    [roll] tärningsslaget
    [hand_limit] handgränsen
    [limit] högsta antal { $things-nom }
    [double_sales] antalet försäljningar till dubbla värdet
    [goal] den vinnande nivån
   *[strength] styrkan
} för { $bearer ->
    [you] dig
    [it] monstret
   *[other] { $whom-obj }
}
stat-more = { $change ->
    [down] mindre
   *[up] till
}
stat-strength = { $whom-nom } får { $add }
stat-strength-for = { $bearer ->
    [monster] { $add } mot { $people }
   *[character] { $extra ->
        [1] ytterligare { $add } för { $people }
       *[0] { $add } för { $people }
    }
}
stat-strength-against = { $extra ->
    [1] ytterligare
   *[0] du får
} { $add } mot { $monster-nom }
stat-run = { $bearer ->
    [you] { $add } på dina flyktslag
    [player] { $whom-nom } får { $add } på flyktslag
    [it] { $add } på flyktslag från det
   *[other] { $add } på flyktslag från { $whom-obj }
}
stat-run-for = { $people } har { $add } på flyktslag från det
stat-roll = { $add } på alla dina tärningsslag
stat-hand-limit = du får ha { $count } kort { stat-more } på handen
stat-wins-ties = din sida vinner vid lika styrka
stat-helper-levels = som hjälpare { $change ->
    [down] får du { words-levels } mindre
   *[up] går du upp { words-levels }
} per dödat monster
stat-double-sales = varje tur får du sälja { $count } föremål{ $change ->
    [down] {" "}mindre
   *[up] {""}
} till dubbla värdet
stat-only-slot = inga föremål utom { $slot-plural } ökar din styrka
stat-frees-item = { $of ->
    [trait] det kortet räknas inte mot din gräns, och är det första av sitt slag som du förlorar
    [traits] { $card-nom } slipper begränsningar för ras, klass och kön
    [slot] { $card-nom } kan bäras ovanpå något annat på samma plats
    [big] { $card-nom } räknas inte mot gränsen för stora föremål
    [bonus] { $card-nom } ger alltid sin högsta bonus
   *[other] { $card-nom } slipper alla begränsningar för ras, klass, kön, plats, händer och storlek
}
stat-limit-any = du får { $big ->
    [1] bära
   *[0] ha
} hur många { $things-nom } som helst
stat-limit-none = { $whom-nom } kan inte { $worn ->
    [1] utrusta { $things-nom }
   *[0] ha { $things-nom } i spel
}
stat-limit = { $sort ->
    [ranks] dina { $names } får sammanlagt ha { $count } { $change ->
        [down] lägre
       *[up] högre
    } i rang
    [trait] du får ha { $count } { $count ->
        [one] { $name-low }
       *[other] { $names }
    } { stat-more }
    [tag] du får ha { $count } { $count ->
        [one] { $name-low }
       *[other] { $name-plural }
    } { stat-more }
    [big] du får bära { $count } { $count ->
        [one] stort
       *[other] stora
    } föremål { stat-more }
    [cards] du får ha { $count } { $count ->
        [one] { $name }
       *[other] { $names }
    } { stat-more }
   *[other] du får använda { $count } { $name-role ->
        [thing] { $count ->
            [one] { $name-low }
           *[other] { $name-plural }
        }
       *[other] { $count ->
            [one] { $name-pre }
           *[other] { $name-pre-many }
        }föremål
    } { stat-more }
}
stat-sex = kön
stat-seen-by = { $seen ->
    [monsters] monster
    [items] föremål
    [friends] gynnsamma kort
    [foes] skadliga kort
   *[all] korten
}
stat-counts-as = { $change ->
    [down] { stat-seen-by } behandlar inte { $whom-obj } som { $trait-bare }
    [kind] { stat-seen-by } behandlar { $whom-obj } som utan { $trait-low }
   *[up] { $seen ->
        [monsters] monster tar { $whom-obj } för { $trait }
        [items] { $whom-nom } får använda föremål som { $trait }
       *[other] { stat-seen-by } behandlar { $whom-obj } också som { $trait-bare }
    }
}
stat-no-curses = { $curse-nom } { $of ->
    [door] bakom en dörr som { $whom-nom } sparkar in{" "}
    [hand] som spelas från en hand{" "}
   *[other] {""}
}biter inte på { $whom-obj }
stat-some = { $some ->
    [1] {" "}med { $things-nom }
   *[0] {""}
}
stat-no-plays = { $on ->
    [everyone] ingen får
    [others] ingen annan spelare får
   *[other] { $whom-nom } får inte
} { $of ->
    [fight] söka bråk{ stat-some }
    [sell] sälja { $things-nom }
    [harm] göra skada med { $things-nom }
    [ability] använda { $ability }{ stat-some }
   *[other] spela eller använda { $things-nom }
}{ $reach ->
    [aimed] {" "}på dig
    [you] {" "}på dig eller i din strid
    [fight] {" "}i den här striden
   *[any] {""}
}
stat-only-plays = { $whom-nom } får bara spela eller använda { $things-nom } i den här striden
stat-no-receiving = { $whom-nom } kan inte få { $things-nom }
stat-no-helping = { $whom-nom } kan inte hjälpa { $bearer ->
    [you] någon
   *[other] till
}
stat-must-help = { $whom-nom } måste hjälpa varje kämpe som ber om det
stat-no-powers = { $item ->
    [1] { $card-nom } gör ingenting, men tar ändå upp sin plats eller sina händer
   *[0] { $card-nom } saknar sina krafter
}
stat-item-bonus = dina utrustade { $things } får { $add } var
stat-binds-item = { $of ->
    [slot] { $card-nom } skonas av det som tar dina { $slot-plural }
    [looted] du kan varken ta av eller byta bort { $card-nom }, och det stannar trots elände
    [all] { $card-nom } räknas inte längre som föremål, och kan varken tas ifrån dig eller tas av
   *[other] du kan varken ta av eller byta bort { $card-nom }, och det stannar trots elände och död
}
stat-shrinks-item = { $card-nom } är inte stort
stat-goal = det krävs { words-levels } { stat-more } för att vinna, och { $count ->
    [one] den
   *[other] de
} får du bara genom att döda
stat-treasures = { $bearer ->
    [it] ger
    [monster] { $whom-nom } ger
   *[other] en vunnen strid ger { $whom-obj }
} { words-treasures } { stat-more }
stat-levels = { $bearer ->
    [it] att döda det ger
    [monster] att döda { $whom-obj } ger
   *[other] en vunnen strid ger { $whom-obj }
} { words-levels } { stat-more }
stat-no-reward = { $bearer ->
    [you] du får
    [player] { $whom-nom } får
   *[other] { $whom-nom } ger
} ingen { $reward ->
    [levels] nivå
   *[treasures] skatt
}
stat-combatant-strength-for = { $people } får { $add } var mot det
stat-no-pursuit = { $bearer ->
    [fought] { $whom-nom } låter spelarna fly
    [it] låter dig fly
    [monster] { $whom-nom } låter dig fly
   *[other] { $whom-nom } kommer undan
} utan att slå
stat-no-pursuit-for = låter { $people } fly utan att slå
stat-no-escape = { $bearer ->
    [you] du kan inte fly
    [player] { $whom-nom } kan inte fly
    [it] det går inte att fly från det
   *[other] det går inte att fly från { $whom-obj }
}
stat-escapable = inget kort kan { $bearer ->
    [you] förbjuda dig att fly
    [player] förbjuda { $whom-obj } att fly
   *[other] förbjuda flykt från { $whom-obj }
}
stat-escape-stands = inget kort kan upphäva den flykten
stat-no-escape-for = { $people } kan inte fly från det
stat-no-helper = ingen får hjälpa { $bearer ->
    [fought] till mot { $whom-obj }
    [you] dig
    [player] { $whom-obj }
    [it] dig mot det
   *[other] dig mot { $whom-obj }
}
stat-no-new-helper = ingen ny hjälpare får ansluta
stat-no-pay = { $bearer ->
    [you] du kan varken betala en hjälpare eller få betalt som hjälpare
    [player] { $whom-nom } kan varken betala en hjälpare eller få betalt som hjälpare
   *[other] en hjälpare mot { $whom-obj } kan inte få betalt
}
stat-no-winning = { $bearer ->
    [fought] spelarna kan inte besegra { $whom-obj }
    [you] du kan inte vinna striden
    [player] { $whom-nom } kan inte vinna striden
   *[other] du kan inte besegra { $whom-obj }
}
stat-no-levels = din nivå räknas inte i den här striden, bara bonusar och avdrag
stat-no-bonuses = bonusar räknas inte i den här striden, bara nivåer och avdrag
stat-no-bonuses-from = bonusar från { $things } räknas inte i den här striden
stat-each-of-those = vart och ett av de föremålen
stat-no-bonuses-either = i dina strider räknas bonusar från { $things } inte för någon sida
stat-no-bonuses-played = bonusar från { $things } räknas inte för spelarna
stat-must-fight = { $bearer ->
    [fought] ingen kan gå förbi { $whom-obj }
   *[other] du kan inte gå förbi { $whom-obj }
}
stat-must-fight-for = { $people } måste slåss mot det
stat-shares-boosts = engångsföremål som spelas för monstren räknas för varje tvilling{ $bearer ->
    [it] {""}
   *[other] {" "}till { $whom-obj }
}
