// A key presses the button that names it in aria-keyshortcuts, and the arrows walk through a
// group of choices. This is here because a key's default must be prevented at once.
const reachable = (selector) =>
  [...document.querySelectorAll(selector)].filter((it) => !it.disabled && !it.closest("[inert]"));

const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

addEventListener("keydown", (event) => {
  // The place of a key counts, not its letter: a Thai layout has no digits on that row.
  const key = event.code.replace(/^(Digit|Numpad|Key)(?=.$)/, "");
  const isTyping = event.target.matches("input, select, textarea") && key !== "Escape";
  if (event.altKey || event.ctrlKey || event.metaKey || isTyping) return;
  // A held key must not go on to play the next player's turn.
  if (event.repeat && ["Space", "Enter"].includes(key)) return event.preventDefault();
  if (event.repeat || (key === "Space" && event.target.matches("button, summary"))) return;

  const choices = key in ARROW_STEPS ? reachable(".choices button") : [];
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

let focusTimer;

// Focusing lays the page out, so it waits for a task of its own, and yields to a quicker player.
requests.focus = (selectors) => {
  const [wanted] = selectors.flatMap(reachable);
  if (!wanted) return;
  const unmoved = [document.activeElement, document.body];
  clearTimeout(focusTimer);
  focusTimer = setTimeout(() => unmoved.includes(document.activeElement) && wanted.focus({ preventScroll: true }));
};
requests.top = () => scrollTo(0, 0);
