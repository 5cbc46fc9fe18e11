### Dragging, gear, gifts, and the question before a costly move.

doubt-title = Are you sure?
doubt-back = Think again
doubt-anyway = Do it anyway
best-gear = { $gain ->
    [0] Best gear
   *[other] Best gear +{ $gain }
}
also-equips = Also { $cards }.
best-gear-takes-off = Takes off { $cards }
offer-is-gift = { $name } offers you a gift.
offer-wants-gift = { $name } asks you for a gift, and gives nothing in return.
gift-out = Your gift is with { $names }.
ask-gift = Ask for a gift
drop-choose = Choose how…
