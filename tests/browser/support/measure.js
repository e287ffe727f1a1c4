// Measurements that run in the page. Each returns its faults in words.

/** Controls under 44 px. Pieces are left out: a tap near one picks it. */
export function smallControls() {
  const controls = document.querySelectorAll("#main :is(button:not(.piece), input, textarea, summary):not(.for-readers *)");
  return [...controls]
    .map((control) => [control, control.getBoundingClientRect()])
    .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.9)
    .map(([control, { width, height }]) => `${control.outerHTML.slice(0, 70)} is ${width}x${height}`);
}

export function sidewaysScrolling() {
  const scrollers = [document.documentElement, ...document.querySelectorAll(".dialog, .dialog-body")];
  return scrollers.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => `<${it.localName} ${it.className}> scrolls sideways`);
}

/** What on the game screen scrolls, overlaps, or leaves the safe area. */
export function gameLayoutFaults({ top = 0, right = 0, bottom = 0, left = 0 } = {}) {
  const parts = ".game > :is(.board, .seat), .bar > button, .remark, .messages > .warning, .news > :not(.for-readers), .choices button, .aids button, .dice-buttons button, .prompt, .tray .die";
  // Where the dice take a prompt's room, it is only read out.
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.offsetWidth > 1);
  const boxes = shown(parts).map((it) => [it.className || it.innerText, it.getBoundingClientRect()]);
  const faults = [];
  boxes.forEach(([name, box], index) => {
    const margins = [box.top - top, innerWidth - right - box.right, innerHeight - bottom - box.bottom, box.left - left];
    if (Math.min(...margins) < -0.5) faults.push(`${name} is cut off`);
    for (const [other, its] of boxes.slice(0, index)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (Math.min(across, down) > 0.5) faults.push(`${name} overlaps ${other}`);
    }
  });
  for (const it of [document.documentElement, ...document.querySelectorAll(".tally, .cards button")]) {
    const hasMore = it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1;
    if (hasMore) faults.push(`<${it.localName} ${it.className}> overflows`);
  }
  const tray = document.querySelector(".tray").getBoundingClientRect();
  for (const it of shown(".prompt, .choices button, .aids button, .dice-buttons button")) {
    const box = it.getBoundingClientRect();
    const margins = [box.top - tray.top, tray.right - box.right, tray.bottom - box.bottom, box.left - tray.left];
    if (Math.min(...margins) < -0.5) faults.push(`${it.innerText} leaves the tray`);
  }
  return faults;
}

/** A screen that should fit and scrolls, or has a control out of sight. */
export function scrolling() {
  const screens = [document.documentElement, document.querySelector(".frame, .setup")];
  const isLong = screens.some((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1);
  // The row of unfinished games goes on past the edge.
  const buttons = [...document.querySelectorAll("#main button:not([inert] *, .unfinished li + li *)")].map((it) => it.getBoundingClientRect());
  return isLong || buttons.some(({ bottom, right }) => bottom > innerHeight || right > innerWidth) ? ["it scrolls"] : [];
}

/** Words that are clipped, broken in two, or spill out of their button. */
export function cutWords() {
  const faults = [];
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  const range = document.createRange();
  for (const button of document.querySelectorAll("#main button:not([inert] *)")) {
    const walker = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      if (node.parentElement.closest(".for-readers, kbd")) continue;
      const room = (node.parentElement.closest(".label, .name") ?? button).getBoundingClientRect();
      for (const { segment, index } of segmenter.segment(node.data)) {
        if (!segment.trim()) continue;
        range.setStart(node, index);
        range.setEnd(node, index + segment.length);
        const boxes = [...range.getClientRects()].filter(({ width }) => width > 0.5);
        const isOut = ({ left, right, top, bottom }) => left < room.left - 1 || right > room.right + 1 || (top + bottom) / 2 > room.bottom;
        if (boxes.some((box) => isOut(box) || Math.abs(box.top - boxes[0].top) > 8)) faults.push(`“${node.data}” is cut`);
      }
    }
  }
  return [...new Set(faults)];
}

/** All that is shown or read out, but for what is the same in every language. */
export function wording() {
  const elements = [...document.querySelectorAll("#main *:not(style, code, samp, textarea, kbd, .languages *)")];
  const ownText = (element) => [...element.childNodes].filter((it) => it.nodeType === Node.TEXT_NODE).map((it) => it.data);
  return elements.flatMap((it) => [...ownText(it), it.getAttribute("aria-label") ?? ""]);
}
