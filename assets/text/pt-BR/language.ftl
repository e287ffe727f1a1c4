# Model-written. It awaits a native speaker's review.

language-name = Português (Brasil)
language-direction = ltr
language-line-height = 1.2
language-font = system-ui, sans-serif

app-name = Ludo
try-again = Tentar de novo
loading-failed = O Ludo não carregou. Confira a conexão.
crashed = Algo deu errado. Seu jogo continua salvo.
loading-too-old = Este navegador é antigo demais para o Ludo, ou está com o WebAssembly desligado.
web-view-too-old = O WebView deste aparelho é antigo demais. Atualize o Android System WebView ou o sistema do aparelho.
system-photos = O Ludo salva a imagem do seu jogo nas suas fotos.

languages-device = Usar o idioma do aparelho

languages-note = Fora o inglês, todos foram escritos por IA e aguardam a revisão de um falante nativo.
languages-missing = Não foi possível carregar { $name }. Confira a conexão.
languages-loading = Carregando o idioma…
