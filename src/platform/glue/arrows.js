// The arrow keys move the focus to the nearest control that way, as a television's remote does.
/* global reachable, STOPS */
/* exported walk */
const ARROWS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1] };

// The moves are a ring, and any arrow enters it. Up and down lead out at its ends.
function nextChoice([right, down], from) {
  const group = from.closest("[data-focus=choices]");
  const choices = [...(group?.querySelectorAll("button") ?? [])];
  const [index, step] = [choices.indexOf(from), right + down];
  if (index < 0) return choices[step < 0 ? choices.length - 1 : 0];
  return right ? choices[(index + step + choices.length) % choices.length] : choices[index + step];
}

const hasMoreToShow = (element) => element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === "auto";
const scrollerOf = (element) => (element ? (hasMoreToShow(element) ? element : scrollerOf(element.parentElement)) : document.scrollingElement);

// From a title or a text the arrows go on in the order of reading, and from nothing to the main button.
function stopBeside([right, down], from, stops) {
  if (from === document.body) return stops.filter((it) => it.matches(".primary")).pop() ?? stops[0];
  const follows = (stop) => from.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING;
  return right + down > 0 ? stops.find(follows) : stops.filter((it) => !follows(it)).pop();
}

function nearestStop([right, down], from, stops) {
  if (!from.matches(STOPS)) return stopBeside([right, down], from, stops);
  const here = from.getBoundingClientRect();
  const costOf = (stop) => {
    const there = stop.getBoundingClientRect();
    const gapAcross = Math.max(0, there.left - here.right, here.left - there.right);
    const gapDown = Math.max(0, there.top - here.bottom, here.top - there.bottom);
    const [x, y] = [there.left + there.right - here.left - here.right, there.top + there.bottom - here.top - here.bottom];
    const [gapAlong, gapAside] = right ? [gapAcross, gapDown] : [gapDown, gapAcross];
    return x * right + y * down > 2 ? gapAlong + 3 * gapAside + Math.hypot(x, y) / 20 : Infinity;
  };
  const ranked = stops.map((stop) => [costOf(stop), stop]).filter(([cost]) => cost < Infinity);
  return ranked.sort(([one], [other]) => one - other)[0]?.[1];
}

/** Scrolls a third of a page, unless that would bring `next` into view. Says whether it did. */
function scrollsTowards(next, scroller, down) {
  const [step, before] = [scroller.clientHeight / 3, scroller.scrollTop];
  const top = scroller === document.scrollingElement ? 0 : scroller.getBoundingClientRect().top;
  const there = next?.getBoundingClientRect();
  if (there && (down > 0 ? there.top < top + scroller.clientHeight + step : there.bottom > top - step)) return false;
  scroller.scrollTop += down * step;
  return scroller.scrollTop !== before;
}

/** Whether the focus or the page moved. Up and down skip nothing that has yet to be read. */
function walk(key) {
  const [way, from] = [ARROWS[key], document.activeElement];
  const stops = reachable(STOPS).filter((it) => it !== from && it.getClientRects().length > 0);
  const [own, nearest] = [scrollerOf(from), nearestStop(way, from, stops)];
  const scroller = own === document.scrollingElement ? scrollerOf(nearest) : own;
  const within = scroller.contains(from) ? nearestStop(way, from, stops.filter((it) => scroller.contains(it))) : nearest;
  const choice = nextChoice(way, from);
  if (!choice && way[1] && scrollsTowards(within, scroller, way[1])) return true;
  const next = choice ?? within ?? nearest;
  next?.focus();
  return Boolean(next);
}
