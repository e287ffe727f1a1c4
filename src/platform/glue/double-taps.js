// The first half of a double tap can open or close a layer: a screen, a dialog, a pause. The second
// half is then dropped, or it would press a control that the player has not yet seen.
const LAYERS = ".backdrop, .veil, .unpause, main, :root";
const DOUBLE_TAP = { ms: 500, px: 44 };

let isMouse, lastTap;

addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"));

addEventListener("click", (event) => {
  const { detail: count, target, clientX: x, clientY: y } = event;
  // A key's click has no count.
  if (!count) return;
  const [layer, time] = [target.closest(LAYERS), performance.now()];
  const isSoon = lastTap && time - lastTap.time < DOUBLE_TAP.ms;
  const isSecond = isSoon && (isMouse ? count > 1 : Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.px);
  if (isSecond && layer !== lastTap.layer.deref()) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    lastTap = { layer: new WeakRef(layer), time, x, y };
  }
}, { capture: true });
