import { table } from "./support/ludo.js";
import { gameLayoutFaults, sidewaysScrolling, smallControls, smallPrint } from "./support/measure.js";
import { BOARDS, SCREENS, tour } from "./support/screens.js";
import { expect, expectPosition, test } from "./support/test.js";

const UPRIGHT = [[320, 568], [360, 640], [390, 664], [390, 844], [412, 660], [600, 800], [768, 1024], [1024, 1366], [1080, 1920]];
// Folding phones, split screens and windows, where a full-sized board would leave no room for the rest.
const SQUAT = [[375, 553], [412, 640], [480, 568], [540, 850], [600, 640], [690, 829], [720, 720], [768, 900]];
const bothWays = (sizes) => sizes.flatMap(([short, long]) => [{ width: short, height: long }, { width: long, height: short }]);
const SIZES = bothWays(UPRIGHT);

const leastBoard = ({ width, height }) => Math.min(width, height) * (width < height && width < 600 ? 0.92 : 0.85);

test.use({ reducedMotion: "reduce" });

for (const locale of ["en-GB", "th-TH"]) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const [kind, sizes, least] of [["usual", SIZES, leastBoard], ["squat", bothWays(SQUAT), () => 256]]) {
      test(`at every ${kind} size the board is large, and nothing around it scrolls, overlaps or is small`, async ({ ludo, page }) => {
        const faults = [];
        await tour(ludo, BOARDS, async (name) => {
          for (const size of sizes) {
            await page.setViewportSize(size);
            const found = await Promise.all([gameLayoutFaults, smallControls, smallPrint].map((it) => page.evaluate(it)));
            if ((await ludo.board.boundingBox()).width < least(size)) found.push("the board is small");
            faults.push(...found.flat().map((fault) => `${name} at ${size.width}x${size.height}: ${fault}`));
          }
        });
        expect(faults).toEqual([]);
      });
    }

    test("on the smallest phone no screen scrolls sideways or has a control under 44 px", async ({ ludo, page }) => {
      const faults = [];
      await page.setViewportSize(SIZES[0]);
      await tour(ludo, SCREENS, async (name) => {
        const found = await Promise.all([sidewaysScrolling, smallControls].map((it) => page.evaluate(it)));
        faults.push(...found.flat().map((fault) => `${name}: ${fault}`));
      });
      expect(faults).toEqual([]);
    });

    test("the setup fits one phone screen", async ({ ludo, page }) => {
      await ludo.open();
      for (const size of [{ width: 360, height: 640 }, { width: 390, height: 844 }]) {
        await page.setViewportSize(size);
        await expect(page.getByTestId("start")).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test("the game keeps clear of a notch, either way up", async ({ ludo, page, context }) => {
  const session = await context.newCDPSession(page);
  await BOARDS.pick(ludo);
  for (const [size, insets] of [
    [{ width: 390, height: 844 }, { top: 47, bottom: 34, left: 0, right: 0 }],
    [{ width: 844, height: 390 }, { top: 0, bottom: 21, left: 47, right: 47 }],
  ]) {
    await page.setViewportSize(size);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await expect.poll(() => page.evaluate(gameLayoutFaults, insets)).toEqual([]);
    expect((await ludo.board.boundingBox()).width).toBeGreaterThanOrEqual(leastBoard(size));
  }
});

test("a piece in the top row stays on the screen as it bobs", async ({ ludo, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await BOARDS.pick(ludo);
  const figure = ludo.piece("r:12").locator(".figure");
  await figure.evaluate((it) => it.getAnimations().forEach((bob) => (bob.pause(), (bob.currentTime = 549))));
  for (const size of SIZES.filter(({ width, height }) => width > height)) {
    await page.setViewportSize(size);
    await expect.poll(async () => (await figure.boundingBox()).y).toBeGreaterThanOrEqual(0);
  }
});

test("at 200% text size a turn can still be played", async ({ ludo, page }) => {
  await ludo.practise("x,3,14,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 6 });
  await page.addStyleTag({ content: "html { font-size: 200%; }" });
  await ludo.roll();
  await expect(ludo.board).toBeInViewport({ ratio: 1 });
  await ludo.move(30);
  await expectPosition(ludo, "x,3,14,36/-/x,x,x,x/- r 1");
});

test("each panel is beside its yard, and the die is at the seat whose turn it is", async ({ ludo, page }) => {
  await ludo.practise("x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r 0", { seats: "hhhh", dice: 1234 });
  const quarter = async (locator) => {
    const [box, board] = [await locator.boundingBox(), await ludo.board.boundingBox()];
    return [box.x + box.width / 2 > board.x + board.width / 2, box.y + box.height / 2 > board.y + board.height / 2];
  };
  for (const [index, colour] of ["red", "green", "yellow", "blue"].entries()) {
    const panel = page.locator(`[data-seat="${colour}"]`);
    await page.setViewportSize(SIZES[4 + (index % 2)]);
    expect(await quarter(panel)).toEqual(await quarter(ludo.piece(`${colour[0]}:x`).first()));
    await panel.getByTestId("roll").click();
    await ludo.settled();
  }
  await expect(page.locator('[data-seat="yellow"]').getByRole("img", { name: "Yellow rolled 3" })).toBeVisible();
});

test("on a tabletop the far seats, and what is said to them, are turned round", async ({ ludo, page }) => {
  const HALF_TURN = "matrix(-1, 0, 0, -1, 0, 0)";
  await ludo.start(table("h-h-", { real_die: true }));
  await ludo.press("settings");
  await ludo.toggle("Tabletop");
  await ludo.press("close");
  await expect(page.locator('[data-seat="red"]')).toHaveCSS("transform", HALF_TURN);
  await expect(page.locator(".dock")).toHaveCSS("transform", HALF_TURN);
  await page.locator('[data-face="1"]').click();
  await expect(page.locator('[data-seat="yellow"]')).toHaveCSS("transform", "none");
  await expect(page.locator(".dock")).toHaveCSS("transform", "none");
});

for (const [width, height] of [[390, 844], [768, 1024], [1024, 1366], [844, 390]]) {
  test(`on a tabletop of ${width}x${height} the board stays still as the turn crosses it`, async ({ ludo, page }) => {
    await page.setViewportSize({ width, height });
    await ludo.start(table("h-h-", { real_die: true }), { tabletop: true });
    const before = await ludo.board.boundingBox();
    await page.locator('[data-face="1"]').click();
    await expect(page.locator(".game")).not.toHaveClass(/far-side/);
    expect((await ludo.board.boundingBox()).y).toBeCloseTo(before.y, 0);
  });
}
