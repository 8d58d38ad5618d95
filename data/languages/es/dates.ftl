### Dates and the calendar.

date = { $day } de { $month } de { $year }
month = { $month } de { $year }
# From January, with commas between.
months = enero,febrero,marzo,abril,mayo,junio,julio,agosto,septiembre,octubre,noviembre,diciembre
# From Monday, two letters each, with commas between.
weekdays = Lu,Ma,Mi,Ju,Vi,Sá,Do
