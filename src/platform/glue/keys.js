// A key presses the button that names it in aria-keyshortcuts, and the arrows walk through a
// group of choices. This is here because a key's default must be prevented at once.
const reachable = (selector) =>
  [...document.querySelectorAll(selector)].filter((it) => !it.disabled && !it.closest("[inert]"));

const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const RUN_GAP_MS = 500;

let run;

// A key that is held, or pressed again and again, plays only for the person who began that run.
function isStrayPress(key, { repeat, timeStamp }) {
  const holder = reachable("[data-holder]")[0]?.dataset.holder;
  const goesOn = run?.key === key && timeStamp - run.timeStamp < RUN_GAP_MS;
  run = { key, timeStamp, holder: (goesOn && run.holder) || holder };
  return repeat || (Boolean(holder) && holder !== run.holder);
}

addEventListener("keydown", (event) => {
  // The place of a key counts, not its letter: a Thai layout has no digits on that row.
  const key = event.code.replace(/^(Digit|Numpad|Key)(?=.$)/, "");
  const isTyping = event.target.matches("input, select, textarea") && key !== "Escape";
  if (event.altKey || event.ctrlKey || event.metaKey || isTyping) return;
  // The keys' hints show from now on.
  document.documentElement.dataset.keys = "";
  if (/^(Space|Enter|\d)$/.test(key) && isStrayPress(key, event)) return event.preventDefault();
  if (event.repeat || (key === "Space" && event.target.matches("button, summary"))) return;

  const choices = key in ARROW_STEPS ? reachable("[data-focus=choices] button") : [];
  const [button] = reachable(`[aria-keyshortcuts="${key}"]`);
  if (choices.length > 0) {
    const from = choices.indexOf(document.activeElement);
    const to = from < 0 && ARROW_STEPS[key] < 0 ? -1 : from + ARROW_STEPS[key];
    choices[(to + choices.length) % choices.length].focus();
  } else if (button) {
    button.click();
  } else {
    return;
  }
  event.preventDefault();
});

requests.focus = (names) => {
  const [wanted] = names.flatMap((name) => reachable(`[data-focus="${name}"], [data-testid="${name}"]`));
  wanted?.focus({ preventScroll: true });
};
