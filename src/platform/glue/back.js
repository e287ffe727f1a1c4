// Gives Back one history entry for each open layer: the board, then a dialog.
/* global followLayers */
let layers = { depth: 0, keepsLink: true };
let link = location.hash;
let rewinding = false;
let dueRewind;
/** Chromium tells a screen reader of nothing while it rewinds, so what has changed is told first. */
const REWIND_AFTER_MS = 200;

const historyDepth = () => history.state?.depth ?? 0;

function rewind() {
  [rewinding, dueRewind] = [true, undefined];
  history.go(layers.depth - historyDepth());
}

function matchHistory() {
  dueRewind = clearTimeout(dueRewind);
  if (native || rewinding) return;
  if (historyDepth() > layers.depth) {
    dueRewind = setTimeout(rewind, REWIND_AFTER_MS);
    return;
  }
  if (link && !layers.keepsLink) {
    history.replaceState(history.state, "", location.pathname + location.search);
    link = "";
  }
  while (historyDepth() < layers.depth) history.pushState({ depth: historyDepth() + 1 }, "");
}

requests.layers = (wanted) => {
  layers = wanted;
  followLayers(wanted.depth);
  matchHistory();
};

addEventListener("popstate", () => {
  const [wasOurs, wasEarly] = [rewinding, dueRewind !== undefined];
  [rewinding, dueRewind] = [false, clearTimeout(dueRewind)];
  if (location.hash !== link && !wasOurs) {
    link = location.hash;
    layers = { depth: 0, keepsLink: true };
    tell("link", link);
  } else if (!wasOurs && historyDepth() < layers.depth) {
    for (; layers.depth > historyDepth(); layers.depth--) tell("back");
  } else {
    link = location.hash;
    matchHistory();
    // Back has used up the entry of a layer that was already closed.
    if (wasEarly) window.ludoBack();
  }
});

// Android's activity calls this, and leaves the app if there was nothing to close.
window.ludoBack = () => {
  if (layers.depth > 0) tell("back");
  return layers.depth > 0;
};

// Back returns to a screen as far down as it was left.
const scrolled = new Map();
let visit;

history.scrollRestoration = "manual";
addEventListener("click", () => scrolled.set(visit, scrollY), true);
requests.visit = (number) => {
  if (visit === undefined) tell("drawn");
  scrollTo(0, scrolled.get((visit = number)) ?? 0);
};
