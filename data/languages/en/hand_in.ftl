### Handing a result in.

name = Name
first-name = Your first name
name-first = Type your name to get your link.
result = { $total ->
    [one] { $right } of { $total } word right first time.
   *[other] { $right } of { $total } words right first time.
}
which = Which go?
go = Go { $number }, { $activity }: { $right } of { $total }
finished = Finished: { $when }
send = Send this link to your teacher, or show them the code.
own-report = The link holds your name and how each word went. It is your own report, and could be forged. Nothing is sent until you send it.
not-a-result = That link holds no result to hand in.
back = Back
