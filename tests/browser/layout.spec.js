import { quarterOf } from "./support/geometry.js";
import { table } from "./support/ludo.js";
import { BOARDS, resume, tour, win } from "./support/screens.js";
import { expect, test } from "./support/test.js";
import { USUAL_VIEW, Viewer } from "./sweep/views.js";

const UPRIGHT = [[360, 740], [390, 844], [412, 915], [600, 800], [768, 1024], [1024, 1366], [1080, 1920]];
// Small and folding phones, split screens and windows, where a full-sized board would leave no room for the rest.
const SQUAT = [[320, 568], [360, 640], [375, 553], [390, 664], [480, 568], [690, 829], [720, 720]];
const bothWays = (sizes) => sizes.flatMap(([short, long]) => [{ width: short, height: long }, { width: long, height: short }]);
const SIZES = bothWays(UPRIGHT);

const leastBoard = ({ width, height }) => Math.min(width, height) * (width < height && width < 600 ? 0.92 : 0.85);

test.use({ reducedMotion: "reduce" });

const NOTCH_AT_THE_SIDE = { width: 844, height: 390, insets: { bottom: 21, left: 47, right: 47 } };
const LEAST_BOARDS = [...[...SIZES, NOTCH_AT_THE_SIDE].map((size) => [size, leastBoard(size)]), ...bothWays(SQUAT).map((size) => [size, 240])];

for (const [name, show] of Object.entries(BOARDS)) {
  test(`on screens of every shape the board is large, and all around it fits: ${name}`, async ({ ludo, page }) => {
    const viewer = await Viewer.of(page);
    await show(ludo);
    for (const [size, least] of LEAST_BOARDS) {
      await viewer.show({ ...USUAL_VIEW, size });
      expect.soft((await ludo.board.boundingBox()).width, `at ${size.width}x${size.height}`).toBeGreaterThanOrEqual(least);
      expect.soft(await viewer.faults(name), `at ${size.width}x${size.height}`).toEqual([]);
    }
  });
}

test("the first screen and the result fit screens of every shape", async ({ ludo, page }) => {
  const viewer = await Viewer.of(page);
  await tour(ludo, { "first visit": () => ludo.open(), resume, win }, async (name) => {
    for (const [size] of LEAST_BOARDS) {
      await viewer.show({ ...USUAL_VIEW, size });
      expect.soft(await viewer.faults(name), `${name} at ${size.width}x${size.height}`).toEqual([]);
    }
  });
});

for (const [width, height, least] of [[390, 844, 88], [768, 1024, 120], [1024, 768, 120]]) {
  test(`at ${width}x${height} the die is ${least} px or more, and all of the tray rolls it`, async ({ ludo, page }) => {
    await page.setViewportSize({ width, height });
    await ludo.practise("x,x,1,9/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 3 });
    expect((await page.locator(".die").boundingBox()).width).toBeGreaterThanOrEqual(least);
    expect(await ludo.die.boundingBox()).toEqual(await page.getByTestId("tray").boundingBox());
  });
}

test("the first person's yard is at the bottom left, and each seat is beside its yard", async ({ ludo, page }) => {
  const quarter = (locator) => quarterOf(locator, ludo.board);
  await ludo.practise("x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x g 0", { seats: "nhhn" });
  for (const [colour, corner] of Object.entries({ green: "bottom left", yellow: "top left", blue: "top right", red: "bottom right" })) {
    for (const size of SIZES.slice(2, 4)) {
      await page.setViewportSize(size);
      expect([await quarter(ludo.seat(colour)), await quarter(ludo.piece(`${colour[0]}:x`).first())]).toEqual([corner, corner]);
    }
  }
});

test("on a tabletop the tray goes to each person's edge, and not to a bot's", async ({ ludo, page }) => {
  const HALF_TURN = "matrix(-1, 0, 0, -1, 0, 0)";
  const tray = page.getByTestId("tray");
  await page.clock.install();
  await ludo.start(table("hnh-", { real_die: true }), { tabletop: true, pace: "calm" });
  await ludo.stopClock();
  await page.locator('[data-face="1"]').click();
  while (/red/.test(await tray.getAttribute("class"))) await page.clock.runFor(200);
  await expect(tray).toHaveClass(/green/);
  expect((await tray.boundingBox()).y).toBeGreaterThan(600);
  await page.clock.runFor(30_000);
  await expect(tray).toHaveClass(/yellow/);
  expect((await tray.boundingBox()).y).toBeLessThan(10);
  for (const turned of [tray, ludo.seat("yellow")]) await expect(turned).toHaveCSS("transform", HALF_TURN);
});

for (const [width, height] of [[390, 844], [768, 1024], [1024, 1366], [844, 390]]) {
  test(`on a tabletop of ${width}x${height} the board stays still as the turn crosses it`, async ({ ludo, page }) => {
    await page.setViewportSize({ width, height });
    await ludo.start(table("h-h-", { real_die: true }), { tabletop: true });
    const before = await ludo.board.boundingBox();
    await page.locator('[data-face="1"]').click();
    await expect(page.locator(".game")).toHaveClass(/at-top/);
    expect((await ludo.board.boundingBox()).y).toBeCloseTo(before.y, 0);
  });
}

for (const [tabletop, turns] of [[false, 1], [true, 4]]) {
  test(`Take back, Step out and “Yes, finish it” never lie where a tray was${tabletop ? ", on a tabletop" : ""}`, async ({ ludo, page }) => {
    const sizes = [...SIZES, ...bothWays(SQUAT)];
    const trays = sizes.map(() => []);
    async function atEachSize(look) {
      for (const [index, size] of sizes.entries()) await page.setViewportSize(size).then(() => look(trays[index], size));
    }
    // A button that has scrolled out of its dialog is not in the way.
    const liesOn = (button, boxes) => boxes.some(({ x, y, width, height }) =>
      [0.05, 0.5, 0.95].some((across) => [0.02, 0.25, 0.5, 0.75, 0.98].some((down) => document.elementFromPoint(x + across * width, y + down * height)?.closest(button))));
    const expectClear = (testId) => atEachSize(async (boxes, size) => {
      expect(await page.evaluate(`(${liesOn})("[data-testid=${testId}]", ${JSON.stringify(boxes)})`), `${testId} at ${size.width}x${size.height}`).toBe(false);
    });
    await ludo.start(table("hhhh", { real_die: true }), { tabletop });
    for (let turn = 0; turn < turns; turn++) {
      await atEachSize(async (boxes) => boxes.push(await page.getByTestId("tray").boundingBox()));
      await page.locator('[data-face="1"]').click();
    }
    await expectClear("take-back");
    await ludo.menu("players");
    await expectClear("leave");
    await ludo.press("unpause");
    await ludo.menu("finish");
    await expectClear("confirm");
  });
}

test.describe("on a tablet", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 768, height: 1024 } });

  test("Tabletop is offered once, and its sheets face whoever opened them", async ({ ludo, page }) => {
    const backdrop = page.locator(".backdrop");
    await ludo.start(table("h-h-"));
    await ludo.press("try-tabletop");
    for (const [opener, transform] of [[page.getByTestId("seat-menu"), /-1/], [page.getByTestId("menu"), "none"]]) {
      await opener.click();
      await expect(backdrop).toHaveCSS("transform", transform);
      await ludo.press("close");
    }
    await ludo.menu("settings");
    await ludo.toggle("Tabletop");
    await ludo.open();
    await ludo.press("start");
    await expect(ludo.die).toBeEnabled();
    await expect(page.getByTestId("try-tabletop")).toBeHidden();
  });
});
