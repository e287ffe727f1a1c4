// Runs in the page. `window.layoutFaults` lists in words what is cut off or out of reach.
const LEAST = { text: 12, control: 44, picture: 16 };
/** A word that is wider than this share of its screen or dialog cannot be expected to fit on a line. */
const WIDEST_WORD = 0.7;
const SLACK = 1.5;
/** The top of a word's box may be the tip of one stroke, so it may reach this many em into its neighbours. */
const TIP = 0.15;

const CONTROLS = "button:not(.piece), a[href], input, textarea, summary";
const MAIN_BUTTONS = ".primary:not(li *), .throw:enabled:not(.rule *), .choices button, .dialog-head button, [data-testid=next-lesson]";
/** What shares the game screen. Each has a place of its own. */
const GAME_PARTS = ".game :is(.board, .seat > *, .tray, .bar > button, .messages > *, .panel > .again)";
const AXES = [
  { start: "left", end: "right", overflow: "overflowX", scrolled: "scrollLeft", whole: "scrollWidth", shown: "clientWidth" },
  { start: "top", end: "bottom", overflow: "overflowY", scrolled: "scrollTop", whole: "scrollHeight", shown: "clientHeight" },
];

const pen = new OffscreenCanvas(1, 1).getContext("2d");
const boxOf = (element) => element.getBoundingClientRect();
const named = (element) => `<${[element.localName, element.dataset.testid, element.classList[0]].filter(Boolean).join(" ")}>`;
const overlap = (one, other) => Math.min(...AXES.map(({ start, end }) => Math.min(one[end], other[end]) - Math.max(one[start], other[start])));
const sticksOut = (inner, outer, { start, end }) => inner[start] < outer[start] - SLACK || inner[end] > outer[end] + SLACK;
const scrollsAlong = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[axis.overflow]) && element[axis.whole] > element[axis.shown] + 1;

/** The element and those around it, from the inside out. */
const around = (element) => (element.id === "main" ? [] : [element, ...around(element.parentElement)]);

/** What is only read out is one pixel large. */
function isShown(element) {
  const isDrawn = element.checkVisibility({ visibilityProperty: true, opacityProperty: !element.matches("input") });
  return isDrawn && !element.closest("[inert]") && !around(element).some((it) => it.offsetWidth === 1);
}

const shown = (selector) => [...document.querySelectorAll(`#main :is(${selector})`)].filter(isShown);

/** What cuts off a box that lies in this element, if anything does. With `canScroll`, it may be scrolled to. */
function cutter(box, element, screen, canScroll) {
  for (const axis of AXES) {
    let isScrolledTo = false;
    for (const outer of around(element)) {
      const { [axis.overflow]: overflow, display } = getComputedStyle(outer);
      if (overflow === "visible" || display === "inline") continue;
      isScrolledTo = canScroll && scrollsAlong(outer, axis) && (axis.start === "left" || isBelowTheTop(box, outer));
      if (isScrolledTo) break;
      if (sticksOut(box, boxOf(outer), axis)) return named(outer);
    }
    const isFixed = around(element).some((it) => getComputedStyle(it).position === "fixed");
    isScrolledTo ||= canScroll && axis.start === "top" && !isFixed && box.top + scrollY >= screen.top - SLACK;
    if (!isScrolledTo && sticksOut(box, screen, axis)) return "the screen's edge";
  }
}

const isUpsideDown = (element) => around(element).filter((it) => getComputedStyle(it).transform.startsWith("matrix(-1, 0, 0, -1")).length % 2 === 1;
const isBelowTheTop = (box, scroller) => isUpsideDown(scroller) || box.top + scroller.scrollTop >= boxOf(scroller).top - SLACK;

function rangeIn(node, start, length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, start + length);
  return range;
}

/** Each word of a text, with the box of its ink on each line. A font's own box is far too tall in Urdu. */
function wordsOf(node) {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(node.parentElement);
  const isTurned = isUpsideDown(node.parentElement);
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const segments = [...new Intl.Segmenter(document.documentElement.lang, { granularity: "word" }).segment(node.data)];
  return segments.filter(({ segment }) => /[^\s\p{Cf}]/u.test(segment)).map(({ segment, index }) => {
    const size = pen.measureText(segment);
    const [above, below] = [size.fontBoundingBoxAscent - size.actualBoundingBoxAscent, size.fontBoundingBoxDescent - size.actualBoundingBoxDescent];
    const ink = ({ left, right, top, bottom }) => ({ left, right, top: top + (isTurned ? below : above), bottom: bottom - (isTurned ? above : below) });
    const boxes = [...rangeIn(node, index, segment.length).getClientRects()].filter(({ width }) => width > 0.5);
    // What is joined to it, such as a quotation mark, has to fit too. Thai has no spaces.
    const joined = node.data.slice(0, index).match(/[^\s\p{sc=Thai}]*$/u)[0] + segment + node.data.slice(index + segment.length).match(/^[^\s\p{sc=Thai}]*/u)[0];
    return { word: segment, width: pen.measureText(joined).width, boxes: boxes.map(ink) };
  });
}

