// The one rule for double taps. A second tap, within half a second and a finger's width, is dropped
// if what is under it has changed since the first, or now answers another question of the game.
/* global centreOf, distance, wasDragged */
const DOUBLE_TAP = { ms: 500, px: 44 };
const CONTROLS = "button, input, select, summary, label, [data-question]";

const isLive = (control) => !control.disabled && !control.closest("[inert]");

function stateOf(control) {
  const question = control.closest("[data-question]")?.dataset.question;
  const meaning = [question, control.getAttribute("aria-label"), control.matches("button") && control.textContent].join();
  return { ...centreOf(control), meaning };
}

let firstTap;

function isStrayTap({ target, timeStamp, clientX: x, clientY: y }) {
  const control = target.closest(CONTROLS);
  if (!firstTap || timeStamp - firstTap.timeStamp >= DOUBLE_TAP.ms || distance(firstTap, { x, y }) >= DOUBLE_TAP.px) return false;
  const [before, now] = [firstTap.controls.get(control), control && stateOf(control)];
  // Until the next frame, the page may not show what the first tap did.
  return !firstTap.isDrawn || !before || before.meaning !== now.meaning || distance(before, now) > 4;
}

addEventListener("click", (event) => {
  // A key's click has no count.
  if (!event.detail) return;
  if (wasDragged || isStrayTap(event)) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    const controls = new WeakMap([...document.querySelectorAll(CONTROLS)].filter(isLive).map((it) => [it, stateOf(it)]));
    const tap = (firstTap = { timeStamp: event.timeStamp, x: event.clientX, y: event.clientY, controls });
    requestAnimationFrame(() => (tap.isDrawn = true));
  }
}, { capture: true });

// A browser sends no click after a small child's long press, so in a game a touch clicks as the
// finger lifts. A touch that became a scroll ends with no pointerup.
let lift;

addEventListener("pointerup", (event) => (lift = event.pointerType === "touch" ? event : null));

addEventListener("touchend", (event) => {
  const { target, clientX, clientY } = lift ?? {};
  lift = null;
  if (!event.cancelable || !target?.closest("[data-long-press]") || target.closest(":disabled")) return;
  // Without this, the browser's own click would follow a short touch.
  event.preventDefault();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
});
