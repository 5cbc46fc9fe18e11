### The counter, for a group that plays with a real box. It is used on narrow phones: keep buttons short.

counter-title = Counter
counter-enter = Count for a real table
counter-welcome = Playing with real cards? Keep everyone’s level and gear here, for any Munchkin set.
counter-menu = Menu
counter-undo = Undo
# The button that rolls the die, and the title above it.
counter-die = Roll
counter-roll = Roll again
counter-combat = Combat
counter-not-kept = This browser refuses to store the count, so it is lost if you close the page.

## Players

counter-add-player = Add a player
counter-add-me = Add yourself
counter-who = Tap your name, or add yourself.
counter-name = Name
counter-sex = Sex
counter-race = Race
counter-class = Class
counter-human = Human
counter-traits = { $race } · { $class }
counter-level = Level
counter-gear = Gear
counter-strength = Strength
counter-edit = Edit { $name }
counter-lose-gear = Lose all gear
counter-remove-player = Remove
counter-winners = { $count ->
    [one] { $names } wins the game!
   *[other] { $names } win the game!
}

## Combat

counter-fighter = Fighter
counter-helper = Helper
counter-no-helper = Nobody
counter-option = { $name } ({ $strength })
counter-modifiers = Modifiers
counter-wins-ties = Wins a tie, as a Warrior does
counter-helper-climbs = The helper goes up too, as an Elf does
counter-monster = Monster { $number }
counter-pick-monster = Look up a monster
counter-find-monster = The monster’s name
counter-no-monster = No known monster has that name. Close this, and set its numbers yourself.
counter-monster-level = Level { $level }
counter-add-monster = Add a monster
counter-remove-monster = Remove this monster
counter-reward = Worth { $levels ->
    [one] { $levels } level
   *[other] { $levels } levels
} and { $treasures ->
    [one] { $treasures } Treasure
   *[other] { $treasures } Treasures
}
counter-levels = Levels
counter-treasures = Treasures
counter-would-win = { $count ->
    [one] If this fight is won, { $names } wins the game!
   *[other] If this fight is won, { $names } win the game!
}
counter-take-win = { $levels ->
    [0] Win
    [one] Win { $levels } level
   *[other] Win { $levels } levels
}
counter-end-combat = End combat

## The menu

counter-goal = Winning level
counter-new-game = New game, same players
counter-ready-offline = This counter now works without a connection.
counter-open-room = Share with other phones
counter-room-about = In a room, each player counts on their own phone, and everyone sees it.
counter-back-to-room = Back to your last room
counter-room-link = The room’s link
counter-room-qr = The room’s link as a QR code
counter-room-scan = Let the others scan this, or send them the link.
counter-go-alone = Carry on with this phone alone

## Rooms

counter-yours = On this phone
counter-kept-elsewhere = Another phone counts for { $name }.
counter-take-over = Count for { $name } here
