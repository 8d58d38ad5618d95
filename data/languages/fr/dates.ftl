### Dates and the calendar.

date = { $day ->
    [1] { $day }er { $month } { $year }
   *[other] { $day } { $month } { $year }
}
month = { $month } { $year }
# From January, with commas between.
months = janvier,février,mars,avril,mai,juin,juillet,août,septembre,octobre,novembre,décembre
# From Monday, two letters each, with commas between.
weekdays = lu,ma,me,je,ve,sa,di
