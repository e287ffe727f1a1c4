import { middleOf, middleOfBox } from "./support/geometry.js";
import { expect, expectPhase, expectPosition, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

async function rollFour(ludo, pieces) {
  await ludo.practise(`${pieces} r 0`, { seats: "h-h-", dice: 4 });
  await ludo.roll();
}

for (const offset of [[21, 0], [-21, 0], [0, 21], [-15, -15]]) {
  test(`a tap ${offset} px from a piece picks it`, async ({ ludo }) => {
    await rollFour(ludo, "x,x,2,30/-/x,x,x,x/-");
    await ludo.tap(ludo.piece("r:2"), offset);
    await expectPosition(ludo, "x,x,6,30/-/x,x,x,x/- y 0");
  });
}

test("a tap near where a piece would land picks it", async ({ ludo, page }) => {
  await rollFour(ludo, "x,x,2,30/-/x,x,x,x/-");
  await ludo.tap(page.locator(".landing").last(), [18, 0]);
  await expectPosition(ludo, "x,x,2,34/-/x,x,x,x/- y 0");
});

for (const [right, after] of [[10, "2,5"], [15, "1,6"]]) {
  test(`of two neighbours the nearer is picked: ${right} px from the first`, async ({ ludo }) => {
    await rollFour(ludo, "x,x,1,2/-/x,x,x,x/-");
    await ludo.tap(ludo.piece("r:1"), [right, 0]);
    await expectPosition(ludo, `x,x,${after}/-/x,x,x,x/- y 0`);
  });
}

test("each move shows its landing and what it does, on the board and as a button", async ({ ludo, page }) => {
  await rollFour(ludo, "1,10,14,17/-/x,x,x,31/-");
  const effects = await page.locator(".landing").evaluateAll((all) => all.map((it) => it.dataset.effect));
  expect(effects).toEqual(["capture", "blockade", "walk", "safe"]);
  await expect(page.locator("[data-move]")).toContainText(["Capture", "Block", "Move", "Safe"]);
  await expect(page.locator('[data-move="1"]')).toHaveAccessibleName("1 Capture: now at step 1, then at step 5");
  await rollFour(ludo, "x,x,49,52/-/x,x,x,x/-");
  await expect(page.locator("[data-move]")).toContainText(["Home", "Goal"]);
});

test("tapping a piece that cannot move says why, and points at the cause", async ({ ludo, page }) => {
  await rollFour(ludo, "x,1,15,18/-/x,x,29,29/-");
  await ludo.tap(ludo.piece("r:1"));
  await expect(ludo.headline).toHaveText("Yellow’s blockade is in the way.");
  const [cause, blockade] = [await page.locator(".cause").boundingBox(), await page.locator(".blockade").boundingBox()];
  expect(cause.x + cause.width / 2).toBeCloseTo(blockade.x + blockade.width / 2, -1);
  await ludo.tap(ludo.piece("r:x"));
  await expect(ludo.headline).toHaveText("It takes a 6 to leave the yard.");
  await expect(page.locator(".blamed")).toBeVisible();
  await expectPhase(ludo, "pick");
});

test("the next person's turn is announced, and the last one's late taps do not roll for them", async ({ ludo, page }) => {
  await ludo.practise("x,x,2,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 41, pace: "brisk" });
  await ludo.roll();
  const boxes = [await ludo.die.boundingBox(), await page.locator('[data-move="2"]').boundingBox()];
  await ludo.move(2);
  await expect(page.locator(".handover")).toHaveText("Yellow’s turn");
  for (const box of boxes) await page.mouse.click(...middleOfBox(box));
  await expectPhase(ludo, "roll");
  await expect(ludo.board).toHaveAttribute("data-roll", "4");
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a tap acts once: on the die, near a piece, and on a switch", async ({ ludo, page }) => {
    await ludo.practise("x,x,2,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 4 });
    await ludo.die.tap();
    await expectPhase(ludo, "pick");
    const [x, y] = await middleOf(ludo.piece("r:2"));
    await page.touchscreen.tap(x, y + 21);
    await expectPosition(ludo, "x,x,6,30/-/x,x,x,x/- y 0");
    await page.getByTestId("pause").tap();
    await page.getByTestId("unpause").tap();
    await expectPhase(ludo, "roll");
  });

  test("two touches within one frame roll once", async ({ ludo }) => {
    await ludo.practise("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 41 });
    await ludo.setTapGap(10);
    await ludo.die.evaluate((die) => {
      for (let touch = 0; touch < 2; touch++) {
        die.dispatchEvent(new PointerEvent("pointerup", { bubbles: true, pointerType: "touch" }));
        die.dispatchEvent(new Event("touchend", { bubbles: true, cancelable: true }));
      }
    });
    await expectPosition(ludo, "x,x,x,x/-/x,x,x,x/- y 0");
    await expectPhase(ludo, "roll");
    await expect(ludo.board).toHaveAttribute("data-roll", "4");
  });

  test("a long press on the die rolls it", async ({ ludo, page, context }) => {
    await ludo.practise("x,x,2,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 4 });
    const session = await context.newCDPSession(page);
    const { x, y } = await ludo.die.boundingBox();
    await session.send("Input.synthesizeTapGesture", { x: x + 20, y: y + 20, duration: 1500, gestureSourceType: "touch" });
    await expect(ludo.board).toHaveAttribute("data-roll", "4");
  });
});

const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

for (const [pieces, dice, labels] of [
  ["x,x,8,20/x,x,x,47/x,x,x,34/x,x,x,21", 2, 1],
  ["x,2,8,22/x,x,5,47/x,x,8,34/x,1,20,52", 6, 2],
  ["3,3,4,5/x,x,x,47/x,x,x,34/x,1,20,52", 3, 4],
]) {
  test(`on a crowded square no label hides a piece: ${pieces}`, async ({ ludo, page }) => {
    await ludo.practise(`${pieces} r 0`, { dice });
    await ludo.roll();
    const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    const [asides, cores] = [await boxes(".number.aside, .landing.taken > *"), await boxes(".piece .core")];
    expect(asides).toHaveLength(labels);
    expect(asides.filter((label) => cores.some((core) => overlap(label, core)))).toEqual([]);
  });
}

test("a landing lies under the piece in front of it, but over those at the goal", async ({ ludo, page }) => {
  const height = (locator) => locator.evaluate((it) => parseInt(getComputedStyle(it.closest(".spot")).zIndex) || 0);
  const landing = (effect) => height(page.locator(`.landing[data-effect="${effect}"]`));
  await ludo.practise("x,5,53,56/-/x,x,x,33/- r 0", { seats: "h-h-", dice: 3 });
  await ludo.roll();
  expect(await landing("safe")).toBeLessThan(await height(ludo.piece("y:33")));
  expect(await landing("goal")).toBeGreaterThan(await height(ludo.piece("r:56")));
});

for (const [label, after] of [[".number.aside", "x,2,14,22"], [".landing.taken > *", "x,8,8,22"]]) {
  test(`a tap on a label beside a crowded square makes its move: ${label}`, async ({ ludo, page }) => {
    await ludo.practise("x,2,8,22/-/x,x,x,34/- r 0", { seats: "h-h-", dice: 6 });
    await ludo.roll();
    await ludo.tap(page.locator(label));
    await expectPosition(ludo, `${after}/-/x,x,x,34/- r 1`);
  });
}
