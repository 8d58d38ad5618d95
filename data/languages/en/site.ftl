### The frame of every page. Every page has these.

challenge = Set a word or a code
create = Your own words
lists = Lists
list = Word list
spell = Spell it
teams = Teams
hand-in = Hand in
homework = Homework
print = Print
settings = Settings
stats = Statistics
rules = Rules
contact = Contact
not-found = Page not found
home-title = Decrypt · Crack the five-letter word
title = { $page } · Decrypt
site-links = Site
game-links = Games
music = Music
# Shown on any other language's page, to a browser that prefers this one.
offer = Play in English
no-thanks = No, thanks
ok = OK
cancel = Cancel
# A number of four digits or more: 1,296.
thousands = { $thousands },{ $rest }
# A series: a, b and c.
series-next = { $earlier }, { $next }
series-last = { $earlier } and { $last }

loading = Loading…
music-loading = Music: loading…
music-failed = The music could not be started.
page-failed = This page could not be loaded
progress-safe = Your progress is safe.
reload = Reload
try-again = Try again
play-decrypt = Play Decrypt
unreachable = Check your connection and try again.
timed-out = It took too long to arrive. Check your connection and try again.
missing = The site did not send it. It may have been updated: reload the page.
wrong-answer = Something else answered, such as a Wi-Fi sign-in page. Sign in and try again.
moved = Decrypt has moved to a new address. Statistics takes your progress there.

not-saving = Progress cannot be saved: storage is blocked or full. You can still play.
set-aside = Your save could not be read. It was kept aside, and a new one was started.
part-set-aside = Part of your save could not be read. A copy was kept aside, and the rest is as it was.
newer-save = Your save is from a newer version and is left as it is. You can play, but nothing is saved until you update.
