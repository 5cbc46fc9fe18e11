### Translated by a language model. No native speaker has checked it.

counter-title = Räknare
counter-enter = Räkna vid ett riktigt bord
counter-welcome = Spelar ni med riktiga kort? Håll reda på allas nivå och utrustning här, med vilken Munchkin-låda som helst.
counter-menu = Meny
counter-undo = Ångra
counter-die = Tärning
counter-roll = Slå igen
counter-combat = Strid
counter-not-kept = Webbläsaren vägrar spara ställningen, så den försvinner om du stänger sidan.
counter-add-player = Lägg till en spelare
counter-add-me = Lägg till dig själv
counter-who = Tryck på ditt namn, eller lägg till dig själv.
counter-name = Namn
counter-sex = Kön
counter-race = Ras
counter-class = Klass
counter-human = Människa
counter-traits = { $race } · { $class }
counter-level = Nivå
counter-gear = Prylar
counter-strength = Styrka
counter-edit = Ändra { $name }
counter-lose-gear = Förlora alla prylar
counter-remove-player = Ta bort
counter-winners = { $names } vinner spelet!
counter-fighter = Kämpe
counter-helper = Hjälpare
counter-no-helper = Ingen
counter-option = { $name } ({ $strength })
counter-modifiers = Bonus
counter-wins-ties = Vinner vid lika, som en krigare
counter-helper-climbs = Hjälparen går också upp, som en alv
counter-monster = Monster { $number }
counter-pick-monster = Slå upp ett monster
counter-find-monster = Monstrets namn
counter-no-monster = Inget känt monster heter så. Stäng det här och ställ in siffrorna själv.
counter-monster-level = Nivå { $level }
counter-add-monster = Lägg till ett monster
counter-remove-monster = Ta bort monstret
counter-reward = Ger { $levels ->
    [one] { $levels } nivå
   *[other] { $levels } nivåer
} och { $treasures ->
    [one] { $treasures } skatt
   *[other] { $treasures } skatter
}
counter-levels = Nivåer
counter-treasures = Skatter
counter-would-win = Om striden vinns så vinner { $names } spelet!
counter-take-win = { $levels ->
    [0] Vinn
    [one] Vinn { $levels } nivå
   *[other] Vinn { $levels } nivåer
}
counter-end-combat = Avsluta striden
counter-goal = Vinstnivå
counter-new-game = Nytt spel, samma spelare
counter-ready-offline = Räknaren fungerar nu utan uppkoppling.
counter-open-room = Dela med andra telefoner
counter-room-about = I ett rum räknar var och en på sin egen telefon, och alla ser det.
counter-back-to-room = Tillbaka till ditt senaste rum
counter-room-link = Rummets länk
counter-room-qr = Rummets länk som QR-kod
counter-room-scan = Låt de andra skanna det här, eller skicka länken till dem.
counter-go-alone = Fortsätt med bara den här telefonen
counter-yours = På den här telefonen
counter-kept-elsewhere = En annan telefon räknar åt { $name }.
counter-take-over = Räkna åt { $name } här
