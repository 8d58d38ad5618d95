### What the build writes into the pages: descriptions, and what is said when the app cannot run.

about-app = A small code-breaking arcade.
about-challenge = Set a secret word or code for a friend: send it as a link, or hand over the phone.
about-spell = Hear each word of a list, spell it, and have it marked letter by letter.
about-teams = Play a word list in teams on one screen.
about-hand-in = Send your teacher how a word list went.
about-homework = A pupil's result, for the teacher's table. It is kept on the teacher's device alone.
about-print = Print a word list as QR slips, a practice sheet and an answer key.
about-create = Turn a word list into Hangman or a spelling practice, as a link and a QR code. No account needed.
about-lists = Your word lists, kept on your own device: play, edit and share them.
about-list = Play a list of words as Hangman, or practise spelling them.
about-settings = Choose Decrypt's language, keys and theme.
about-stats = Your streaks, results and dailies, kept on your own device.
about-rules = How to play Decrypt, the daily word, Hangman and Mastermind.
about-contact = Write to the owner of this site.
about-not-found = There is no page at this address.

loading = Loading Decrypt…
no-script = Decrypt needs JavaScript to play. Switch it on and reload.
no-wasm = Decrypt needs WebAssembly, which this browser lacks or has switched off.
too-old = This browser is too old for Decrypt, which needs Safari 16, Chrome 105, Firefox 121 or later.
not-loaded = Decrypt could not be loaded. Check your connection and reload.
slow = Decrypt is taking a long time to load. Wait, or check your connection and reload.
panicked = Something went wrong. Your progress is saved: reload to go on.
