## A spreadsheet as a file

sheet-unnamed = The sheet
sheet-tab = Cards
sheet-no-header = { $file } has no row with the names of the columns, such as "name", "kind" and "effect".
sheet-no-cards = { $file } has no cards below the names of its columns.
sheet-quotes = { $file }, row { NUMBER($row, useGrouping: 0) }: a cell's quotation marks do not match, or it is far too long.
sheet-workbook-damaged = { $file } cannot be read as an xlsx or ods workbook. Save it as one of those, with no password, or as CSV.
sheet-workbook-huge = { $file } is too big once it is unpacked. Copy the cards into a new workbook, or save it as CSV.
sheet-uncomputed = { $file }: cell { $cell } holds a formula whose result is not stored. Open the workbook in a spreadsheet program and save it, or type the value.
sheet-too-much = The cells hold more than the limit of { $limit } characters.
sheet-too-many-phrases = The effects and Bad Stuff hold more than the limit of { $limit } characters in all.
sheet-xlsx-cell = A cell of "{ $name }" is longer than the { $limit } characters that xlsx allows. Export to CSV.
sheet-needs-column = There is no column "{ $column }".
sheet-column-twice = Two columns are both "{ $column }".
sheet-misspelt-column = There is no column called "{ $heading }". Did you mean "{ $guess }"?
sheet-extra-column = The column "{ $heading }" is not one that cards have, and is left out.
sheet-bare-column = Column { $number } has no name, and is left out.
sheet-long-row = This row has more cells than there are columns. Put a cell that holds the separator in "quotes".
sheet-only-name = "{ $name }" has nothing but a name, and is left out.
sheet-bare-tab = The tab "{ $tab }" has no row with the names of the columns, such as "name" and "kind", and is left out.
sheet-hidden-tab = The tab "{ $tab }" is hidden, and is left out.
sheet-above-header = This row is above the names of the columns, and is left out.

## A row

sheet-this-cell = This cell
sheet-no-name = This card needs a name, with a letter or a digit in it.
sheet-same-name = The card of row { NUMBER($row, useGrouping: 0) } has this name too. Rename one, or give it more copies.
sheet-name-taken = Another card has this name too. Rename one, or give it more copies.
sheet-no-kind = This card needs a kind.
sheet-kinds = { $cause } The kinds are: { $kinds }.
sheet-clash = "{ $pack }" has a different "{ $name }". For more copies of that, fill in only name, kind and copies. To have both, give this one another id. To replace it, put "yes" under "replaces".
sheet-namesake = "{ $pack }" has a different "{ $name }". To mix the two boxes, give this one another id.
sheet-reprints = This adds copies of "{ $name }" from "{ $pack }". For a card of your own, give it another id.
sheet-no-copies = This adds no copies, and takes none out. A row of the kind "remove" takes a card out.
sheet-not-number = "{ $cell }" is not a whole number.
sheet-dotted = "{ $cell }" may be a fraction or thousands. Write it without the dot.
sheet-none-or-one = "{ $cell }" may mean 0, or the usual 1. Write the number, or leave the cell empty for 1.
sheet-not-flag = "{ $cell }" is neither yes nor no.
sheet-formula = The spreadsheet took this cell for a formula, and saved "{ $cell }". Type it again with ' in front.

## Phrases

sheet-long-cell = A cell may hold { $limit } characters of phrases.
sheet-long-phrase = A phrase may have { $limit } words. Put ";" between phrases.
sheet-too-tangled = The phrases up to here take too long to read. Write shorter sentences.
sheet-unknown-phrase = "{ $phrase }" is not understood. Say it in another way, or in shorter sentences.
sheet-unknown-words = "{ $phrase }" is not understood: { $count ->
    [one] the word { $words } is
   *[other] the words { $words } are
} not known. A line that does nothing goes under "flavor".
sheet-guess = { $cause } Did you mean "{ $guess }"?
sheet-two-readings = "{ $phrase }" can be read in two ways: "{ $one }", or "{ $other }". Say each part in a sentence of its own.
sheet-instead-or-extra = Does "{ $phrase }" come on top, or instead? Write "extra" or "instead".
sheet-instead-of-what = It is not clear which part "{ $phrase }" takes the place of. Write "if …, …, otherwise …".
sheet-victim-or-all = Does "{ $phrase }" hit only the victim, or all such players? Begin with "if you are" or with "all".
sheet-whom = It is not clear which player "{ $phrase }" is about. Name the player in each part.
sheet-how-long = For how long does "{ $phrase }" hold? Add "in your next combat", "until your next turn" or "permanently".
sheet-hangs-on-nothing = "{ $phrase }" needs something before or after it that the cell does not say.
sheet-two-moments = The parts of "{ $phrase }" need different moments or targets. For two ways to play the card, put "or" between them.
sheet-figure-differs = "{ $phrase }" differs from a figure in another cell of this card. Empty that cell, or make them agree.
sheet-adds-up = The bonus of { $bonus } and the same number in the effect add up to { $total }. If it is meant once, empty one of them.
sheet-does-nothing = "{ $phrase }" does nothing in the game. Say what happens, and move this to "flavor".
sheet-wrong-kind = "{ $phrase }" does not work on a card of kind "{ $kind }".
sheet-not-bad-stuff = "{ $phrase }" is not something that happens to whoever is caught. Move it to the effect.
sheet-when-monster = When does "{ $phrase }" happen? Move it to the Bad Stuff, or write "before the fight: { $phrase }".
sheet-when-worn = When does "{ $phrase }" happen? Write "once per turn: { $phrase }" or "discard this to { $phrase }".
sheet-said-twice = A cell may have only one "table decides" that stands alone, and a Curse only one end.
sheet-idle-question = Nothing depends on this question. Go on with what happens, like "If so lose 1 level".
sheet-which-deck = From which deck is "{ $phrase }"? Write "Door" or "Treasure".
sheet-story = "{ $phrase }" is taken for flavor, and does nothing in the game.
sheet-headings = Its headings are { $headings }.
sheet-map-columns = Say what each heading is, as in --column "Who=name", or --column "Notes=" for one that cards do not have.
