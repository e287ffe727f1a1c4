privacy = Privacidad
privacy-nothing = Ludo no recopila nada sobre ti ni sobre tus hijos. No tiene cuentas, anuncios ni rastreo.
privacy-stored = Tus partidas, los nombres que escribes y tus ajustes se guardan en este dispositivo. Si el dispositivo hace sus propias copias de seguridad, pueden estar en ellas. La voz solo usa voces instaladas en el dispositivo.
privacy-shared = Ludo no envía nada de esto a ningún sitio. La imagen, el enlace, el texto o la copia que compartas incluye los nombres de los jugadores y solo va adonde tú lo envíes.
privacy-web = En un navegador, Ludo descarga sus archivos y actualizaciones de su sitio. Como cualquier sitio, este ve entonces tu dirección de internet.
privacy-delete = Puedes borrar partidas y personas en la app. Para borrarlo todo, elimina sus datos en los ajustes del dispositivo o del navegador. Si tienes preguntas, usa el contacto indicado donde obtuviste Ludo.
