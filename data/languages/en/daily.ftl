### The daily word.

name = Daily
about = One five-letter word a day, the same for everyone.

invitation = One word a day, the same for everyone. Pick a letter.
number = #{ $number }
play-today = Play today's
next-in-minutes = Next word in { $minutes } min.
next-in-hours = Next word in { $hours } h { $minutes } min.
word-of = This is the word of { $date }.
late-word-of = The word of { $date }, played late. Your streak is not affected.
late = Late
ask-leave = Play today's first? Yesterday's word waits in the calendar: finish it before midnight to keep your streak of { $streak }.
lapsed = You missed a day, which ended your streak of { $streak }.
not-open = This daily is not open
opens = Daily #{ $number } opens on { $date }.
opens-at-midnight = Daily #{ $number } opens at your midnight, on { $date }.
before-the-first = The dailies began on { $date }.
not-a-date = That is not a date. Write one as year, month and day: 2026-12-25.
played-won = { $misses ->
    [one] You have played Daily #{ $number }: won with { $misses } miss.
   *[other] You have played Daily #{ $number }: won with { $misses } misses.
}
played-hinted = { $misses ->
    [one] You have played Daily #{ $number }: won with { $misses } miss and hints.
   *[other] You have played Daily #{ $number }: won with { $misses } misses and hints.
}
played-lost = You have played Daily #{ $number }: lost.
played = You have played Daily #{ $number }.
ready = Today's word is ready.

rules = One word a day with { $attempts } attempts, the same for everyone on the same date.
rules-streak = Its streak counts wins on consecutive days, and a round begun on its date may be finished on the next. The calendar has every earlier word: a late one neither mends nor breaks the streak.

usage = Play today's word
usage-date = Play an earlier date's word
