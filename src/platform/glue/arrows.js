// The arrow keys move the focus to the nearest control that way, as a television's remote does.
/* global reachable */
/* exported walk */
const ARROWS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1] };
const STOPS = "button:not([tabindex='-1']), a[href], input, summary";

// The moves are a ring, and any arrow enters it. Up and down lead out at its ends.
function nextChoice([right, down], from) {
  const group = from.closest("[data-focus=choices]");
  const choices = [...(group?.querySelectorAll("button") ?? [])];
  const [index, step] = [choices.indexOf(from), right + down];
  if (index < 0) return choices[step < 0 ? choices.length - 1 : 0];
  return right ? choices[(index + step + choices.length) % choices.length] : choices[index + step];
}

function nearestStop([right, down], from) {
  const stops = reachable(STOPS).filter((it) => it !== from && it.getClientRects().length > 0);
  if (!from.matches(STOPS)) return stops.find((it) => from.contains(it)) ?? stops[0];
  const here = from.getBoundingClientRect();
  const costOf = (stop) => {
    const there = stop.getBoundingClientRect();
    const gapAcross = Math.max(0, there.left - here.right, here.left - there.right);
    const gapDown = Math.max(0, there.top - here.bottom, here.top - there.bottom);
    const [x, y] = [there.left + there.right - here.left - here.right, there.top + there.bottom - here.top - here.bottom];
    const [gapAlong, gapAside] = right ? [gapAcross, gapDown] : [gapDown, gapAcross];
    // The browser scrolls through a long text, which a leap would skip.
    const isThatWay = x * right + y * down > 2 && (right || there.top < 1.5 * innerHeight && there.bottom > -0.5 * innerHeight);
    return isThatWay ? gapAlong + 3 * gapAside + Math.hypot(x, y) / 20 : Infinity;
  };
  const ranked = stops.map((stop) => [costOf(stop), stop]).filter(([cost]) => cost < Infinity);
  return ranked.sort(([one], [other]) => one - other)[0]?.[1];
}

/** Whether the focus moved. */
function walk(key) {
  const next = nextChoice(ARROWS[key], document.activeElement) ?? nearestStop(ARROWS[key], document.activeElement);
  next?.focus();
  return Boolean(next);
}
