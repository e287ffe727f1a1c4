// Visibility, storage, the screen lock, vibration and installing. Any of them may be missing.
let staysAwake = false;
let wakeLock;

function matchWakeLock() {
  window.ludoHost?.keepAwake(staysAwake);
  wakeLock?.then((lock) => lock?.release());
  const wanted = staysAwake && !document.hidden;
  wakeLock = wanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

requests.keepAwake = (on) => {
  staysAwake = on;
  matchWakeLock();
};

document.addEventListener("visibilitychange", () => {
  tell("storageChanged");
  tell("hidden", document.hidden);
  matchWakeLock();
});
tell("hidden", document.hidden);

addEventListener("storage", () => tell("storageChanged"));
// Firefox would put the question to the player, and other browsers decide by themselves.
requests.persistStorage = () => /Firefox/.test(navigator.userAgent) || navigator.storage?.persist?.().catch(() => {});

// Desktop browsers have the function and nothing to shake.
tell("canVibrate", Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0);

// Browsers complain about a vibration before the first touch.
requests.vibrate = (pattern) => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(pattern);

requests.language = ({ code, direction, font, lineHeight, title }) => {
  Object.assign(document.documentElement, { lang: code, dir: direction });
  document.documentElement.style.setProperty("--font", font);
  document.documentElement.style.setProperty("--tight", lineHeight);
  document.title = title;
  document.querySelector("[name=apple-mobile-web-app-title]")?.setAttribute("content", title);
};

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
