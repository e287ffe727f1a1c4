// A key presses the button that names it in aria-keyshortcuts. This is here because a key's default
// must be prevented at once.
/* global report, pressOf, answerOf, walk */
/* exported reachable */
const reachable = (selector) =>
  [...document.querySelectorAll(selector)].filter((it) => !it.disabled && !it.closest("[inert]"));

// Digits go by place, since AZERTY and Thai type none on that row. A letter is the one typed, or
// goes by place where the layout types no Latin letter.
function nameOf({ key, code }) {
  if (/^(Digit|Numpad)\d$/.test(code)) return code.slice(-1);
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^Key/.test(code) && !/^[ -~]$/.test(key)) return code.slice(-1);
  return key === " " ? "Space" : key;
}

let isSpaceTaken = false;

addEventListener("keydown", (event) => {
  const { target, repeat } = event;
  const key = nameOf(event);
  const leavesField = key === "Escape" || (/^Arrow(Up|Down)$/.test(key) && target.matches("input"));
  const isTyping = event.isComposing || (target.matches("input, select, textarea") && !leavesField);
  if (event.altKey || event.ctrlKey || event.metaKey || isTyping) return;
  // The keys' hints show from now on.
  document.documentElement.dataset.keys = "";

  const focused = /^(Space|Enter)$/.test(key) && target.matches("button, summary, a") ? target : null;
  const control = focused ?? reachable("[aria-keyshortcuts]").find((it) => it.getAttribute("aria-keyshortcuts") === key);
  const answer = repeat ? null : answerOf(control);
  report(control, pressOf(event, { key }), answer);

  let isTaken = Boolean(answer) || (repeat && Boolean(control));
  if (key.startsWith("Arrow")) {
    isTaken = walk(key);
  } else if (control && !focused && !isTaken) {
    control.click();
    isTaken = true;
  } else if (key === "Escape" && !repeat) {
    isTaken = window.ludoBack();
  }
  if (key === "Space") isSpaceTaken = isTaken;
  if (isTaken) event.preventDefault();
});

// Firefox clicks a button as Space comes up, whatever became of its going down.
addEventListener("keyup", (event) => event.key === " " && isSpaceTaken && event.preventDefault());

requests.focus = (names) => {
  const [wanted] = names.flatMap((name) => reachable(`[data-focus="${name}"], [data-testid="${name}"]`));
  wanted?.focus({ preventScroll: true });
};
