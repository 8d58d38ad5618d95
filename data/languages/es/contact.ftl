### The contact form.

to-service = Escribe a quien administra este sitio.
to-mail = «Enviar» abre tu aplicación de correo con el mensaje listo.
to-issue = «Enviar» abre una incidencia pública en GitHub con tu mensaje, pero sin tu dirección.
to-nowhere = Este sitio no tiene un destino configurado para los mensajes, así que solo puedes copiar el tuyo.
limits = Los tres campos son obligatorios; el mensaje admite hasta { $most } caracteres.
name = Nombre
email = Correo
message = Mensaje
send = Enviar
name-missing = Escribe tu nombre.
email-missing = Escribe tu correo.
message-missing = Escribe tu mensaje.
name-too-long = Acorta tu nombre a { $most } caracteres.
email-too-long = Acorta tu correo a { $most } caracteres.
message-too-long = Acorta tu mensaje a { $most } caracteres.
not-an-email = Escribe una dirección como nombre@example.com.

sending = Enviando…
sent = Mensaje enviado. ¡Gracias!
nowhere = Este sitio no tiene adónde enviar tu mensaje.
cannot-deliver = Este sitio no puede enviarlo por ti.
unreachable = No se pudo contactar con el servicio de formularios. Quizá no tengas conexión.
timed-out = El servicio de formularios no respondió a tiempo.
too-many = El servicio de formularios recibió demasiados mensajes. Prueba más tarde.
unconfirmed = El servicio de formularios respondió, pero no confirmó tu mensaje.
refused = El servicio de formularios rechazó tu mensaje ({ $reason }).
refused-with-status = El servicio de formularios rechazó tu mensaje (estado { $status }).
kept = Tu texto se conserva.
kept-to-pass-on = Tu texto se conserva y puedes enviarlo por otra vía.
subject = Decrypt: mensaje de { $name }
open-mail = Abrir tu correo
open-issue = Abrir incidencia pública (GitHub)
too-long-for-link = El mensaje no cabe en un enlace: cópialo y pégalo allí.
copy-message = Copiar el mensaje
