### Translated by a language model. No native speaker has checked it.

workshop = Kortverkstaden
workshop-enter = Gör egna kort
back-to-table = Tillbaka till bordet
undo = Ångra
not-kept = Webbläsaren sparar inte dina kort. Ladda ner dem innan du går.
pack-name = Paketets namn
pack-unnamed = Våra kort
welcome-title = Sätt dina vänner i grottan
welcome-text = Gör monster, förbannelser och skatter av era internskämt. Spela med dem här, där alla regler följs, eller skriv ut dem till det riktiga bordet.
welcome-formats = Eller släpp filen på sidan: Excel, OpenDocument, CSV eller ett Doorkick-paket, med ett kort per rad.
welcome-new = Gör ett kort
welcome-examples = Utgå från exempel
welcome-starter = Ladda ner en mall att fylla i
file-open-first = Öppna ditt kalkylark
file-open = Öppna en fil
file-drop = Släpp den här
file-reading = Läser din fil…
file-remarks = Om din fil
file-download = Ladda ner
file-format = { $format ->
    [xlsx] Excel-ark
    [csv] CSV-ark
   *[toml] Doorkick-paket
}
file-format-use = { $format ->
    [xlsx] För att fortsätta i Excel, Numbers, LibreOffice eller Google Kalkylark.
    [csv] Ren text som alla kalkylprogram öppnar.
   *[toml] För att ge vidare, eller använda med kommandot doorkick.
}
merge-title = { $count ->
    [one] Filen har ett kort
   *[other] Filen har { $count } kort
}
columns-title = Vad är de här kolumnerna?
columns-note = Behåll som anteckning
columns-sample = Till exempel: { $sample }
columns-open = Öppna bladet
merge-add = Lägg till
merge-add-means = { $count ->
    [0] Du har redan allihop.
    [one] Behåll dina kort och lägg till det som är nytt.
   *[other] Behåll dina kort och lägg till de { $count } som är nya.
}
merge-updates = { $count ->
    [one] Uppdatera ditt kort med samma namn ({ $names }). Det går att ångra.
   *[other] Uppdatera dina { $count } kort med samma namn ({ $names }). Det går att ångra.
}
merge-replace = Ersätt
merge-replace-means = { $count ->
    [one] Låt dem ersätta ditt enda kort. Det går att ångra.
   *[other] Låt dem ersätta dina { $count } kort. Det går att ångra.
}
news-opened = { $count ->
    [one] Nu har du ett kort.
   *[other] Nu har du { $count } kort.
}
news-deleted = ”{ $name }” har tagits bort.
news-earlier = Din senaste uppladdning eller borttagning går fortfarande att ångra.
bench-faulty = { $count ->
    [one] Ett kort behöver rättas. Tryck på det för att se hur.
   *[other] { $count } kort behöver rättas. Tryck på ett för att se hur.
}
bench-only-faulty = Dölj de andra
bench-fix = Rätta mig:
bench-copies = ×{ $count }
bench-more = Visa fler ({ $count } kvar)
card-new = Nytt kort
card-unnamed = Namnlös fasa
card-sketch = { $kind ->
    [remove] Det här kortet ur grundspelet tas ur spelet.
    [pack] Inget kort: här står inställningar för hela paketet.
   *[other] { "" }
}
card-edit = Ditt kort
card-seldom = Mer
card-delete = Ta bort
card-duplicate = Kopiera
card-done = Klar
column = { $column ->
    [name] Namn
    [kind] Typ
    [copies] Antal
    [level] Nivå
    [treasures] Skatter
    [levels] Ger nivåer
    [bonus] Bonus
    [gold] Guld
    [slot] Bärs som
    [hands] Hålls i
    [big] Stort
    [only] Bara för
    [not] Inte för
    [tags] Etiketter
    [effect] Vad det gör
    [bad-stuff] Elände
    [flavor] Stämningstext
    [plural] Plural
    [id] Id
    [replaces] Ersätter en annan lådas kort med samma namn eller id
    [toml] TOML, för det som fraserna inte kan säga
   *[other] { $column }
}
column-example = { $column ->
    [copies] 1
    [levels] 1
    [only] Vem som helst
    [not] Ingen
    [tags] undead, fire
    [effect] Skriv en fras, eller välj en nedan
    [bad-stuff] Vad som händer den som blir fångad
    [flavor] En rad bara för skojs skull
   *[other] { "" }
}
slot-none = Inget plagg
hands = { $count ->
    [0] Ingen hand
    [one] { $count } hand
   *[other] { $count } händer
}
phrases-in-english = Skriv fraserna på engelska. Varje spelare läser sedan kortet på sitt eget språk.
phrase-pick = { $column ->
    [bad-stuff] Lägg till lite elände…
   *[effect] Lägg till en effekt…
}
picture-choose = Välj en bild
picture-find = Sök en bild (på engelska)
picture-example = goose, sword, coffee
pictures-found = { $count ->
    [0] Ingen bild passar. Pröva ett annat engelskt ord.
    [one] En bild
   *[other] { $count } bilder
}
pictures-more = Visa fler
play-title = Spela med dem
play-means = { $count ->
    [one] Ditt kort blandas in i grundspelet.
   *[other] Dina { $count } kort blandas in i grundspelet.
} De andra spelarna behöver bara bordets länk.
left-out = { $count ->
    [one] Ett kort behöver fortfarande rättas och kommer inte med.
   *[other] { $count } kort behöver fortfarande rättas och kommer inte med.
}
play-friends = Skapa ett bord för vänner
play-bring = Ta med dem till bordet
own-cards = Egna kort
own-cards-none = Gör några, eller öppna ett kalkylark med kort.
own-cards-in = { $count ->
    [one] ”{ $name }” är med, med ett kort.
   *[other] ”{ $name }” är med, med { $count } olika kort.
}
own-cards-see = Visa dem
own-cards-add = Lägg till egna kort
own-cards-change = Verkstaden
own-cards-remove = Ta bort
print-open = Skriv ut
print-amount = { $cards ->
    [one] Ett kort
   *[other] { $cards } kort
} i pokerstorlek på { $sheets ->
    [one] ett ark
   *[other] { $sheets } ark
}
print-paper = Papper
print-paper-name = { $paper ->
    [letter] US Letter
   *[a4] A4
}
print-batches = Ark att skriva ut nu
print-batch = { $first }–{ $last }
print-backs = Med baksidor
print-advice = Skriv ut i verklig storlek (100 %) utan marginaler, och klipp längs markeringarna.
print-advice-duplex = Skriv ut i verklig storlek (100 %) utan marginaler, dubbelsidigt och vänt längs långsidan. Klipp sedan längs markeringarna.
print-now = Skriv ut eller spara som PDF
print-leave = Tillbaka till korten
