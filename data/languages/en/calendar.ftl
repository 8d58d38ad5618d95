### The calendar of dailies.

past-dailies = Past dailies
any-date = Play any date. A late one neither mends nor breaks your streak.
earlier = Earlier
later = Later
won = { $misses ->
    [one] { $date }: won with { $misses } miss
   *[other] { $date }: won with { $misses } misses
}
hinted = { $misses ->
    [one] { $date }: won with { $misses } miss and hints
   *[other] { $date }: won with { $misses } misses and hints
}
lost = { $date }: lost
played = { $date }: played
begun = { $date }: unfinished
unplayed = { $date }: not played
late = { $how }, late

# The key to the marks.
key-won = won
key-lost = lost
key-late = late
key-begun = unfinished
key-today = today
