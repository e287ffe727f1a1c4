// Keeps the screen on during a game. After a long time without a tap or a move the page rests: the
// device may sleep, and nothing is animated.
const REST_AFTER_MS = 10 * 60 * 1000;
let staysAwake = false;
let wakeLock;
let restTimer;
// The animations that wait for the end of a rest, or null if the page is not resting.
let resting = null;

function matchWakeLock() {
  const wanted = staysAwake && !resting && !document.hidden;
  window.ludoHost?.keepAwake(wanted);
  if (native) tell("holdScreen", wanted);
  wakeLock?.then((lock) => lock?.release());
  wakeLock = wanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

function rest() {
  resting = document.getAnimations().filter((it) => it.playState === "running");
  for (const animation of resting) animation.pause();
  matchWakeLock();
}

function putOffRest() {
  clearTimeout(restTimer);
  restTimer = setTimeout(rest, REST_AFTER_MS);
  if (!resting) return;
  for (const animation of resting) if (animation.playState === "paused") animation.play();
  resting = null;
  matchWakeLock();
}

requests.keepAwake = (on) => {
  staysAwake = on;
  putOffRest();
  matchWakeLock();
};

requests.played = putOffRest;
// A screen reader sends only the click.
for (const input of ["pointerdown", "keydown", "click"]) addEventListener(input, putOffRest, true);
document.addEventListener("visibilitychange", () => requests.keepAwake(staysAwake));
// The page that this one replaces may have left the screen held.
requests.keepAwake(false);
