// Puts the focus where the program asks, and gives it back to whatever opened a dialog or a screen.
/* exported followLayers */
const STOPS = "button:not([tabindex='-1']), a[href], input, textarea:not([tabindex='-1']), summary";

const reachable = (selector) =>
  [...document.querySelectorAll(selector)].filter((it) => !it.disabled && !it.closest("[inert]"));

// What lies under a layer may be drawn anew, so an opener is known by its name and its place.
const namesakes = (name) => reachable(STOPS).filter((it) => it.dataset.testid === name);
const openers = [];
let pressed;
let hasComeBack = false;

addEventListener("click", ({ target, detail }) => {
  const control = target.closest(STOPS);
  // In a game, whoever has not walked to the button wants the keys to play on afterwards.
  const isPassing = control?.closest(".game") && (detail > 0 || control !== document.activeElement);
  const name = control?.dataset.testid;
  pressed = control && !isPassing ? { name, place: namesakes(name).indexOf(control) } : null;
  hasComeBack = false;
}, true);

function followLayers(depth) {
  const opener = openers[depth];
  const control = opener && namesakes(opener.name)[opener.place];
  control?.focus();
  hasComeBack = Boolean(control);
  while (openers.length < depth) openers.push(pressed);
  openers.length = depth;
}

requests.focus = (names) => {
  const [wanted] = names.flatMap((name) => reachable(`[data-focus="${name}"], [data-testid="${name}"]`));
  // Whatever is uncovered asks for the focus, as it does when it is new.
  if (!hasComeBack) wanted?.focus({ preventScroll: true });
  hasComeBack = false;
};
