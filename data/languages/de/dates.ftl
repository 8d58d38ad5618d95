### Dates and the calendar.

date = { $day }. { $month } { $year }
month = { $month } { $year }
# From January, with commas between.
months = Januar,Februar,März,April,Mai,Juni,Juli,August,September,Oktober,November,Dezember
# From Monday, two letters each, with commas between.
weekdays = Mo,Di,Mi,Do,Fr,Sa,So
