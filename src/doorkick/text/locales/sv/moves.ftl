### Translated by a language model. No native speaker has checked it.

move-yourself = dig själv
move-anyone = alla
move-side = { $side ->
    [monsters] monstren
   *[players] spelarna
}
move-theirs = { $card } hos { $owner }
move-twin = { $card } till { $monster }
move-placed = { $card } ({ $place ->
    [hand] på handen
   *[play] i spel
})
move-numbered = { $card } nr { $number }
move-copy-with = { $card } (med { $along-nom })
move-copy-placed = { $card } ({ $place ->
    [carried] används inte
   *[equipped] används
})
move-kick = Sparka in dörren
move-fight = Sök bråk
move-loot = Plundra rummet
move-end = Avsluta turen
move-claim = Utropa seger
move-run = Fly
move-pass = { $window ->
    [setup] Klar
   *[other] Passa
}
move-carry = { $kind ->
    [one-shot] Lägg fram till senare
   *[other] Bär utan att använda
}
move-equip = Utrusta
move-swap = Utrusta och ta av det som är i vägen
move-unequip = Ta av
move-discard = Kasta
move-accuse = Anmäl { $card } som fusk
move-show = Visa { $cards } för { $named ->
    [1] { $player }
   *[0] alla
}
move-accept = { $named ->
    [1] Tacka ja till { $player }
   *[0] Tacka ja
}
move-decline = { $named ->
    [1] Tacka nej till { $player }
   *[0] Tacka nej
}
move-withdraw = Dra tillbaka ditt bud
move-become = { $aim ->
    [none] Bli { $trait-bare }
   *[other] Bli { $trait-bare } i stället för { $target-low }
}
move-play-with = Spela tillsammans med { $cards }
move-add-monster = { $aim ->
    [none] Skicka in { $monster } i striden
   *[other] Byt ut { $target } mot { $monster }
}
move-play = { $deed ->
    [monster] Skicka in i striden
    [curse] Förbanna { $target }
    [gain_levels] { $aim ->
        [player] Ge { $target } en nivå
       *[other] Gå upp en nivå
    }
    [kill_monster] Döda { $target }
    [remove_monster] Ta bort { $target }
    [lift_curse] Häv { $target }
    [seize] Ta { $target }
    [cancel] Stoppa { $target }
    [banish] Ta { $target } ur spelet
    [tame] Tämj { $target }
    [clear_room] Ta bort alla monster
    [double] Fördubbla din styrka
    [escape] Kom undan
    [offer_escape] Låt de flyende komma undan
    [void_escape] Stoppa flykten
    [set_roll] Ändra slaget
    [fetch] Leta i kasthögarna
    [transfer] { $aim ->
        [self] Ta över striden
       *[other] Lämna över striden till { $target }
    }
   *[other] { $aim ->
        [none] Spela
        [side] Spela för { $target }
       *[other] Spela på { $target }
    }
}
move-ability = { $aim ->
    [none] Använd { $name }
   *[other] Använd { $name } på { $target }
}
move-offered = { $deed ->
    [escape] { $aimed ->
        [1] Kom undan { $target }
       *[0] Kom undan
    }
    [remove_monster] Ta bort { $target }
    [ignore_monster] Gå förbi { $target }
    [face_monster] Slåss mot { $target } trots allt
    [compel_help] Tvinga { $target } att hjälpa
    [hold] Räck { $target } till { $name }
    [let_go] Ta tillbaka { $target } från { $name }
   *[other] { $aimed ->
        [1] Använd { $name } på { $target }
       *[0] Använd { $name }
    }
}
move-paid = { $move } och kasta { $cards }
move-sell = Sälj { $cards } för { words-levels }
move-doubling = { $move }, med dubbelt för { $card }
move-ask = Be { $player } hjälpa till { $paid ->
    [1] mot { $price }
   *[0] gratis
}
move-volunteer = Erbjud hjälp { $paid ->
    [1] mot { $price }
   *[0] gratis
}
move-picking = { $move } ({ words-picks })
move-trade = { $shape ->
    [gift] Ge { $giving } till { $player }
    [request] Be { $player } om { $taking }
   *[both] Erbjud { $player } { $giving } mot { $taking }
}
move-answer = { $word ->
    [hand] Ett kort på måfå ur handen
    [deck] Dra från leken
    [escape] Fly utan att slå
    [done] Låt dem ligga som de gör
   *[no] Nej tack
}
move-decide = { $word ->
    [keep] Behåll kortet
    [fight] Slåss
    [yes] { $question ->
        [forgo] Avstå
       *[other] Använd
    }
   *[no] { $question ->
        [forgo] Ta skatten
       *[other] Låt bli
    }
}
move-vote = { $word ->
    [yes] Ja
   *[no] Nej
}
move-flee = Slå för att fly från { $monster }
prompt-caused = { $card }: { $prompt }
prompt-why = { $question ->
    [draw] { $card } låter dig dra överst från kasthögen i stället
    [receiver] Kortet går till en spelare med lägst nivå
    [door] Flera kort vändes upp på en gång
    [next-taker] De här spelarna har samma nivå
   *[order] { $card } kan dra överst från kasthögen, så ordningen spelar roll
}
prompt-to-go = { $count ->
    [0] {""}
    [1] {""}
   *[other] {" "}({ $count } kvar)
}
prompt-discard = Välj ett kort att kasta{ prompt-to-go }
prompt-discard-waiting = { $player } väljer vad som ska kastas
prompt-discard-theirs = Välj vad { $about } förlorar{ prompt-to-go }
prompt-discard-theirs-waiting = { $player } väljer vad { $about } förlorar
prompt-destroy = Välj kortet som ska kastas
prompt-destroy-waiting = { $player } väljer ett kort som ska kastas
prompt-pay-gold = { $count ->
    [0] Välj ett föremål att lämna ifrån dig
   *[other] Välj ett föremål att lämna ifrån dig ({ $count } guld kvar att betala)
}
prompt-pay-gold-waiting = { $player } väljer föremål att lämna ifrån sig
prompt-pay-cost = Välj ett kort att kasta som betalning
prompt-pay-cost-waiting = { $player } väljer ett kort att betala med
prompt-take = Välj ett kort att ta från { $about }
prompt-take-waiting = { $player } väljer ett kort att ta från { $about }
prompt-give = Välj ett kort att ge till { $about }
prompt-give-waiting = { $player } väljer ett kort att ge till { $about }
prompt-keep = Välj ett kort att behålla{ prompt-to-go }
prompt-keep-waiting = { $player } väljer ett kort att behålla
prompt-attach = Välj föremålet som kortet ska sitta på
prompt-attach-waiting = { $player } väljer föremålet som kortet ska sitta på
prompt-next-taker = Vem väljer härnäst bland dina kort?
prompt-next-taker-waiting = { $player } bestämmer vem som väljer härnäst
prompt-option = { $sort ->
    [number] Välj ett tal
   *[other] Välj vad som händer
}
prompt-option-waiting = { $player } gör ett val
prompt-pick = Välj en spelare
prompt-pick-waiting = { $player } väljer en spelare
prompt-which = { $fate ->
    [give] Välj ett kort att lämna över
    [discard] Välj ett kort att kasta
    [destroy] Välj ett kort att ta ur spelet
    [order] Välj nästa kort att lägga på leken, uppifrån och ner
   *[take] Välj ett kort att ta
}{ prompt-to-go }
prompt-take-it = Ta { $card }?
prompt-which-waiting = { $player } väljer ett kort
prompt-become = Välj ett kort att sätta i spel
prompt-become-waiting = { $player } väljer vad hen ska bli
prompt-invite = Skicka in ännu ett monster av slaget { $tag } i striden?
prompt-invite-waiting = { $player } får skicka in ett monster i striden
prompt-vote = { $text } Svaret gäller { $about }
prompt-vote-waiting = { $text } { $player } svarar, och det gäller { $about }
prompt-swap-hands = { $sort ->
    [cards] Välj vem du byter kort med
   *[other] Välj vem du byter hand med
}
prompt-swap-hands-waiting = { $sort ->
    [cards] { $player } väljer någon att byta kort med
   *[other] { $player } väljer någon att byta hand med
}
prompt-face = Välj vad tärningen visar
prompt-face-waiting = { $player } väljer vad tärningen visar
prompt-fetch = Välj ett kort ur kasthögarna
prompt-fetch-waiting = { $player } letar i kasthögarna
prompt-draw = Dra från leken, eller använd först en förmåga{ prompt-to-go }
prompt-draw-waiting = { $player } väljer varifrån korten dras
prompt-share = Välj en skatt{ prompt-to-go }
prompt-share-waiting = { $player } väljer en skatt
prompt-loot = Plundra liket: ta ett kort från { $about }
prompt-loot-waiting = { $player } plundrar liket efter { $about }
prompt-flee = Spring för livet!
prompt-flee-waiting = { $player } ska just fly
prompt-compel = Välj vem som måste hjälpa dig
prompt-compel-waiting = { $player } väljer vem som måste hjälpa till
prompt-charity = För många kort: välj { $count } att ge bort
prompt-charity-waiting = { $player } väljer kort att ge som allmosor
prompt-charity-discard = För många kort: välj { $count } att kasta
prompt-charity-discard-waiting = { $player } kastar sina överskottskort
prompt-receiver = Vem får { $subject }?
prompt-receiver-waiting = { $player } väljer vem som får ett kort
prompt-keep-big = För många stora föremål: välj ett att behålla
prompt-keep-big-waiting = { $player } väljer ett stort föremål att behålla
prompt-drop-trait = Du kan inte behålla alla: välj ett kort att kasta
prompt-drop-trait-waiting = { $player } väljer en egenskap att avstå från
prompt-too-many = Du har ett sådant kort för mycket: välj ett att kasta
prompt-too-many-waiting = { $player } har ett kort för mycket i spel och väljer vilket
prompt-fight-or-keep = Ta upp kortet på handen, eller slåss?
prompt-fight-or-keep-waiting = { $player } funderar på att slåss
prompt-use-item = Vill du använda kortet i den här striden?
prompt-use-item-waiting = { $player } funderar på att använda kortet
prompt-close = Välj vad som ska stängas
prompt-close-waiting = { $player } väljer vad som ska stängas
prompt-door = Välj vilket kort som verkar först
prompt-door-waiting = { $player } väljer vilket kort som verkar först
prompt-loot-room = Vill du plundra rummet?
prompt-loot-room-waiting = { $player } får plundra rummet
prompt-forgo = Avstå från { words-treasures } för det som kortet erbjuder?
prompt-forgo-waiting = { $player } funderar på att avstå från skatten
prompt-order = Välj kortet som ska ligga överst i kasthögen
prompt-order-waiting = { $player } ordnar kasthögen
stakes-setup = Bygg din rollfigur: spela de kort du vill börja med
stakes-getting-ready = { $player } får först spela nya kort och byta utrustning
stakes-game = { $players } vinner spelet om ingen ingriper
stakes-claim = { $count ->
    [0] { $player } vinner striden om ingen ingriper
   *[other] { $player } vinner { $gains } om ingen ingriper
}
stakes-run = { $player } måste fly om ingen ingriper
stakes-curse = { $cards } är på väg att drabba { $player }
stakes-levy = { $card } är på väg att ta { $cards } från { $player } och sedan drabba andra
stakes-card = { $player } spelar { $cards }{ $aimed ->
    [1] {" "}på { $target }
   *[0] {""}
}
stakes-drawn = { $player } har dragit { $cards }, och det gäller om ingen ingriper
stakes-spoils = { $player } ska just dra skatten
stakes-yours = { $stakes } Du kan svara med { $cards }
stakes-roll = { $player } har slagit { $total }, och strax gäller slaget
stakes-first-roll = { $player } har slagit { $total } om vem som börjar
stakes-escape = { $escaping ->
    [1] { $player } kommer undan { $cards } om ingen ingriper
   *[0] { $player } fångas av { $cards } om ingen ingriper
}
stakes-rolled = Slaget blev { $total }: { $stakes }
stakes-turn-end = { $player } avslutar sin tur
