### Translated by a language model. No native speaker has checked it.

room-unknown = Rummet finns inte. Det kan ha tagits bort.
room-damaged = Rummet är skadat och går inte att öppna.
room-not-your-row = En annan telefon räknar åt { $name }.
room-stale = Någon annan hann ändra i rummet före dig.
room-watching = Du tittar bara på i det här rummet.
room-same-ids = Varje spelare och varje monster behöver ett eget id.
room-unknown-fighter = Kämpen och hjälparen måste vara två olika spelare i rummet.
room-full = Rummet har nått gränsen för antal telefoner ({ $limit }). Du kommer in när någon går.
