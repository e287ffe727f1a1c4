// Visibility, storage, vibration, the language and installing. Any of them may be missing.
document.addEventListener("visibilitychange", () => {
  tell("storageChanged");
  tell("hidden", document.hidden);
});
tell("hidden", document.hidden);

tell("reducesMotion", matchMedia("(prefers-reduced-motion: reduce)").matches);

addEventListener("storage", () => tell("storageChanged"));
// Firefox would put the question to the player, and other browsers decide by themselves.
requests.persistStorage = () => /Firefox/.test(navigator.userAgent) || navigator.storage?.persist?.().catch(() => {});

// Desktop browsers have the function and nothing to shake.
tell("canVibrate", Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0);

// Browsers complain about a vibration before the first touch.
requests.vibrate = (pattern) => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(pattern);

requests.language = ({ code, direction, font, lineHeight, words: { title, crashed, tryAgain } }) => {
  Object.assign(document.documentElement, { lang: code, dir: direction });
  document.documentElement.style.setProperty("--font", font);
  document.documentElement.style.setProperty("--script", lineHeight);
  document.title = title;
  document.querySelector("[name=apple-mobile-web-app-title]")?.setAttribute("content", title);
  for (const [part, text] of [["h1", title], [".crash", crashed], ["button", tryAgain]]) document.querySelector(`#splash ${part}`).textContent = text;
};

requests.bookmark = (text) => window.ludoHost?.keepBookmark(text);

// A native window cancels every context menu, at the document. Pasting needs the one of a text field.
addEventListener("contextmenu", (event) => event.target.matches?.("textarea, input:read-write") && event.stopPropagation(), true);

requests.cannotStart = () => (document.documentElement.dataset.fault = "download");

const isInstalled = native || navigator.standalone || matchMedia("(display-mode: standalone)").matches;
const saysMac = /Macintosh/.test(navigator.userAgent);
// An iPad calls itself a Mac, but no Mac has a touch screen.
const isIos = /iPhone|iPad/.test(navigator.userAgent) || (saysMac && navigator.maxTouchPoints > 1);
const isMac = saysMac && !isIos;

// Every browser on iOS is Safari inside. On a Mac only Safari states a Version.
if (!isInstalled && isIos) tell("safari", "phone-or-tablet");
if (!isInstalled && isMac && /Version\//.test(navigator.userAgent)) tell("safari", "mac");

function wayToInstall() {
  if (isInstalled) return null;
  if (!isSecureContext) return "needs-https";
  if (window.installOffer) return "offered";
  return isIos ? "share-menu" : null;
}

function setInstallOffer(offer) {
  window.installOffer = offer;
  tell("install", wayToInstall());
}

requests.install = () => {
  window.installOffer?.prompt();
  setInstallOffer(null);
};
addEventListener("beforeinstallprompt", setInstallOffer);
addEventListener("appinstalled", () => setInstallOffer(null));
tell("install", wayToInstall());
