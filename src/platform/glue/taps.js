// In a game, a touch counts as the finger lifts. The browser's own click never comes after a small
// child's long press. A touch that became a scroll ends with no pointerup.
let lift;

// What beckons holds still under a finger. A browser that is not animating draws the answer sooner.
const noteTouch = (isDown) => document.body.toggleAttribute("data-touched", isDown);

addEventListener("pointerdown", (event) => noteTouch(event.pointerType === "touch"));
addEventListener("pointercancel", () => noteTouch(false));
addEventListener("pointerup", (event) => {
  lift = event.pointerType === "touch" ? event : null;
  afterFrame(() => noteTouch(false));
});

addEventListener("touchend", (event) => {
  const { target, clientX, clientY } = lift ?? {};
  lift = null;
  if (!event.cancelable || !target?.closest(".game") || target.closest(":disabled")) return;
  // Without this, the browser's click would follow.
  event.preventDefault();
  if (target.closest("button, .veil, [data-phase=pick]")) ripple(clientX, clientY);
  // A slow phone needs several frames to draw what a tap does, so the ripple is drawn first.
  afterFrame(() => {
    // Removing a control that has the focus would lay the page out in the middle of the change.
    document.activeElement?.blur();
    if (target.closest(":disabled")) return;
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  });
});

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function ripple(x, y) {
  const transform = [stillness.matches ? 1 : 0.6, 1].map((scale) => `translate(${x}px, ${y}px) scale(${scale})`);
  document.querySelector(".ripple").animate({ transform, opacity: [1, 0] }, { duration: 320, easing: "ease-out" });
}
