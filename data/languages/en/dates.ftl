### Dates and the calendar.

date = { $day } { $month } { $year }
month = { $month } { $year }
# From January, with commas between.
months = January,February,March,April,May,June,July,August,September,October,November,December
# From Monday, two letters each, with commas between.
weekdays = Mo,Tu,We,Th,Fr,Sa,Su
