### The contact form.

to-service = Schreib der Person, die diese Website betreibt.
to-mail = „Senden“ öffnet deine Mail-App mit der fertigen Nachricht.
to-issue = „Senden“ öffnet ein öffentliches GitHub-Issue mit deiner Nachricht, aber ohne deine Adresse.
to-nowhere = Für diese Website ist kein Ziel für Nachrichten eingerichtet. Du kannst deine daher nur kopieren.
limits = Fülle alle drei Felder aus. Die Nachricht darf höchstens { $most } Zeichen haben.
name = Name
email = E-Mail
message = Nachricht
send = Senden
name-missing = Gib deinen Namen ein.
email-missing = Gib deine E-Mail-Adresse ein.
message-missing = Gib deine Nachricht ein.
name-too-long = Kürze deinen Namen auf { $most } Zeichen.
email-too-long = Kürze deine E-Mail-Adresse auf { $most } Zeichen.
message-too-long = Kürze deine Nachricht auf { $most } Zeichen.
not-an-email = Gib eine E-Mail-Adresse wie name@example.com ein.

sending = Sendet …
sent = Nachricht gesendet. Danke!
nowhere = Diese Website hat kein Ziel für deine Nachricht.
cannot-deliver = Diese Website kann sie nicht zustellen.
unreachable = Der Formulardienst ist nicht erreichbar. Vielleicht bist du offline.
timed-out = Der Formulardienst hat nicht rechtzeitig geantwortet.
too-many = Der Formulardienst hat zu viele Nachrichten erhalten. Versuch es später noch mal.
unconfirmed = Der Formulardienst hat geantwortet, aber deine Nachricht nicht bestätigt.
refused = Der Formulardienst hat deine Nachricht abgelehnt ({ $reason }).
refused-with-status = Der Formulardienst hat deine Nachricht abgelehnt (Status { $status }).
kept = Dein Text bleibt erhalten.
kept-to-pass-on = Dein Text bleibt erhalten. Du kannst ihn auf anderem Weg senden.
subject = Decrypt: Nachricht von { $name }
open-mail = Mail-App öffnen
open-issue = Öffentliches GitHub-Issue anlegen
too-long-for-link = Die Nachricht ist zu lang für einen Link: Kopiere sie und füge sie dort ein.
copy-message = Nachricht kopieren
