### The teacher's results.

paste = Paste hand-in links, or any text that holds them
how = Pupils press Hand in at the end of a list, and send you the link. Open each link, or paste them all here.
own-report = A result is the pupil's own report, and can be forged. Names and results are kept only in this browser, and in your exports.
back-up = A browser can clear what it stores. To keep these results safe, press Export in Statistics.
added = { $count ->
    [0] Nothing new.
    [one] { $count } result added.
   *[other] { $count } results added.
}
repeated = { $count ->
    [one] { $count } was here already, and counts once.
   *[other] { $count } were here already, and count once.
}
nameless = { $count ->
    [one] { $count } result has no name, and was not added. Ask the pupil to type their name and send the link that appears.
   *[other] { $count } results have no name, and were not added. Ask the pupils to type their names and send the links that appear.
}
damaged = { $count ->
    [one] { $count } link was cut off or changed: ask for it again.
   *[other] { $count } links were cut off or changed: ask for them again.
}
newer = { $count ->
    [one] { $count } link needs a newer version of Decrypt.
   *[other] { $count } links need a newer version of Decrypt.
}
lists-found = { $count ->
    [one] The link to a list was found too.
   *[other] Links to { $count } lists were found too.
}
none-found = There is no hand-in link in that text.
own-result = It was made on this device. If it is yours, send the link to your teacher.
too-long = That is over { $megabytes } MB. Paste it in parts.
full = Storage is full or blocked, so these results were not kept. Delete an old list's results, then try again.

which = Results for
name = { $list } ({ $activity })
name-and-date = { $name }, { $when }
name-and-pupils = { $pupils ->
    [one] { $name }: { $pupils } pupil
   *[other] { $name }: { $pupils } pupils
}
pupil = Pupil
no-name = No name
namesake = { $name } ({ $number })
later-go = { $name }, attempt { $number }
outdated = { $name } *
score = Right
score-of = { $right }/{ $asked }
word-number = Word { $number }
missed-by = Missed by
right = Right first time
misses = { $count ->
    [one] Missed { $count } time
   *[other] Missed { $count } times
}
not-asked = Not asked

key = ✓ was right first time, and a number counts the misses. The hardest words come first.
about-attempts = Every attempt is shown. Only a pupil's first counts towards the hardest words.
about-namesakes = { $names } came from more than one device, so each has a row: two pupils with one name, or one pupil on two devices.
about-shared = { $names } handed in the very same attempt, from one device.
about-outdated = * This was for other words than the list has now. A dash is a word that was not in the pupil's list.
about-unknown = This list is not on this device, or was edited elsewhere, so its words are numbered. Paste the link that the pupils used, and the words will show.
about-deleted = This list is not among your lists.

follow-up = { $count ->
    [one] New list of the hardest word
   *[other] New list of the { $count } hardest words
}
follow-up-name = { $list }: hardest words
download = Download CSV
delete = Delete
ask-delete = Delete every result for { $name }? This cannot be undone.
remove = Remove the result of { $pupil }
ask-remove = Remove the result of { $pupil }? Its link would bring it back.

# What spreadsheets in this language expect between cells.
csv-separator = ,
csv-attempt = Attempt
csv-asked = Words asked
csv-misses = { $word } (misses)
file-name = { $list } results
