// Follows a finger that drags a thing with data-drag, and clicks the thing if it is let go at the
// place that this names, in percent of its board. It is here so that no move crosses to the program.
/* exported wasDragged */
const DRAG = { startPx: 12, reachPx: 30 };

let drag;
let wasDragged = false;

const centreOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
};
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

addEventListener("pointerdown", (event) => {
  wasDragged = false;
  const board = event.isPrimary && event.target.closest("[data-phase]");
  const things = board ? [...board.querySelectorAll("[data-drag]")] : [];
  const gap = (thing) => distance(centreOf(thing), event);
  const [thing] = things.filter((it) => gap(it) < DRAG.reachPx).sort((one, other) => gap(one) - gap(other));
  drag = thing && { thing, board, from: { x: event.x, y: event.y }, id: event.pointerId };
});

addEventListener("pointermove", (event) => {
  if (event.pointerId !== drag?.id || (!drag.isMoving && distance(drag.from, event) < DRAG.startPx)) return;
  drag.isMoving = true;
  drag.thing.dataset.dragged = "";
  drag.thing.style.cssText = `--drag-x:${event.x - drag.from.x}px;--drag-y:${event.y - drag.from.y}px`;
});

function endDrag(event) {
  if (event.pointerId !== drag?.id) return;
  const { thing, board, from, isMoving } = drag;
  drag = null;
  thing.removeAttribute("style");
  delete thing.dataset.dragged;
  if (!isMoving || event.type === "pointercancel" || !thing.dataset.drag) return;
  const { x, y, width } = board.getBoundingClientRect();
  const [across, down] = thing.dataset.drag.split(" ").map((percent) => (percent * width) / 100);
  const hasLanded = distance({ x: x + across, y: y + down }, event) < Math.max(DRAG.reachPx, width / 14);
  // A finger that only slipped a little has still tapped.
  wasDragged = hasLanded || distance(from, event) > 2 * DRAG.startPx;
  if (hasLanded) thing.click();
}

addEventListener("pointerup", endDrag);
addEventListener("pointercancel", endDrag);
