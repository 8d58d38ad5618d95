### Handing a result in.

name = Nombre
first-name = Tu nombre
name-first = Escribe tu nombre para obtener tu enlace.
result = { $total ->
    [one] { $right } de { $total } palabra bien a la primera.
   *[other] { $right } de { $total } palabras bien a la primera.
}
which = ¿Qué intento?
go = Intento { $number }, { $activity }: { $right } de { $total }
finished = Terminado: { $when }
send = Envía este enlace a tu profe o muéstrale el código.
own-report = El enlace lleva tu nombre y cómo te fue con cada palabra. Son datos que das tú y podrían falsificarse. No se envía nada hasta que lo envíes.
not-a-result = Ese enlace no tiene un resultado que entregar.
back = Atrás
