### The calendar of dailies.

past-dailies = Kalender
any-date = Wähle ein Datum. Nachholen rettet deine Serie nicht, beendet sie aber auch nicht.
earlier = Früher
later = Später
won = { $misses ->
    [one] { $date }: gewonnen mit { $misses } Fehler
   *[other] { $date }: gewonnen mit { $misses } Fehlern
}
hinted = { $misses ->
    [one] { $date }: gewonnen mit { $misses } Fehler und Tipps
   *[other] { $date }: gewonnen mit { $misses } Fehlern und Tipps
}
lost = { $date }: verloren
played = { $date }: gespielt
begun = { $date }: begonnen
unplayed = { $date }: nicht gespielt
late = { $how }, nachgeholt

# The key to the marks.
key-won = gewonnen
key-lost = verloren
key-late = nachgeholt
key-begun = begonnen
key-today = heute
