import { middleOf } from "./support/geometry.js";
import { expect, expectPhase, expectPosition, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

async function rollFour(ludo, pieces) {
  await ludo.practise(`${pieces} r 0`, { seats: "h-h-", dice: 4 });
  await ludo.roll();
}

for (const [what, tapped] of [["a piece", '[data-piece="r:2"]'], ["its landing", '[data-route="2"] .landing']]) {
  test(`a tap 20 px from ${what} makes the move`, async ({ ludo, page }) => {
    await rollFour(ludo, "x,x,2,30/-/x,x,x,x/-");
    await ludo.tap(page.locator(tapped), [20, 0]);
    await expectPosition(ludo, "x,x,6,30/-/x,x,x,x/- y 0");
  });
}

test("a tap just off the centre of a stuck piece moves no other", async ({ ludo }) => {
  await rollFour(ludo, "x,10,50,53/-/x,x,x,x/-");
  await ludo.tap(ludo.piece("r:53"), [0, -4]);
  await expect(ludo.remark).toContainText("too high");
});

test("where a piece stands on another's landing, the piece wins", async ({ ludo }) => {
  await rollFour(ludo, "x,x,5,9/-/x,x,x,x/-");
  await ludo.tap(ludo.piece("r:9"));
  await expectPosition(ludo, "x,x,5,13/-/x,x,x,x/- y 0");
});

test("a tap on the drawn head of a piece moves it, and not the one behind", async ({ ludo }) => {
  await rollFour(ludo, "x,1,2,30/-/x,x,x,5/-");
  await ludo.tap(ludo.piece("r:1").locator("[data-number]"), [0, -4]);
  await expectPosition(ludo, "x,2,5,30/-/x,x,x,5/- y 0");
});

test("a piece that is dragged moves only if it is let go on its own landing", async ({ ludo, page }) => {
  await rollFour(ludo, "x,x,2,30/-/x,x,x,x/-");
  for (const [route, position] of [[30, "x,x,2,30/-/x,x,x,x/- r 0"], [2, "x,x,6,30/-/x,x,x,x/- y 0"]]) {
    const to = await middleOf(page.locator(`[data-route="${route}"] .landing`));
    await page.mouse.move(...(await middleOf(ludo.piece("r:2"))));
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await expect(ludo.piece("r:2")).toHaveAttribute("data-dragged");
    await page.mouse.move(to[0], to[1] + 1);
    expect((await middleOf(ludo.piece("r:2")))[0]).toBeCloseTo(to[0], 0);
    await page.mouse.up();
    await ludo.settled();
    await expectPosition(ludo, position);
  }
});

test("each move has a route and a card, and the cards lie as the pieces do", async ({ ludo, page }) => {
  await rollFour(ludo, "1,10,14,17/-/x,x,x,31/-");
  const effects = await page.locator(".landing").evaluateAll((all) => all.map((it) => it.dataset.effect));
  expect(effects).toEqual(["capture", "blockade", "walk", "safe"]);
  await expect(ludo.cards).toContainText(["Blockade", "Walk", "Safe", "Capture"]);
  await expect(page.locator('[data-move="1"]')).toHaveAccessibleName(/Yellow.*Now: on square 1. Then: on square 5./);
  const numberOn = (selector) => page.locator(`.game ${selector} [data-number]`).getAttribute("data-number");
  for (const [index, from] of [10, 14, 17, 1].entries()) {
    const numbers = await Promise.all([`[data-piece="r:${from}"]`, `[data-landing="${from}"]`, `[data-move="${from}"]`].map(numberOn));
    expect(numbers).toEqual(Array(3).fill(String(index + 1)));
  }
});

test("tapping a piece that cannot move says why, and points at the cause", async ({ ludo, page }) => {
  await rollFour(ludo, "x,1,15,18/-/x,x,29,29/-");
  await ludo.tap(ludo.piece("r:1"));
  await expect(ludo.remark).toHaveText("Yellow’s blockade is in the way.");
  const [cause, blockade] = [await page.locator(".cause").boundingBox(), await page.locator(".blockade").boundingBox()];
  expect(cause.x + cause.width / 2).toBeCloseTo(blockade.x + blockade.width / 2, -1);
  await ludo.tap(ludo.piece("r:x"));
  await expect(ludo.remark).toHaveText("It takes a 6 to leave the yard.");
  await expect(page.locator(".blamed")).toBeVisible();
  await expectPhase(ludo, "pick");
});

test("the next person's turn is announced, and the last one's late taps do not roll for them", async ({ ludo, page }) => {
  await page.clock.install();
  await ludo.practise("x,x,2,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 41, pace: "brisk" });
  await ludo.roll();
  const card = await middleOf(page.locator('[data-move="2"]'));
  await ludo.stopClock();
  await page.mouse.click(...card);
  await page.clock.runFor(800);
  await expect(page.getByTestId("tray").locator(".handover")).toBeVisible();
  await expect(ludo.headline).toHaveText("Yellow’s turn");
  await page.mouse.click(...card);
  await page.clock.runFor(800);
  await expectPhase(ludo, "roll");
  await expect(ludo.board).toHaveAttribute("data-roll", "4");
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a tap acts once: on the die, near a piece, and on the menu", async ({ ludo, page }) => {
    await ludo.practise("x,x,2,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 4 });
    await ludo.die.tap();
    await expectPhase(ludo, "pick");
    const [x, y] = await middleOf(ludo.piece("r:2"));
    await page.touchscreen.tap(x, y + 21);
    await expectPosition(ludo, "x,x,6,30/-/x,x,x,x/- y 0");
    await page.getByTestId("menu").tap();
    await page.getByTestId("unpause").tap();
    await expectPhase(ludo, "roll");
  });

  test("two touches at once roll once", async ({ ludo }) => {
    await ludo.practise("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 41 });
    await ludo.timeTapsTruly();
    await ludo.die.evaluate(async (die) => {
      for (let touch = 0; touch < 2; touch++) {
        die.dispatchEvent(new PointerEvent("pointerup", { bubbles: true, pointerType: "touch" }));
        die.dispatchEvent(new Event("touchend", { bubbles: true, cancelable: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await expectPosition(ludo, "x,x,x,x/-/x,x,x,x/- y 0");
    await expectPhase(ludo, "roll");
    await expect(ludo.board).toHaveAttribute("data-roll", "4");
  });

  test("a finger drags a piece to its landing", async ({ ludo, page, context }) => {
    await rollFour(ludo, "x,x,2,30/-/x,x,x,x/-");
    const session = await context.newCDPSession(page);
    const [[x, y], [toX, toY]] = [await middleOf(ludo.piece("r:30")), await middleOf(page.locator('[data-route="30"] .landing'))];
    for (const [type, touchPoints] of [["touchStart", [{ x, y }]], ["touchMove", [{ x: toX, y: toY }]], ["touchEnd", []]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expectPosition(ludo, "x,x,2,34/-/x,x,x,x/- y 0");
  });

  test("a finger that rests on the screen stops no drag, and a blocked piece says why", async ({ ludo, page, context }) => {
    await ludo.practise("x,5,6,30/-/x,x,35,35/- r 0", { seats: "h-h-", dice: 3 });
    await ludo.roll();
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const resting = { x: 200, y: 30, id: 0 };
    const drag = async ([x, y], [toX, toY]) => {
      await touch("touchStart", resting, { x, y, id: 1 });
      await touch("touchMove", resting, { x: toX, y: toY, id: 1 });
      await touch("touchEnd", { x: toX, y: toY, id: 1 });
    };
    await touch("touchStart", resting);
    const landing = await middleOf(page.locator('[data-route="5"] .landing'));
    await drag(await middleOf(ludo.piece("r:6")), landing);
    await expect(ludo.remark).toHaveText("Yellow’s blockade is in the way.");
    await drag(await middleOf(ludo.piece("r:5")), landing);
    await expectPosition(ludo, "x,6,8,30/-/x,x,35,35/- y 0");
  });

  test("a long press on the die rolls it", async ({ ludo, page, context }) => {
    await ludo.practise("x,x,2,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 4 });
    const session = await context.newCDPSession(page);
    const { x, y } = await ludo.die.boundingBox();
    await session.send("Input.synthesizeTapGesture", { x: x + 20, y: y + 20, duration: 1500, gestureSourceType: "touch" });
    await expect(ludo.board).toHaveAttribute("data-roll", "4");
  });
});

test("a crowded square shows every colour and every blockade on it", async ({ ludo, page }) => {
  await ludo.practise("x,8,8,20/x,x,47,47/x,x,34,34/x,x,x,21 r 0");
  const star = await middleOf(page.locator('[data-star="8"]'));
  const cell = (await ludo.board.boundingBox()).width / 15;
  const pieces = await page.locator('[data-piece="r:8"], [data-piece="g:47"], [data-piece="y:34"], [data-piece="b:21"]').all();
  const middles = await Promise.all(pieces.map(middleOf));
  expect(new Set(middles.map(String)).size).toBe(7);
  expect(middles.filter(([x]) => Math.abs(x - star[0]) > 0.75 * cell)).toEqual([]);
  await expect(page.locator(".blockade")).toHaveCount(6);
  for (const piece of ["r:8", "g:47", "y:34", "b:21"]) {
    const onTop = (point) => document.elementFromPoint(...point).closest("[data-piece]").dataset.piece;
    expect(await page.evaluate(onTop, await middleOf(ludo.piece(piece).first()))).toBe(piece);
  }
});
