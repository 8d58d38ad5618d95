### How to play. The numbers come from the rules themselves.

score-heading = Punkte und Tipps
score = In jedem Spiel sind die Punkte deine Serie: Ein Sieg bringt einen Punkt, eine Niederlage setzt sie auf null. Dein Rekord bleibt.
stopping = Vor dem ersten Zug kostet Aufhören nichts, danach zählt es als Niederlage.
hints = Ein Tipp zeigt den nächsten Zug des Computers, der die Lösung dabei nicht kennt. Bei einem Sieg mit Tipps bleibt deine Serie bestehen, wächst aber nicht.
challenge-heading = Duelle
challenge = Mit „Teilen“ forderst du andere heraus, deine Runde zu schlagen, und sie können eine Revanche schicken.
challenge-ranks = Ein Sieg schlägt eine Niederlage, ein Sieg ohne Tipps einen mit Tipps, danach entscheiden weniger Fehler oder Reihen. Oder wähle selbst ein Wort oder einen Code, per Link oder an einem Gerät: Wer das Rätsel knackt, bekommt den Punkt, sonst geht er an dich.
more-heading = Gut zu wissen
more = Mehr
more-on = Mehr: { $topic }
keys = Nimm die Tastatur oder die Tasten auf dem Bildschirm. Enter startet eine Runde. In Mastermind änderst du Stifte mit Rücktaste und Pfeiltasten und wertest den Zug des Computers mit zwei Ziffern.
privacy = Dein Spielstand bleibt in diesem Browser: Es gibt kein Konto und kein Tracking. Unter „Statistik“ kannst du ihn exportieren. Nach einem Besuch laufen alle Spiele auch offline.
languages = Unter „Optionen“ findest du Sprache, Tasten und ein helles Design. Was eine eigene Taste hat, etwa Ä, Ö, Ü oder ß, ist ein eigener Buchstabe.
credits = Die englischen Wörter stammen aus SCOWL von Kevin Atkinson und aus WordNet der Princeton University. Die Schrift ist Montserrat.
