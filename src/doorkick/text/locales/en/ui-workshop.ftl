### The card workshop in the browser client.

workshop = The card workshop
workshop-enter = Make your own cards
back-to-table = Back to the table
undo = Undo
not-kept = This browser will not keep your cards. Download them before you leave.
pack-name = The name of your pack
pack-unnamed = Our cards

## Before the first card

welcome-title = Put your friends in the dungeon
welcome-text = Turn in-jokes into monsters, curses and loot. Play them here with every rule enforced, or print them for the real table.
welcome-formats = Or drop it on this page: Excel, OpenDocument, CSV or a Doorkick pack, one card to a row.
welcome-new = Make a card
welcome-examples = Start from examples
welcome-starter = Download a starter sheet to fill in

## Files

file-open-first = Open your spreadsheet
file-open = Open a file
file-drop = Drop it here
file-reading = Reading your file…
file-remarks = About your file
file-download = Download
file-format = { $format ->
    [xlsx] Excel sheet
    [csv] CSV sheet
   *[toml] Doorkick pack
}
file-format-use = { $format ->
    [xlsx] To go on in Excel, Numbers, LibreOffice or Google Sheets.
    [csv] Plain text that any spreadsheet opens.
   *[toml] To pass on, or to use with the doorkick command.
}
merge-title = { $count ->
    [one] This file has one card
   *[other] This file has { $count } cards
}
columns-title = What are these columns?
columns-note = Keep it as a note
columns-sample = For example: { $sample }
columns-open = Open the sheet
merge-add = Add
merge-add-means = { $count ->
    [0] You have all of them already.
    [one] Keep your cards, and add the one that is new.
   *[other] Keep your cards, and add the { $count } that are new.
}
merge-updates = { $count ->
    [one] Update your card of the same name ({ $names }). You can undo it.
   *[other] Update your { $count } cards of the same names ({ $names }). You can undo it.
}
merge-replace = Replace
merge-replace-means = { $count ->
    [one] Put them in place of your one card. You can undo it.
   *[other] Put them in place of your { $count } cards. You can undo it.
}
news-opened = { $count ->
    [one] You now have one card.
   *[other] You now have { $count } cards.
}
news-deleted = “{ $name }” is deleted.
news-earlier = Your last upload or deletion can still be taken back.

## The cards on the bench

bench-faulty = { $count ->
    [one] One card needs fixing. Press it to see how.
   *[other] { $count } cards need fixing. Press one to see how.
}
bench-only-faulty = Hide the others
bench-fix = Fix me:
bench-copies = ×{ $count }
bench-more = Show more ({ $count } to go)

## One card

card-new = New card
card-unnamed = Nameless Horror
card-sketch = { $kind ->
    [remove] This card of the base set is taken out of the game.
    [pack] Not a card: it holds settings of the whole pack.
   *[other] { "" }
}
card-edit = Your card
card-seldom = More
card-delete = Delete
card-duplicate = Duplicate
card-done = Done
column = { $column ->
    [name] Name
    [kind] Kind
    [copies] Copies
    [level] Level
    [treasures] Treasures
    [levels] Levels won
    [bonus] Bonus
    [gold] Gold
    [slot] Worn as
    [hands] Held in
    [big] Big
    [only] Only for
    [not] Not for
    [tags] Tags
    [effect] What it does
    [bad-stuff] Bad Stuff
    [flavor] Flavor text
    [plural] Plural
    [id] Id
    [replaces] Replaces another box’s card with this name or id
    [toml] TOML, for what phrases cannot say
   *[other] { $column }
}
column-example = { $column ->
    [copies] 1
    [levels] 1
    [only] Anyone
    [not] Nobody
    [tags] undead, fire
    [effect] Type a phrase, or pick one below
    [bad-stuff] What happens to whoever it catches
    [flavor] A line just for laughs
   *[other] { "" }
}
slot-none = Not worn
hands = { $count ->
    [0] No hands
    [one] { $count } hand
   *[other] { $count } hands
}
phrases-in-english = Write these phrases in English. Each player then reads the card in their own language.
phrase-pick = { $column ->
    [bad-stuff] Add some Bad Stuff…
   *[effect] Add an effect…
}
picture-choose = Choose a picture
picture-find = Find a picture
picture-example = goose, sword, coffee
pictures-found = { $count ->
    [0] No picture matches. Try another English word.
    [one] One picture
   *[other] { $count } pictures
}
pictures-more = Show more

## Playing with them

play-title = Play with these
play-means = { $count ->
    [one] Your card is shuffled in with the base set.
   *[other] Your { $count } cards are shuffled in with the base set.
} The other players need only the table’s link.
left-out = { $count ->
    [one] One card still needs fixing, and is left out.
   *[other] { $count } cards still need fixing, and are left out.
}
play-friends = Make a table for friends
play-bring = Bring them to the table
own-cards = Home-made cards
own-cards-none = Make some, or open a spreadsheet of them.
own-cards-in = { $count ->
    [one] “{ $name }” is in, with one card.
   *[other] “{ $name }” is in, with { $count } different cards.
}
own-cards-see = See them
own-cards-add = Add your own cards
own-cards-change = Workshop
own-cards-remove = Take out

## Printing

print-open = Print
print-amount = { $cards ->
    [one] One poker-size card
   *[other] { $cards } poker-size cards
} on { $sheets ->
    [one] one sheet
   *[other] { $sheets } sheets
}
print-paper = Paper
print-paper-name = { $paper ->
    [letter] US Letter
   *[a4] A4
}
print-batches = Sheets to print now
print-batch = { $first } to { $last }
print-backs = With backs
print-advice = Print at actual size (100%) with no margins, and cut along the marks.
print-advice-duplex = Print at actual size (100%) with no margins, on both sides, flipped on the long edge. Then cut along the marks.
print-now = Print or save as PDF
print-leave = Back to the cards
