### Translated by a language model. No native speaker has checked it.

in-force = Gäller alla
goal = Mål: nivå { $level }
fuse = { $deck ->
    [seal] Sigill { $open } av { $last }
   *[other] { $name }: { $open } av { $last }
}
banished = Ute ur spelet
tamed = Tämjt
tamed-rules = Det tjänar som riddjur. Inget annat på kortet räknas.
attached-card = { $card }, med { $host }
seat-hand-other = Har också { $count ->
    [one] ett
   *[other] { $count }
} kort av typen { $deck }.
expansions = Expansioner
epic = Episkt: tio nivåer till, med nya krafter och två dörrar per tur från nivå 10
set = Låda
set-name = { $pack ->
    [base] Grundspelet
    [wilds] Vildmarken
    [rift] Revan
   *[other] { $pack }
}
