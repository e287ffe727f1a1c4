## The language itself. Each of these is one line of plain text.

# What the language calls itself.
language-name = English
# ltr if it is written from left to right, and rtl if from right to left.
language-direction = ltr
# The least height of a line at which no letter or mark touches the next line, as a multiple of the
# letters' size: 1.2 for Latin, 1.3 for Vietnamese, 1.5 for Arabic and India's scripts, 1.6 for Thai,
# and 1.8 for Urdu's Nastaliq. Running text gets more by itself.
language-line-height = 1.2
# The fonts to look for on the device, the best first. Few scripts need any but these.
language-font = system-ui, sans-serif

## Before the game has loaded. Each of these is one line of plain text too.

# Also the name under the app's icon.
app-name = Ludo
try-again = Try again
loading-failed = Ludo could not load. Check the connection.
crashed = Something went wrong. Your saved game is safe.
loading-too-old = This browser is too old for Ludo, or has WebAssembly turned off.
web-view-too-old = This device’s web view is too old for Ludo. Update Android System WebView, or else the device’s system.
# iOS shows this when it asks whether a picture may be saved.
system-photos = Ludo saves the picture of your game to your photos.

## The list of languages

# A button that goes back to following the device.
languages-device = Use the device’s language
languages-note = The other languages were written by a computer model, and may have mistakes.
# $name is a language, in its own name.
languages-missing = { $name } could not be loaded. Check the connection.
languages-loading = The language is loading…