function texts() {
  const [walker, found] = [document.createTreeWalker(document.querySelector("#main"), NodeFilter.SHOW_TEXT), []];
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("style, svg, textarea") || !isShown(element)) continue;
    const block = around(element).find((it) => !getComputedStyle(it).display.startsWith("inline"));
    const isShortened = getComputedStyle(block).textOverflow === "ellipsis" && block.scrollWidth > block.clientWidth;
    const size = parseFloat(getComputedStyle(element).fontSize);
    found.push({ node, element, block, size, isShortened, quoted: `“${node.data.trim().slice(0, 40)}”`, words: wordsOf(node) });
  }
  return found;
}

function* ellipsisFaults({ node, element, block, size, quoted }) {
  if (!element.closest(".name")) return yield `${quoted} ends in an ellipsis`;
  if (block.clientWidth < 2 * size) yield `next to nothing is left of ${quoted}`;
  // A browser drops a box within the line whole.
  if (element !== block) return;
  const letters = [...new Intl.Segmenter().segment(node.data.trimEnd())];
  const areCut = letters.map(({ segment, index }) => sticksOut(rangeIn(node, index, segment.length).getBoundingClientRect(), boxOf(block), AXES[0]));
  if (areCut.some((isCut, index) => isCut && areCut[index + 1] === false)) yield `${quoted} is shortened in its middle`;
}

const isPainted = (element) => element.matches("button") || getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)";

/** The part of a word's ink that shows, where a name is shortened. */
function inkOf({ block, isShortened }, box) {
  const room = isShortened ? boxOf(block) : box;
  return { ...box, left: Math.max(box.left, room.left), right: Math.min(box.right, room.right) };
}

const withoutTips = (ink, size) => ({ ...ink, top: ink.top + TIP * size, bottom: ink.bottom - TIP * size });

function* textFaults(text, screen, names) {
  const { element, block, size, quoted } = text;
  if (size < LEAST.text) yield `${quoted} is ${size.toFixed(1)} px`;
  if (text.isShortened) yield* ellipsisFaults(text);
  const frame = boxOf(element.closest(".dialog, main, #main"));
  const holder = around(element).find((it) => isPainted(it) || AXES.some((axis) => scrollsAlong(it, axis)));
  for (const { word, width, boxes } of text.words) {
    const isName = names.some((name) => word.includes(name) || (word.length > 5 && name.includes(word)));
    const isSplit = boxes.some((box) => Math.abs(box.top - boxes[0].top) > size / 2);
    if (isSplit && width < (isName ? block.clientWidth - 2 * parseFloat(getComputedStyle(block).paddingLeft) - size : frame.width * WIDEST_WORD)) yield `“${word}” is split`;
    for (const ink of boxes.map((box) => inkOf(text, box)).filter(({ left, right }) => left < right)) {
      const cause = cutter(ink, element, screen, true);
      if (cause) yield `${quoted} is cut off by ${cause}`;
      else if (holder && AXES.some((axis) => !scrollsAlong(holder, axis) && sticksOut(withoutTips(ink, size), boxOf(holder), axis))) yield `${quoted} spills out of ${named(holder)}`;
    }
  }
}

/** Texts that scroll or float apart from each other may pass over each other. */
function* overlappingTexts(all) {
  const floats = (it) => it.matches(".toast") || getComputedStyle(it).position === "sticky" || AXES.some((axis) => scrollsAlong(it, axis));
  const placed = all.map((text) => ({ ...text, layer: around(text.element).find(floats), inks: text.words.flatMap(({ boxes }) => boxes.map((box) => withoutTips(inkOf(text, box), text.size))) }));
  for (const [index, one] of placed.entries()) {
    for (const other of placed.slice(0, index).filter(({ block, layer }) => block !== one.block && layer === one.layer)) {
      if (one.inks.some((ink) => other.inks.some((its) => overlap(ink, its) > SLACK))) yield `${one.quoted} overlaps ${other.quoted}`;
    }
  }
}

