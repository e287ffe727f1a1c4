// The one rule for repeated taps and keys, which `docs/architecture.md` states. It is here because
// an event in Dioxus has no time stamp.
/* global nameOf, controlFor */
/* exported tap, middleOf, distance */
const RUN = { gapMs: 800, px: 44 };
const [FRESH_MS, DRUMMING_MS, DRUMMING_TAPS] = [400, 350, 3];
// A tap that only comes near a piece has the board as its control.
const CONTROLS = "button, a[href], input, select, summary, label, [data-question]";
const FIELDS = "textarea, input[type=text], .name-field";

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const isLive = (control) => !control.disabled && !control.hidden && !control.closest("[inert]");

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// The latest tap, how many there were, how many in a row were dropped, and how each control looks.
let run;
let changedAt;
let lift;

/** Notes which controls have appeared, moved or changed their label since the last look. */
function look(time) {
  const before = run.controls;
  run.controls = new Map();
  for (const control of [...document.querySelectorAll(CONTROLS)].filter(isLive)) {
    const words = control.getAttribute("aria-label") ?? control.textContent;
    const [now, old] = [{ ...middleOf(control), label: `${words} ${control.dataset.question}` }, before?.get(control)];
    const isSame = old?.label === now.label && distance(old, now) <= 4;
    run.controls.set(control, isSame ? old : { ...now, change: before && { time, taps: run.taps } });
  }
}

// The page is measured at most once a frame, and only while a run may go on.
new MutationObserver(() => {
  if (!run || performance.now() - run.last.time > RUN.gapMs) return;
  if (changedAt === undefined) requestAnimationFrame(lookAtChanges);
  changedAt = performance.now();
}).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["disabled", "hidden", "inert", "class", "aria-label", "data-question"] });

function lookAtChanges() {
  if (changedAt !== undefined) look(changedAt);
  changedAt = undefined;
}

function isDropped(press, control) {
  const last = run?.last;
  const goesOn = last && press.time - last.time <= RUN.gapMs && press.key === last.key && (press.key || distance(press, last) <= RUN.px);
  // What has moved with no change to the page, by an animation, did so since the last tap.
  if (goesOn) look(changedAt ?? last.time);
  const change = goesOn && run.controls.get(control)?.change;
  const roller = control?.dataset.roller;
  const drops = change && roller !== "same" &&
    (press.time - change.time < FRESH_MS || press.time - last.time < DRUMMING_MS || (change.taps >= DRUMMING_TAPS && !roller));
  const counts = !drops && control && isLive(control);

  run = { ...(goesOn ? run : { taps: 0, dropped: 0 }), last: press };
  [changedAt, run.taps, run.dropped] = [undefined, run.taps + 1, drops ? run.dropped + 1 : 0];
  if (run.dropped >= 2) tell("tooSoon");
  if (counts || !goesOn) {
    run.controls = null;
    look();
  }
  return drops;
}

function filter(event) {
  const { type, target, detail, repeat } = event;
  // The click of a program or a screen reader has no count, and is no tap.
  if (target.closest?.(FIELDS) || (type === "click" && !detail)) return;
  const [press, control] = type === "click"
    // A click that the glue makes is younger than the finger's lift.
    ? [{ time: (lift ?? event).timeStamp, x: event.clientX, y: event.clientY }, target.closest(CONTROLS)]
    : [{ time: event.timeStamp, key: nameOf(event) }, controlFor(event)];
  lift = null;
  // A held key's repeats answer nothing in a game, but they keep its run going.
  const isHeld = repeat && control?.closest("[data-in-play]");
  if (!isDropped(press, isHeld ? null : control) && !isHeld) return;
  event.stopImmediatePropagation();
  event.preventDefault();
}

addEventListener("pointerup", (event) => (lift = event), true);
for (const type of ["click", "keydown"]) addEventListener(type, filter, true);

function tap(target, { clientX, clientY }) {
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

// A browser sends no click after a small child's long press, so in a game a touch clicks as the
// finger lifts. A touch that became a scroll ends with no pointerup.
addEventListener("touchend", (event) => {
  if (!event.cancelable || lift?.pointerType !== "touch" || !lift.target.closest("[data-in-play]") || lift.target.closest(":disabled")) return;
  // Without this, the browser's own click would follow a short touch.
  event.preventDefault();
  tap(lift.target, lift);
});
