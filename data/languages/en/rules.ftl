### How to play. The numbers come from the rules themselves.

score-heading = Score and hints
score = Each game's score is a streak: a win adds one, and a loss takes it back to zero. Your best is kept.
stopping = Stopping is free before your first guess, and a loss after it.
hints = A hint shows the solver's next move, without a look at the secret. A win with hints keeps your streak but does not raise it.
challenge-heading = Challenges
challenge = Share sends your round for a friend to beat, and they can send one back.
challenge-ranks = A win beats a loss, a win without hints beats one with them, and then the fewest misses or rows win. Or set a word or a code yourself, as a link or on one device: the point goes to whoever cracks it, or else to you.
more-heading = Good to know
more = More
more-on = More: { $topic }
keys = Type, or tap the keys on screen. Enter starts a round. In Mastermind, Backspace and the arrow keys change a peg, and typing two digits scores the computer's guess.
privacy = Your progress stays in this browser: there is no account and no tracking. The statistics page exports it. After one visit, every game plays offline.
languages = Settings has the language, the keys and a light theme. A letter with a key of its own, such as Ñ or Ä, is a letter of its own.
credits = The English words were chosen from SCOWL, by Kevin Atkinson, and WordNet, from Princeton University. The typeface is Montserrat.
