// A key presses the button that names it in aria-keyshortcuts. This is here because a key's default
// must be prevented at once.
/* global reachable, walk */

// Digits go by place, since AZERTY and Thai type none on that row. A letter is the one typed, or
// goes by place where the layout types no Latin letter.
function nameOf({ key, code }) {
  if (/^(Digit|Numpad)\d$/.test(code)) return code.slice(-1);
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^Key/.test(code) && !/^[ -~]$/.test(key)) return code.slice(-1);
  return key === " " ? "Space" : key;
}

function isForTheGame(event) {
  const [key, { target }] = [nameOf(event), event];
  const leavesField = key === "Escape" || (/^Arrow(Up|Down)$/.test(key) && target.matches("input"));
  const isTyping = event.isComposing || (target.matches("input, select, textarea") && !leavesField);
  return !(event.altKey || event.ctrlKey || event.metaKey || isTyping);
}

/** The control that a key presses, if it presses one. */
function controlFor(event) {
  if (!isForTheGame(event)) return null;
  const key = nameOf(event);
  if (/^(Space|Enter)$/.test(key) && event.target.matches("button, summary, a")) return event.target;
  return reachable("[aria-keyshortcuts]").find((it) => it.getAttribute("aria-keyshortcuts") === key);
}

addEventListener("keydown", (event) => {
  if (!isForTheGame(event)) return;
  // The keys' hints show from now on.
  document.documentElement.dataset.keys = "";
  const [key, control] = [nameOf(event), controlFor(event)];
  control?.click();
  const isTaken = control || (key.startsWith("Arrow") && walk(key)) || (key === "Escape" && !event.repeat && window.ludoBack());
  if (isTaken) event.preventDefault();
});

// Firefox clicks a button as Space comes up, whatever became of its going down.
addEventListener("keyup", (event) => event.key === " " && event.target.matches("button, summary") && event.preventDefault());
