# Model-written. It awaits a native speaker's review.

language-name = Español
language-direction = ltr
language-line-height = 1.2
language-font = system-ui, sans-serif

app-name = Ludo
try-again = Reintentar
loading-failed = No se pudo cargar Ludo. Revisa la conexión.
crashed = Algo salió mal. Tu partida guardada está a salvo.
loading-too-old = Este navegador es muy antiguo para Ludo o tiene WebAssembly desactivado.
web-view-too-old = La vista web de este dispositivo es demasiado antigua. Actualiza Android System WebView o el sistema del dispositivo.
system-photos = Ludo guarda la imagen de tu partida en tus fotos.

languages-device = Usar el idioma del dispositivo

languages-note = Salvo el inglés, los escribió un modelo de IA y falta que los revise un hablante nativo.
languages-missing = No se pudo cargar { $name }. Revisa la conexión.
languages-loading = Cargando el idioma…
