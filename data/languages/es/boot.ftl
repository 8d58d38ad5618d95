### What the build writes into the pages: descriptions, and what is said when the app cannot run.

about-app = Minijuegos de palabras y códigos.
about-challenge = Reta a alguien con una palabra o un código secreto: envía el enlace o pásale el teléfono.
about-spell = Escucha cada palabra de una lista, escríbela y mira la corrección letra a letra.
about-teams = Juega una lista de palabras por equipos en una sola pantalla.
about-hand-in = Envía a tu profe cómo te fue con una lista de palabras.
about-homework = El resultado de cada estudiante, para la tabla de su profe. Solo se guarda en el dispositivo de su profe.
about-print = Imprime una lista de palabras como tarjetas QR, hoja de práctica y soluciones.
about-create = Convierte una lista de palabras en un ahorcado o un dictado, con enlace y código QR. Sin crear una cuenta.
about-lists = Tus listas de palabras, guardadas en tu dispositivo: juégalas, edítalas y compártelas.
about-list = Juega al ahorcado con una lista de palabras o practica cómo se escriben.
about-settings = Elige el idioma, el teclado y el tema de Decrypt.
about-stats = Tus rachas, resultados y palabras del día, guardados en tu dispositivo.
about-rules = Cómo jugar a Decrypt, la palabra del día, el ahorcado y Mastermind.
about-contact = Escribe a quien administra este sitio.
about-not-found = No hay ninguna página en esta dirección.

loading = Cargando Decrypt…
no-script = Decrypt necesita JavaScript. Actívalo y recarga la página.
no-wasm = Decrypt necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
too-old = Este navegador es demasiado antiguo para Decrypt, que necesita Safari 16, Chrome 105, Firefox 121 o posteriores.
not-loaded = No se pudo cargar Decrypt. Revisa tu conexión y recarga.
slow = Decrypt tarda mucho en cargar. Espera, o revisa tu conexión y recarga.
panicked = Algo salió mal. Tu progreso está guardado: recarga para seguir.
