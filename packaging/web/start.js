// Starts the program, or has the page say that it could not.
const fail = () => document.documentElement.classList.add("failed");

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail());

// The browser may offer to install before the program is there to hear it.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.installOffer = event;
});

// An app on a home screen can stay open for weeks, so each return to it looks for a new version.
function keepOffline() {
  const register = async () => (await navigator.serviceWorker?.register("sw.js"))?.update();
  const refresh = () => document.hidden || register().catch(() => {});
  document.addEventListener("visibilitychange", refresh);
  refresh();
}

import("./APP_FOLDER/ludo.js").then(({ default: start }) => start()).then(keepOffline, fail);
