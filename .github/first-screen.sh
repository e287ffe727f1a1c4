#!/usr/bin/env bash
# Starts the built app in an emulator or simulator, and fails unless it draws its first screen.
# Keeps the app's log and a screenshot either way.
set -euo pipefail
kept="$PWD/dist/first-screen"
mkdir -p "$kept"

if [[ "$1" == android ]]; then
  adb install dist/android/ludo.apk
  adb logcat -s RustStdoutStderr AndroidRuntime chromium DEBUG >"$kept/log.txt" 2>&1 &
  adb shell am start -W -n family.ludo.app/dev.dioxus.main.MainActivity
  screenshot() { adb exec-out screencap -p >"$1"; }
else
  phone=$(xcrun simctl list devices available --json | jq -r '[.devices[][] | select(.name | startswith("iPhone"))][0].udid')
  xcrun simctl bootstatus "$phone" -b
  xcrun simctl install "$phone" dist/ios/Ludo.app
  xcrun simctl launch --console-pty "$phone" family.ludo.app >"$kept/log.txt" 2>&1 &
  screenshot() { xcrun simctl io "$phone" screenshot "$1"; }
fi

is_drawn() { grep -q "Ludo has drawn its screen" "$kept/log.txt"; }
# An emulator keeps the web view that its Android came with. Before version 88 the app must say that it is too old.
if [[ "$1" == android ]] && (($(adb shell dumpsys webviewupdate | sed -nE 's/.*Current WebView package.*, ([0-9]+)\..*/\1/p') < 88)); then
  is_drawn() { [[ "$(adb exec-out uiautomator dump /dev/tty)" == *"too old for Ludo"* ]]; }
fi
for _ in {1..120}; do is_drawn || sleep 1; done
sleep 3
screenshot "$kept/screen.png"
is_drawn
