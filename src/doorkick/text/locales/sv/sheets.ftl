### Translated by a language model. No native speaker has checked it.

sheet-unnamed = Kalkylarket
sheet-tab = Kort
sheet-no-header = { $file } saknar en rad med kolumnernas namn, som "name", "kind" och "effect".
sheet-no-cards = { $file } har inga kort under kolumnernas namn.
sheet-quotes = { $file }, rad { NUMBER($row, useGrouping: 0) }: citattecknen i en cell går inte ihop, eller så är den alldeles för lång.
sheet-workbook-damaged = { $file } går inte att läsa som xlsx eller ods. Spara filen i något av de formaten, utan lösenord, eller som CSV.
sheet-workbook-huge = { $file } blir för stor när den packas upp. Kopiera korten till en ny arbetsbok, eller spara som CSV.
sheet-uncomputed = { $file }: cellen { $cell } har en formel vars resultat inte är sparat. Öppna arbetsboken i ett kalkylprogram och spara den, eller skriv in värdet.
sheet-too-much = Cellerna innehåller mer än gränsen på { $limit } tecken.
sheet-too-many-phrases = Effekter och elände innehåller sammanlagt mer än gränsen på { $limit } tecken.
sheet-xlsx-cell = En cell för ”{ $name }” är längre än de { $limit } tecken som xlsx tillåter. Exportera till CSV.
sheet-needs-column = Kolumnen ”{ $column }” saknas.
sheet-column-twice = Två kolumner heter ”{ $column }”.
sheet-misspelt-column = Ingen kolumn ska heta ”{ $heading }”. Menade du ”{ $guess }”?
sheet-extra-column = Kort har ingen kolumn ”{ $heading }”, så den hoppas över.
sheet-bare-column = Kolumn { $number } saknar namn och hoppas över.
sheet-long-row = Raden har fler celler än det finns kolumner. Sätt "citattecken" runt en cell som innehåller avgränsaren.
sheet-only-name = ”{ $name }” har inget annat än ett namn och hoppas över.
sheet-bare-tab = Fliken ”{ $tab }” saknar en rad med kolumnernas namn, som "name" och "kind", och hoppas över.
sheet-hidden-tab = Fliken ”{ $tab }” är dold och hoppas över.
sheet-above-header = Raden står ovanför kolumnernas namn och hoppas över.
sheet-this-cell = Den här cellen
sheet-no-name = Kortet behöver ett namn med minst en bokstav eller siffra.
sheet-same-name = Kortet på rad { NUMBER($row, useGrouping: 0) } heter likadant. Byt namn på det ena, eller ge det fler exemplar.
sheet-name-taken = Ett annat kort heter likadant. Byt namn på det ena, eller ge det fler exemplar.
sheet-no-kind = Kortet behöver en typ.
sheet-kinds = { $cause } Typerna är: { $kinds }.
sheet-clash = ”{ $pack }” har ett annat ”{ $name }”. Fyll bara i namn, typ och antal för fler exemplar av det. Ge det här ett annat id för att få båda. Skriv ”yes” under ”replaces” för att ersätta det.
sheet-namesake = ”{ $pack }” har ett annat ”{ $name }”. Ge det här ett annat id om lådorna ska kunna blandas.
sheet-reprints = Det här lägger till exemplar av ”{ $name }” från ”{ $pack }”. Ge det ett annat id om det är ett eget kort.
sheet-no-copies = Det här varken lägger till eller tar bort exemplar. En rad av typen ”remove” tar bort ett kort.
sheet-not-number = ”{ $cell }” är inget heltal.
sheet-dotted = ”{ $cell }” kan vara decimaler eller tusental. Skriv det utan punkt.
sheet-none-or-one = ”{ $cell }” kan betyda 0 eller det vanliga 1. Skriv talet, eller lämna cellen tom för 1.
sheet-not-flag = ”{ $cell }” är varken "yes" eller "no".
sheet-formula = Kalkylprogrammet tog cellen för en formel och sparade ”{ $cell }”. Skriv den igen med ' framför.
sheet-long-cell = En cell får innehålla { $limit } tecken fraser.
sheet-long-phrase = En fras får ha { $limit } ord. Sätt ";" mellan fraserna.
sheet-wrong-kind = ”{ $phrase }” fungerar inte på ett kort av typen ”{ $kind }”.
sheet-not-bad-stuff = ”{ $phrase }” är inget som drabbar den som blir fångad. Flytta det till effekten.
sheet-when-monster = När händer ”{ $phrase }”? Flytta det till eländet, eller skriv "before the fight: { $phrase }".
sheet-when-worn = När händer ”{ $phrase }”? Skriv "once per turn: { $phrase }" eller "discard this to { $phrase }".
sheet-idle-question = Inget beror på den här frågan. Fortsätt med vad som händer, som "If so lose 1 level".
sheet-too-tangled = Fraserna fram till hit tar för lång tid att läsa. Skriv kortare meningar.
sheet-unknown-phrase = ”{ $phrase }” går inte att förstå. Säg det på ett annat sätt, eller i kortare meningar.
sheet-unknown-words = ”{ $phrase }” går inte att förstå: { $count ->
    [one] ordet { $words } är okänt
   *[other] orden { $words } är okända
}. En rad som inte gör något hör hemma under ”flavor”.
sheet-guess = { $cause } Menade du ”{ $guess }”?
sheet-two-readings = ”{ $phrase }” kan läsas på två sätt: ”{ $one }”, eller ”{ $other }”. Ge varje del en egen mening.
sheet-instead-or-extra = Kommer ”{ $phrase }” ovanpå, eller i stället? Skriv ”extra” eller ”instead”.
sheet-instead-of-what = Det är oklart vilken del ”{ $phrase }” ersätter. Skriv ”if …, …, otherwise …”.
sheet-victim-or-all = Drabbar ”{ $phrase }” bara offret, eller alla sådana spelare? Börja med ”if you are” eller med ”all”.
sheet-whom = Det är oklart vilken spelare ”{ $phrase }” gäller. Nämn spelaren i varje del.
sheet-how-long = Hur länge gäller ”{ $phrase }”? Lägg till ”in your next combat”, ”until your next turn” eller ”permanently”.
sheet-hangs-on-nothing = ”{ $phrase }” behöver något före eller efter sig som cellen inte säger.
sheet-two-moments = Delarna i ”{ $phrase }” kräver olika tillfällen eller mål. Sätt ”or” mellan dem för två sätt att spela kortet.
sheet-figure-differs = ”{ $phrase }” skiljer sig från ett tal i en annan av kortets celler. Töm den cellen, eller låt dem stämma överens.
sheet-adds-up = Bonusen { $bonus } och samma tal i effekten blir tillsammans { $total }. Töm det ena om det bara ska räknas en gång.
sheet-does-nothing = ”{ $phrase }” gör ingenting i spelet. Säg vad som händer, och flytta detta till ”flavor”.
sheet-said-twice = En cell får bara ha ett fristående ”table decides”, och en förbannelse bara ett slut.
sheet-which-deck = Vilken lek gäller ”{ $phrase }”? Skriv ”Door” eller ”Treasure”.
sheet-story = ”{ $phrase }” tas för stämningstext, och gör ingenting i spelet.
sheet-headings = Rubrikerna är { $headings }.
sheet-map-columns = Ange vad varje rubrik är, som i --column "Vem=name", eller --column "Anteckningar=" för en som kort inte har.
