### Puzzles and lists that come as links.

broken = This link does not work
damaged = This link was cut off or changed on its way. Ask for it again, and copy all of it.
newer = This link needs a newer version of Decrypt. Update and open it again. If that fails, ask for it again.
word = Word
place = { $number }/{ $total }
skip = Skip
restart-list = Restart list
ask-restart = Start this list again from its first word?
start-again = Start again
next-word = Play next word
missed-words = Play missed words
found = { $total ->
    [one] You found { $found } of { $total } word.
   *[other] You found { $found } of { $total } words.
}
missed = Missed: { $words }.
found-since = You have found them all since.
still-missed = Still to find: { $words }.
qr-code = QR code
clue = Clue
not-a-list = That link is not to a list.
needs-list = This page is for a list of words. Open a list's link, or choose one of yours.
result-not-kept = Storage is full or blocked, so this result was not kept. Hand it in before you play again.
