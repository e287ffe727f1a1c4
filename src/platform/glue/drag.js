// Reports each finger's stroke on a board, and lets the piece that the program has picked up follow
// it. The following is here so that no move of a finger crosses to the program.
/* global report, pressOf, isOnBoard */
const DRAG_STARTS_PX = 12;

const strokes = new Map();

function strokeOf({ board, from, farthest }, to) {
  const { x, y, width } = board.getBoundingClientRect();
  return { from: [from.x - x, from.y - y], to: [to.x - x, to.y - y], farthest, width };
}

addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || !isOnBoard(event.target)) return;
  strokes.set(event.pointerId, { board: event.target.closest("[data-phase]"), from: event, farthest: 0 });
});

addEventListener("pointermove", (event) => {
  const stroke = strokes.get(event.pointerId);
  if (!stroke) return;
  const [right, down] = [event.x - stroke.from.x, event.y - stroke.from.y];
  stroke.farthest = Math.max(stroke.farthest, Math.hypot(right, down));
  if (stroke.farthest < DRAG_STARTS_PX) return;
  if (!stroke.isDrag) report(stroke.board, null, { grab: strokeOf(stroke, event) });
  stroke.isDrag = true;
  stroke.piece ??= stroke.board.querySelector("[data-dragged]:not([style])");
  stroke.piece?.setAttribute("style", `--drag-x:${right}px;--drag-y:${down}px`);
});

function endStroke(event) {
  const stroke = strokes.get(event.pointerId);
  if (!stroke) return;
  strokes.delete(event.pointerId);
  stroke.piece?.removeAttribute("style");
  if (event.type === "pointercancel") report(stroke.board, null, "cancel");
  else report(stroke.board, pressOf(event, { finger: [event.x, event.y] }), { lift: strokeOf(stroke, event) });
}

addEventListener("pointerup", endStroke);
addEventListener("pointercancel", endStroke);
