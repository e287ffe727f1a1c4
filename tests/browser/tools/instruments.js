// What the measurements measure with. The functions named "watch" run in the page.

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export async function metric(session, name) {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find((it) => it.name === name).value;
}

export async function scriptWhileWaiting(session) {
  const before = await metric(session, "ScriptDuration");
  await new Promise((resolve) => setTimeout(resolve, 10_000));
  return (await metric(session, "ScriptDuration")) - before;
}

/**
 * Notes the tasks over 50 ms. The Long Tasks API leaves out those that run no script, such as most
 * frames, so these come from Long Animation Frames. A trace has them all, but slows the page.
 */
export function watchTasks() {
  const byEnd = new Map();
  const note = (start, end) => end - start > 50 && byEnd.set(Math.round(end / 20), end - start);
  const watch = (type, read) => new PerformanceObserver((list) => list.getEntries().forEach(read)).observe({ type });
  watch("longtask", ({ startTime, duration }) => note(startTime, startTime + duration));
  watch("long-animation-frame", ({ startTime, renderStart, duration }) => note(renderStart || startTime, startTime + duration));
  window.longTasks = () => [...byEnd.values()];
}

/** Notes each tap's time to the screen. The browser reports none under 16 ms. */
export function watchTaps() {
  window.taps = new Map();
  const note = ({ interactionId: id, duration }) => id && window.taps.set(id, Math.max(duration, window.taps.get(id) ?? 0));
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "event", durationThreshold: 16 });
}

export async function tapDelays(page, count) {
  const slow = await page.evaluate(() => [...window.taps.values()]);
  return [...slow, ...Array(Math.max(0, count - slow.length)).fill(16)];
}

/** Playwright's own tap waits for the page after it takes its time stamp, which would count as delay. */
export function tapLikeAFinger(session, [x, y]) {
  return session.send("Input.synthesizeTapGesture", { x, y, duration: 80, gestureSourceType: "touch" });
}

/** The page itself says when a person is wanted, since polling it would be a task of its own. */
export function watchTurns(board) {
  Object.assign(window, { turns: [], effects: [] });
  let liftedAt;
  // The true time, and not the one that `spaceTaps` gives.
  addEventListener("pointerup", (event) => (liftedAt = Reflect.get(Event.prototype, "timeStamp", event)));
  const noteEffect = (since) => requestAnimationFrame(() => setTimeout(() => window.effects.push(performance.now() - since)));
  const colour = () => board.dataset.position.split(" ")[1];
  const target = () => document.querySelector(board.dataset.phase === "roll" ? ".game [data-testid=roll]" : ".game [data-movable]");
  new MutationObserver(() => {
    if (liftedAt) noteEffect(liftedAt);
    liftedAt = null;
    if (colour() !== window.turns.at(-1)?.colour) window.turns.push({ colour: colour(), began: performance.now() });
    if (board.dataset.phase !== "busy") window.wake?.();
  }).observe(board, { attributeFilter: ["data-position", "data-phase"] });

  window.nextTarget = async () => {
    if (liftedAt || board.dataset.phase === "busy") await new Promise((resolve) => (window.wake = resolve));
    await new Promise((resolve) => setTimeout(resolve, 500));
    if (board.dataset.phase === "over") return null;
    const { x, y, width, height } = target().getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
}

/** Notes the time from each turn in which red moved to red's next prompt. */
export function watchWaits(board) {
  const read = () => ({ pieces: board.dataset.position.split("/")[0], turn: board.dataset.position.split(" ")[1] });
  let [before, movedAt] = [read()];
  window.waits = [];
  new MutationObserver(() => {
    const now = read();
    if (before.turn === "r" && now.turn !== "r" && now.pieces !== before.pieces) movedAt = Date.now();
    if (movedAt && /roll|pick/.test(board.dataset.phase)) window.waits.push(Date.now() - movedAt);
    if (board.dataset.phase !== "busy") movedAt = null;
    before = now;
  }).observe(board, { attributeFilter: ["data-position", "data-phase"] });
}

/** Rolls and picks the first card until the game is over, and then sets `window.game`. */
export function answerLikeAPerson() {
  const [board, began] = [document.querySelector("[data-phase]"), Date.now()];
  const answers = { roll: ["[data-testid=roll]", 700], pick: ["[data-move]", 2000] };
  let taps = 0;
  function answer() {
    const [selector, delay] = answers[board.dataset.phase] ?? [];
    if (selector) setTimeout(() => (taps++, document.querySelector(selector).click()), delay);
    if (board.dataset.phase === "over") window.game = { taps, seconds: (Date.now() - began) / 1000 };
  }
  new MutationObserver(answer).observe(board, { attributeFilter: ["data-phase"] });
  answer();
}
