// Every tap goes to the program, which decides whether it answers the game: see `table/drumming.rs`.
// For any other control, a second tap within half a second and a finger's width is dropped here if
// what is under it has changed since the first.
/* exported report, pressOf, answerOf, isOnBoard */
const DOUBLE_TAP = { ms: 500, px: 44 };
const CONTROLS = "button, input, select, summary, label";

const pressOf = (event, source) => ({ milliseconds: Math.round(event.timeStamp), source });
const answerOf = (control) => (control?.dataset.answer ? { answer: JSON.parse(control.dataset.answer) } : null);
const isOnBoard = (target) => target.closest("[data-table] [data-phase]") && !target.closest("button:not(.piece)");

function report(element, press, act) {
  const table = element?.closest("[data-table]")?.dataset.table;
  tell("gesture", { table: table && Number(table), press, act });
}

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function stateOf(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const meaning = [control.getAttribute("aria-label"), control.matches("button") && control.textContent].join();
  return { x: x + width / 2, y: y + height / 2, meaning };
}

let firstTap;

function isStrayTap({ target, timeStamp, clientX: x, clientY: y }) {
  const control = target.closest(CONTROLS);
  if (!firstTap || timeStamp - firstTap.timeStamp >= DOUBLE_TAP.ms || distance(firstTap, { x, y }) >= DOUBLE_TAP.px) return false;
  const [before, now] = [firstTap.controls.get(control), control && stateOf(control)];
  // Until the next frame, the page may not show what the first tap did.
  return !firstTap.isDrawn || !before || before.meaning !== now.meaning || distance(before, now) > 4;
}

function rememberTap({ timeStamp, clientX: x, clientY: y }) {
  const isLive = (control) => !control.disabled && !control.dataset.answer && !control.closest("[inert]");
  const controls = new WeakMap([...document.querySelectorAll(CONTROLS)].filter(isLive).map((it) => [it, stateOf(it)]));
  const tap = (firstTap = { timeStamp, x, y, controls });
  requestAnimationFrame(() => (tap.isDrawn = true));
}

addEventListener("click", (event) => {
  const control = event.target.closest("[data-answer]");
  // The click of a key or a program has no count, and is no tap.
  if (!event.detail) return control && report(control, null, answerOf(control));
  const isStroke = isOnBoard(event.target);
  if (!isStroke) report(control, pressOf(event, { finger: [event.clientX, event.clientY] }), answerOf(control));
  if (control || isStroke || !isStrayTap(event)) return rememberTap(event);
  event.stopPropagation();
  event.preventDefault();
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
