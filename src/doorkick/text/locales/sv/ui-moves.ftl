### Translated by a language model. No native speaker has checked it.

doubt-title = Är du säker?
doubt-back = Tänk om
doubt-anyway = Gör det ändå
best-gear = { $gain ->
    [0] Rusta bäst
   *[other] Rusta bäst +{ $gain }
}
also-equips = Dessutom { $cards }.
best-gear-takes-off = Tar av { $cards }
offer-is-gift = { $name } vill ge dig en gåva.
offer-wants-gift = { $name } ber dig om en gåva och ger inget tillbaka.
gift-out = Din gåva väntar hos { $names }.
ask-gift = Be om en gåva
drop-choose = Välj hur…
