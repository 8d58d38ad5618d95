### The contact form.

to-service = Écrivez à la personne qui gère ce site.
to-mail = « Envoyer » ouvre votre messagerie, avec le message prêt à partir.
to-issue = « Envoyer » ouvre un ticket GitHub public avec votre message, mais sans votre adresse.
to-nowhere = Aucune destination n'est prévue pour les messages de ce site : le vôtre peut seulement être copié.
limits = Les trois champs sont requis ; le message est limité à { $most } caractères.
name = Nom
email = E-mail
message = Message
send = Envoyer
name-missing = Saisissez votre nom.
email-missing = Saisissez votre e-mail.
message-missing = Saisissez un message.
name-too-long = Limitez votre nom à { $most } caractères.
email-too-long = Limitez votre e-mail à { $most } caractères.
message-too-long = Limitez votre message à { $most } caractères.
not-an-email = Saisissez une adresse du type nom@example.com.

sending = Envoi…
sent = Message envoyé. Merci !
nowhere = Ce site n'a pas d'adresse où envoyer votre message.
cannot-deliver = Ce site ne peut pas le transmettre pour vous.
unreachable = Le service d'envoi est injoignable. Vous êtes peut-être hors ligne.
timed-out = Le service d'envoi n'a pas répondu à temps.
too-many = Le service d'envoi a reçu trop de messages. Réessayez plus tard.
unconfirmed = Le service d'envoi a répondu, mais sans confirmer votre message.
refused = Le service d'envoi a refusé votre message ({ $reason }).
refused-with-status = Le service d'envoi a refusé votre message (code { $status }).
kept = Votre texte est conservé.
kept-to-pass-on = Votre texte est conservé, et vous pouvez le transmettre autrement.
subject = Decrypt : message envoyé par { $name }
open-mail = Ouvrir la messagerie
open-issue = Ouvrir un ticket GitHub public
too-long-for-link = Le message est trop long pour un lien : copiez-le et collez-le vous-même.
copy-message = Copier le message
