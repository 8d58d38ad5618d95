### The shelf of lists, and sharing one.

new-list = New list
none-yet = Every list that you make, or play from a link, is kept here, on this device.
paste = Or paste a list's link
untitled = Untitled list
words = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
from-a-link = { $words }, from a link or a file
starting = { $words }: { $first }…
saved = { $summary } · saved { $when }
version = Version { $number } of { $count }. This list was changed in more than one place, so each version is kept. Delete any that you do not need, on each device.
play = Play
play-here = Play it here:
edit = Edit
duplicate = Duplicate
delete = Delete
undo = Undo
undo-edit = Undo the last edit
edit-undone = The list is as it was before the last edit. Undo again to get that edit back.
deleted = “{ $name }” was deleted.
copy-name = { $name } ({ $number })
part-name = { $name } { $number }/{ $total }
ask-edit = Editing shows all the answers. Go on?
full = Storage is full or blocked, so this was not kept. Links still work. Delete a list to make room.

activity = Activity
link-starts = Whoever opens the link plays this:
language = Language
other-language = Another
lock = A lock, no gallows
capitals = Capitals count

suggest = Suggest my settings
about-suggesting = The link opens with your language, keys, theme and letters. It changes nobody's own.
link = Link
copy-link = Copy the link
show-qr-code = Show the QR code
qr-code = QR code of the link
no-qr-code = This link is too long for a QR code. Share the link, or split the list.
save-picture = Save as a picture
close = Close
long-link = This link has { $length } characters. Classroom and chat apps may cut one of over { $most }.
split = Split the list
save-file = Save as a file
# A file's name, where the list has none.
file-name = words
