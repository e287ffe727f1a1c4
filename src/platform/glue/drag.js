// Lets a piece follow a finger, and taps it if it is let go at its landing. No move of the finger
// crosses to the program.
/* global tap, middleOf, distance */
const DRAG = { reachPx: 30, startsPx: 12, dropPx: 30 };

const strokes = new Map();
let hasDragged = false;

function pieceNear(board, point) {
  const gap = (piece) => distance(middleOf(piece), point);
  const near = [...board.querySelectorAll("[data-movable]")].filter((piece) => gap(piece) < DRAG.reachPx);
  return near.sort((one, other) => gap(one) - gap(other))[0];
}

addEventListener("pointerdown", (event) => {
  hasDragged = false;
  const board = event.button === 0 && event.target.closest("[data-in-play] [data-phase=pick]");
  const piece = board && (event.target.closest("[data-piece]") ?? pieceNear(board, event));
  if (piece) strokes.set(event.pointerId, { board, piece, start: middleOf(piece), from: event, farthest: 0 });
});

addEventListener("pointermove", (event) => {
  const stroke = strokes.get(event.pointerId);
  if (!stroke) return;
  const { piece, from } = stroke;
  stroke.farthest = Math.max(stroke.farthest, distance(from, event));
  if (stroke.farthest < DRAG.startsPx || !piece.dataset.movable) return;
  piece.dataset.dragged = "";
  piece.setAttribute("style", `--drag-x:${event.x - from.x}px;--drag-y:${event.y - from.y}px`);
});

function isAtLanding({ board, piece, start, from }, to) {
  const mark = board.querySelector(`[data-route="${piece.dataset.piece.slice(2)}"] .landing`);
  if (!mark) return false;
  const [landing, carried] = [middleOf(mark), { x: start.x + to.x - from.x, y: start.y + to.y - from.y }];
  const gap = Math.min(distance(carried, landing), distance(to, landing));
  const isPutBack = distance(carried, start) < Math.min(distance(carried, landing), DRAG.startsPx);
  return gap < Math.max(DRAG.dropPx, board.offsetWidth / 14) && !isPutBack;
}

function endStroke(event) {
  const stroke = strokes.get(event.pointerId);
  if (!stroke) return;
  const { piece, from, farthest } = stroke;
  strokes.delete(event.pointerId);
  for (const name of ["style", "data-dragged"]) piece.removeAttribute(name);
  if (farthest < DRAG.startsPx || event.type === "pointercancel") return;
  // A finger that only slid has tapped where it came down. A piece that cannot move says why.
  const hasSlid = farthest < 2 * DRAG.startsPx && distance(from, event) > 0.8 * farthest;
  if (hasSlid) tap(from.target, from);
  else if (!piece.dataset.movable || isAtLanding(stroke, event)) tap(piece, event);
  hasDragged = true;
}

addEventListener("pointerup", endStroke);
addEventListener("pointercancel", endStroke);
// The click that ends a drag is no tap of its own.
addEventListener("click", (event) => hasDragged && event.detail && event.stopImmediatePropagation(), true);
