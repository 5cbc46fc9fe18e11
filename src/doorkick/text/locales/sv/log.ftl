### Translated by a language model. No native speaker has checked it.

log-side = { $word ->
    [monsters] monstren
   *[players] spelarna
}
log-target = { $aim ->
    [self] {" "}på sig själv
    [player] {" "}på { $other }
    [card] {" "}på { $on }
    [theirs] {" "}på { $on } hos { $other }
    [side] {" "}för { log-side }
   *[none] {""}
}
log-modified = { $modified ->
    [1] , vilket räknas som { $total }
   *[0] {""}
}
log-terms = { $paid ->
    [1] mot { $price }
   *[0] gratis
}{ $picks ->
    [last] {""}
   *[other] {" "}({ words-picks })
}
log-turn = { $player } börjar tur { $count }
log-kicked = { $player } sparkar in dörren och { $kind ->
    [nothing] hittar ingenting
    [monster] möter { $card } (nivå { $level })
    [curse] hittar en förbannelse: { $card }
   *[other] hittar { $card }
}
log-trouble = { $player } söker bråk och slåss mot { $card } (nivå { $level })
log-ambushed = { $player } måste nu slåss mot { $card }
log-turn-cut-short = { $card } avslutar turen för { $player }
log-charity = { $player } har { $count } kort för mycket
log-rolled = { $word ->
    [run] { $player } flyr från { $card } och slår { $count }
    [first] { $player } slår { $count } om vem som börjar
    [loot] { $player } slår { $count } om vem som plundrar först
    [haunt] { $player } slår { $count } mot de andra som dog
   *[other] { $caused ->
        [1] { $player } slår { $count } för { $cause }
       *[0] { $player } slår { $count }
    }
}{ log-modified }
log-roll-changed = { $player } har nu slagit { $count }{ log-modified }
log-game-won = { $player } vinner spelet!
log-game-ended = { $card } avslutar spelet, och { $word ->
    [bonuses] mest bonus i spel
   *[level] högst nivå
} vinner
log-announced = { $player } aviserar { $card }{ $some ->
    [1] {" "}med { $cards }
   *[0] {""}
}
log-cancelled = { $card } från { $player } stoppas
log-banished = { $card } är ute ur spelet
log-opened = { $word ->
    [death] Eftersom { $player } dog öppnas { $deck-gender ->
        [n] ett
       *[other] en
    } { $deck-low }: { $card }
   *[other] { $kind ->
        [room] { $player } går in i { $card }
       *[other] { $deck-gender ->
            [n] Ett
           *[other] En
        } { $deck-low } öppnas: { $card }
    }
}
log-closed = { $card } stängs
log-summoned = { $card } { $aim ->
    [player] lämnar { $other } för
   *[none] kommer till
} { $player }
log-rested = { $player } avstår från { $card } i den här striden
log-monster-enhanced = { $card } läggs på { $on }
log-tamed = { $player } tämjer { $card }
log-treasure-forgone = { $player } avstår från { words-treasures }
log-drew = { $player } { $word ->
    [room] plundrar rummet och hittar
   *[other] drar
} { $some ->
    [1] { $cards }
   *[0] ingenting
}
log-drew-face-up = { $player } drar öppet { $cards }
log-drew-from-discards = { $player } tar { $cards } överst från kasthögen
log-deck-empty = Det finns inga { $deck-pre }kort kvar i leken
log-reshuffled = De kastade { $deck-pre }korten blandas till en ny lek
log-revealed = { $player } visar upp { $card }
log-showed = { $player } visar { $cards } för { $aim ->
    [none] alla
   *[other] { $other }
}
log-played = { $kind ->
    [curse] { $player } förbannar { $aim ->
        [player] { $other }
       *[other] sig själv
    } med { $card }
    [trait] { $player } spelar { $card }{ $aim ->
        [card] {" "}i stället för { $on }
       *[other] {""}
    }
    [level-up] { $player } spelar { $card }{ $aim ->
        [self] {""}
       *[other] { log-target }
    }
   *[other] { $player } spelar { $card }{ log-target }
}
log-used = { $offered ->
    [1] { $paid ->
        [1] { $player } kastar { $cards } för att klara av { $name }
       *[0] { $player } använder specialregeln för { $name }
    }
   *[0] { $player } använder { $name }{ log-target }{ $paid ->
        [1] {" "}och kastar { $cards }
       *[0] {""}
    }
}
log-carried = { $kind ->
    [one-shot] { $player } lägger fram { $card } till senare
   *[other] { $player } packar ner { $card }
}
log-equipped = { $player } utrustar sig med { $card }
log-unequipped = { $word ->
    [unusable] { $player } kan inte längre använda { $card } och packar ner föremålet
   *[other] { $player } tar av sig { $card }
}
log-discarded = { $word ->
    [along] { $player } förlorar därmed också { $cards }
    [spent] Därmed är { $player } fri från { $cards }
    [big] { $player } har för många stora föremål och kastar { $cards }, som ingen annan kan bära
   *[other] { $player } kastar { $cards }
}
log-sold = { $player } säljer { $cards } för { $count } guld
log-took = { $player } tar { $cards } { $hidden ->
    [1] ur handen på
   *[0] från
} { $other }
log-gave = { $word ->
    [gift] { $player } skänker { $cards } till { $other }
    [trade] { $player } byter bort { $cards } till { $other }
    [charity] { $player } ger { $cards } till { $other } som allmosa
    [pay] { $player } ger { $cards } till { $other } för hjälpen
    [big] { $player } har för många stora föremål och ger { $cards } till { $other }
   *[other] { $player } ger { $cards } till { $other }
}
log-swapped-hands = { $word ->
    [cards] { $player } byter kort med { $other }
   *[other] { $player } byter hand med { $other }
}
log-fetched = { $player } tar { $card }{ $word ->
    [elsewhere] {""}
   *[other] {" "}från kasthögen
}
log-picked = { $player } tar { $cards } ur bytet
log-became = { $player } får { $card } i spel
log-returned = { $player } lägger tillbaka { $cards } på leken
log-vote-called = Bordet röstar om { $player }: { $question }
log-voted = { $player } röstar { $word ->
    [yes] ja
   *[no] nej
}
log-vote-decided = Bordet säger { $word ->
    [yes] ja
   *[no] nej
}
log-fizzled = { $card } skulle hålla på för länge, så korten gör inget mer i det här draget
log-numbered = { $player } väljer talet { $count } för { $card }
log-no-effect = { $word ->
    [already] { $card } ändrar inget här: { $player } räknas redan som { $on }
    [last] { $card } ändrar inget här: { $player } är ensam om att vara { $on } och förblir det
    [bad-stuff] { $player } tar ingen skada av { $card }
    [reserve] { $card } skulle förvandla { $player }, men reserven har inget kort för det
    [cards] { $card } hittar ingenting att ta
    [levels] { $card } hittar ingen nivå att ta
   *[other] { $card } får ingen verkan
}
log-caused = { $card }: { $line }
log-by-own-rule = { $line }, enligt sin egen regel: ”{ $rule }”
log-levels-gained = { $player } går upp { words-levels }, till nivå { $total }
log-levels-lost = { $player } går ner { words-levels }, till nivå { $total }
log-sex-changed = { $player } är nu { $word ->
    [female] kvinna
   *[male] man
}
log-cursed = { $stays ->
    [1] { $player } drabbas av { $card }, och förbannelsen ligger kvar
   *[other] { $player } drabbas av { $card }
}
log-attached = { $card } fastnar på { $on } hos { $player }
log-redirected = { $aim ->
    [none] { $card } räknas nu för { log-side }
   *[other] { $card } går över från { $other } till { $player }
}
log-lasting = { $personal ->
    [0] { $card } börjar verka: { $text }
   *[1] En varaktig verkan av { $card } säger till { $player }: ”{ $text }”
}
log-wore-off = { $personal ->
    [0] Verkan av { $card } upphör
   *[1] Verkan av { $card } på { $player } upphör
}
log-named = { $player } väljer { $cards } för { $card }
log-curse-warded = { $player } är skyddad mot { $card }
log-curse-lifted = { $player } blir av med { $card }
log-died = { $player } dör{ $some ->
    [1] {" "}och lämnar efter sig { $cards }
   *[0] {""}
}
log-looted = { $player } plundrar { $other } på { $card }
log-revived = { $player } är tillbaka från de döda
log-totals = Det står { $count } mot { $total }: { log-side } leder
log-monster-joined = { $word ->
    [copy] { $card } får sällskap av en tvilling
   *[other] { $card } ger sig in i striden
}
log-monster-removed = { $card } försvinner ur striden
log-monster-killed = { $card } dödas
log-monster-ignored = { $player } går förbi { $card }
log-monster-faced = { $player } slåss mot { $card } trots allt
log-transferred = Striden går över från { $other } till { $player }
log-claimed = { $player } utropar seger
log-gave-up = { $player } bestämmer sig för att fly
log-reopened = Striden är öppen igen
log-combat-won = { $word ->
    [no-kill] Striden är över, och { $player } har inte dödat något
   *[other] { $aim ->
        [none] { $player }
       *[other] { $player } och { $other }
    } vinner striden
}
log-combat-lost = { $aim ->
    [none] { $player }
   *[other] { $player } och { $other }
} förlorar striden
log-escaped = { $player } kommer undan { $card }
log-escape-voided = { $player } kommer inte undan trots allt
log-caught = { $player } fångas av { $card }
log-asked = { $player } ber { $aim ->
    [none] alla
   *[other] { $other }
} att hjälpa till { log-terms }
log-volunteered = { $player } erbjuder sig att hjälpa { $other } { log-terms }
log-trade-offered = { $shape ->
    [gift] { $player } vill skänka { $cards } till { $other }
    [request] { $player } ber { $other } om { $on }
   *[both] { $player } vill byta { $cards } mot { $on } med { $other }
}
log-declined = { $some ->
    [1] { $player } tackar nej till gåvan från { $other }
   *[other] { $word ->
        [ask] { $player } vill inte hjälpa { $other }
        [volunteer] { $player } tackar nej till hjälp från { $other }
       *[trade] { $player } tackar nej till att byta med { $other }
    }
}
log-withdrew = { $player } drar tillbaka sitt bud
log-helping = { $player } hjälper { $other } i striden{ $paid ->
    [1] , mot { $price }
   *[0] {""}
}
log-compelled = { $player } tvingas hjälpa { $other }
log-helper-left = { $player } hjälper inte längre till
log-accused-rightly = { $player } avslöjar att { $other } fuskar med { $card }
log-accused-wrongly = { $player } anklagar felaktigt { $other } för fusk med { $card }
log-overruled-level = Värden sätter { $player } på nivå { $total }
log-overruled-total = Värden ger { log-side } { $add }
log-overruled-card = { $aim ->
    [none] Värden tar { $card } från { $player } och kastar kortet
   *[other] Värden flyttar { $card } från { $player } till { $other }
}