/** What a finger meets in place of the control, at its middle or halfway to a side. */
function coverOf(control) {
  const { x, y, width, height } = boxOf(control);
  const met = [[2, 2], [1, 2], [3, 2], [2, 1], [2, 3]].map(([across, down]) => document.elementFromPoint(x + (width * across) / 4, y + (height * down) / 4));
  const other = met.findIndex((it) => !control.contains(it));
  return other >= 0 && (met[other] ? named(met[other]) : "the screen's edge");
}

function coverOnceScrolledTo(control) {
  const places = [document.documentElement, ...around(control)].map((it) => [it, it.scrollLeft, it.scrollTop]);
  control.scrollIntoView({ block: "center", inline: "center" });
  const room = around(control).find((it) => scrollsAlong(it, AXES[1]))?.clientHeight ?? innerHeight;
  // Large text can make a control taller than a fair share of the screen. It is then read by scrolling.
  const cover = boxOf(control).height <= room ? coverOf(control) : room < innerHeight / 4 && `the edges of a slit of ${room} px`;
  for (const [scroller, left, top] of places) scroller.scrollTo(left, top);
  return cover;
}

function* controlFaults(control, screen) {
  const box = boxOf(control);
  if (Math.min(box.width, box.height) < LEAST.control - 0.1) yield `${named(control)} is ${Math.round(box.width)}x${Math.round(box.height)} px`;
  const isMain = control.matches(MAIN_BUTTONS);
  const cause = cutter(box, control, screen, !isMain);
  if (cause) return yield `${named(control)} is ${isMain ? "out of view" : "cut off"}, by ${cause}`;
  const cover = coverOf(control) && (isMain ? coverOf(control) : coverOnceScrolledTo(control));
  if (cover) yield `${named(control)} is covered by ${cover}`;
}

function* pageFaults(screen) {
  // The row of unfinished games is meant to be swiped.
  const scrollers = [document.documentElement, ...shown("div, section, ul:not(.unfinished), main").filter((it) => scrollsAlong(it, AXES[0]))];
  for (const wide of scrollers.filter((it) => it.scrollWidth > it.clientWidth + 1)) yield `${named(wide)} scrolls sideways`;
  for (const picture of shown(".picture, .pawn, .avatar, .icon").filter((it) => !it.closest(".board, .sign, .news-item, .game-card b, .spark"))) {
    const { width, height } = boxOf(picture);
    if (Math.min(width, height) < LEAST.picture) yield `a picture in ${named(picture.parentElement)} is ${Math.round(width)}x${Math.round(height)} px`;
  }
  const parts = shown(GAME_PARTS).filter((it) => it.offsetHeight > 4);
  for (const [index, part] of parts.entries()) {
    if (cutter(boxOf(part), part, screen, false)) yield `${named(part)} is cut off`;
    for (const other of parts.slice(0, index)) if (overlap(boxOf(part), boxOf(other)) > SLACK) yield `${named(part)} overlaps ${named(other)}`;
  }
}

/**
 * `insets` are the notch and the like. `names` are what people typed, which may be longer than any line.
 * With `mustFit` the screen may not scroll at all.
 */
window.layoutFaults = ({ insets: { top = 0, right = 0, bottom = 0, left = 0 } = {}, names = [], mustFit = false } = {}) => {
  const [screen, all] = [{ top, left, right: innerWidth - right, bottom: innerHeight - bottom }, texts()];
  const faults = [
    ...all.flatMap((text) => [...textFaults(text, screen, names)]),
    ...overlappingTexts(all),
    ...shown(CONTROLS).filter((it) => !it.disabled).flatMap((control) => [...controlFaults(control, screen)]),
    ...pageFaults(screen),
    ...shown(".setup, .frame-body").filter((it) => mustFit && scrollsAlong(it, AXES[1])).map((it) => `${named(it)} scrolls`),
  ];
  return [...new Set(faults)];
};

/** All that is shown or read out, but for what is the same in every language. */
window.wording = () => {
  const elements = [...document.querySelectorAll("#main *:not(style, code, samp, textarea, kbd, .languages *)")];
  const ownText = (element) => [...element.childNodes].filter((it) => it.nodeType === Node.TEXT_NODE).map((it) => it.data);
  return elements.flatMap((it) => [...ownText(it), it.getAttribute("aria-label") ?? ""]);
};
