// In a game, a touch counts as the finger lifts. The browser's own click comes a frame later, and
// never after a small child's long press. A touch that became a scroll ends with no pointerup.
let lift;

addEventListener("pointerup", (event) => (lift = event.pointerType === "touch" ? event : null));

addEventListener("touchend", (event) => {
  const { target, clientX, clientY } = lift ?? {};
  lift = null;
  if (!event.cancelable || !target?.closest(".game") || target.closest(":disabled")) return;
  // Without this, the browser's click would follow.
  event.preventDefault();
  // Removing a control that has the focus would lay the page out in the middle of the change.
  document.activeElement?.blur();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, clientX, clientY }));
});
