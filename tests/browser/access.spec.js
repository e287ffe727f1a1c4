import { QUICK, table } from "./support/ludo.js";
import { SHORT_LINK } from "./support/saved.js";
import { answer, PUZZLE, win } from "./support/screens.js";
import { expect, expectPosition, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

test("a whole game is played by keyboard alone", async ({ ludo, page }) => {
  const keys = { roll: "Space", pick: "1" };
  await ludo.openWith({ pace: "instant", setup: table("h-n-", { rules: QUICK }) });
  const start = page.getByTestId("start");
  while (!(await start.evaluate((it) => it === document.activeElement))) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  for (let phase; (phase = await ludo.settled()) !== "over"; ) await page.keyboard.press(keys[phase]);
  await expect(ludo.dialog).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByTestId("new-game")).toBeFocused();
});

test("the arrows walk through the moves with a visible focus", async ({ ludo, page }) => {
  await ludo.practise("x,3,14,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 2 });
  await expect(ludo.die).toBeFocused();
  await page.keyboard.press("Space");
  await ludo.settled();
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
  await expectPosition(ludo, "x,5,14,30/-/x,x,x,x/- y 0");
});

test("the card that has the focus lights its route and its piece", async ({ ludo, page }) => {
  await ludo.practise("x,3,14,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 2 });
  await ludo.roll();
  await page.mouse.move(0, 0);
  await page.locator('[data-move="14"]').focus();
  await expect(page.locator(".route.lit")).toHaveAttribute("data-route", "14");
  await expect(page.locator(".lit > .piece")).toHaveAttribute("data-piece", "r:14");
  await page.getByTestId("menu").focus();
  await expect(page.locator(".board .lit")).toHaveCount(0);
});

test("the keys' hints show only once a key has been used", async ({ ludo, page }) => {
  await ludo.practise("x,3,14,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 2 });
  await expect(page.locator("kbd:visible")).toHaveCount(0);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("kbd:visible")).toHaveCount(1);
});

test("a dialog takes the focus, keeps the game's keys out, and gives the focus back", async ({ ludo, page }) => {
  await ludo.practise("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-h-" });
  await ludo.menu("settings");
  await expect(ludo.dialog.locator(":focus")).toBeVisible();
  await page.keyboard.press("Space");
  await page.keyboard.press("Escape");
  await expect(ludo.die).toBeFocused();
  await expect(ludo.board).not.toHaveAttribute("data-roll");
});

async function expectFocusBack(page, opener) {
  await opener.press("Enter");
  await expect(page.locator(":focus")).toHaveAttribute("data-focus", /dialog|title|choices/);
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
}

test("whatever is closed gives the focus back to the button that opened it", async ({ ludo, page }) => {
  await ludo.open();
  for (const opener of [ludo.seat("yellow"), ...["language", "rules", "puzzles", "menu"].map((id) => page.getByTestId(id))]) await expectFocusBack(page, opener);
  await ludo.menu("help");
  await expectFocusBack(page, page.locator('[data-lesson="rule-safe"]'));

  await ludo.start(table("h-n-"));
  await expectFocusBack(page, page.getByTestId("menu"));
  await ludo.menu("players");
  await expectFocusBack(page, page.getByTestId("edit-seat").last());

  await win(ludo);
  for (const id of ["highlight", "share-game", "review"]) await expectFocusBack(page, page.getByTestId(id).last());
  await ludo.press("review");
  await expectFocusBack(page, page.getByTestId("dice"));
});

test("after a puzzle, Down leads through the answer to Next, also from nothing", async ({ ludo, page }) => {
  await ludo.open(PUZZLE);
  await answer(ludo, 19);
  for (const stop of [...(await page.getByTestId("move-row").all()), page.getByTestId("next")]) {
    await page.keyboard.press("ArrowDown");
    await expect(stop).toBeFocused();
  }
  await page.getByTestId("next").blur();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByTestId("next")).toBeFocused();
});

test("on the dice's page, Down shows every chart before it goes on", async ({ ludo, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await ludo.review(SHORT_LINK);
  await ludo.press("dice");
  for (const chart of await page.locator(".bars").all()) {
    await expect(async () => {
      await page.keyboard.press("ArrowDown");
      await expect(chart).toBeInViewport({ ratio: 1, timeout: 200 });
    }).toPass({ intervals: [0], timeout: 10_000 });
  }
  await expect(async () => {
    await page.keyboard.press("ArrowDown");
    await expect(ludo.dialog.locator("summary")).toBeFocused({ timeout: 200 });
  }).toPass({ intervals: [0], timeout: 10_000 });
});

test("a lesson is played by keyboard alone", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant" });
  await ludo.menu("help");
  await page.locator('[data-lesson="how-turn"]').press("Enter");
  await ludo.button("Roll the die").press("Enter");
  await expect(page.getByRole("toolbar", { name: "Red, pick a piece" })).toBeFocused();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(ludo.button("Try again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(ludo.button("Roll the die")).toBeFocused();
});

test("a screen reader finds the die, the moves, what happened and where the pieces are", async ({ ludo, page }) => {
  await ludo.practise("x,5,5,30/-/x,x,2,53/- r 0", { seats: "h-n-", dice: 31 });
  await expect(page.getByRole("region", { name: "Where the pieces are" }).getByRole("paragraph")).toHaveText([
    "Red: in the yard; on square 5, in a blockade; on square 5, in a blockade; on square 30, and Zap is 2 squares behind it.",
    "Zap: in the yard; in the yard; on square 2; in the home path, 3 from the goal.",
  ]);
  await ludo.button("Roll the die").click();
  await expect(page.getByTestId("announcer")).toHaveText("Red rolled 3. Red, pick a piece.");
  await page.getByRole("button", { name: "Now: on square 5. Then: on the star at square 8" }).click();
  await expect(page.getByRole("log").getByRole("paragraph")).toHaveText([/^Zap rolled 1/, "Red rolled 3 and reached a star."]);
  await expect(page.getByTestId("announcer")).toHaveText("Red rolled 3 and reached a star. Zap rolled 1 and moved. Red, your roll!");
  await ludo.menu("unpause");
  await expect(ludo.die).toBeFocused();
  await expect(page.getByTestId("announcer")).toBeEmpty();
});

test("a whole game is played by named controls alone", async ({ ludo, page }) => {
  const controls = {
    roll: ludo.button("Roll the die"),
    pick: page.getByRole("toolbar", { name: "Your moves" }).getByRole("button").last(),
  };
  await ludo.start(table("h-e-", { rules: "head-start=2 to-win=1" }));
  for (let phase; (phase = await ludo.settled()) !== "over"; ) await controls[phase].dispatchEvent("click");
  await expect(page.getByRole("dialog", { name: /wins!/ })).toBeVisible();
});

test("each colour has an emblem of its own", async ({ ludo }) => {
  await ludo.practise("x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r 0");
  const shapes = (letter) => ludo.piece(`${letter}:x`).first().locator("path").evaluateAll((all) => all.map((it) => it.getAttribute("d")).join());
  expect(new Set(await Promise.all([..."rgyb"].map(shapes))).size).toBe(4);
});

test("a letter goes by what is typed, or by its place on a keyboard without Latin letters", async ({ ludo, page, context }) => {
  const session = await context.newCDPSession(page);
  const type = (key, code) => session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await ludo.practise("x,3,14,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 2 });
  for (const [key, code] of [["m", "Semicolon"], ["ท", "KeyM"]]) {
    await type(key, code);
    await expect(ludo.dialog).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(ludo.die).toBeFocused();
  }
  await ludo.roll();
  await type(",", "KeyM");
  await type("&", "Digit1");
  await expect(ludo.board).toHaveAttribute("data-position", /y 0$/);
  await expect(ludo.dialog).toBeHidden();
});

test("Enter finishes a name, and Escape leaves a screen", async ({ ludo, page }) => {
  await ludo.open();
  await ludo.seat("red").click();
  await page.getByRole("textbox").fill("Mia");
  await page.keyboard.press("Enter");
  await expect(ludo.dialog).toBeHidden();
  await expect(ludo.seat("red")).toContainText("Mia");
  await ludo.menu("past-games");
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("start")).toBeVisible();
});

test("the arrows alone reach every button, as a remote's must", async ({ ludo, page }) => {
  const unreached = () => {
    const buttons = [...document.querySelectorAll("#main button:enabled:not([inert] *, .piece)")].filter((it) => it.offsetWidth > 1);
    const reached = new Set([document.activeElement]);
    for (const from of reached) {
      for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
        from.focus();
        from.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        reached.add(document.activeElement);
      }
    }
    return buttons.filter((it) => !reached.has(it)).map((it) => it.outerHTML.slice(0, 90));
  };
  await page.setViewportSize({ width: 1920, height: 1080 });
  await ludo.open();
  const steps = [
    () => {}, () => ludo.press("rules"),
    async () => { await ludo.practise("x,3,14,30/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 21, rules: "dice:two" }); },
    () => ludo.roll(), () => ludo.press("menu"), () => ludo.press("settings"),
    async () => { await ludo.start(table("nn--", { rules: QUICK })); await ludo.playToTheEnd(); },
  ];
  for (const step of steps) {
    await step();
    expect.soft(await page.evaluate(unreached)).toEqual([]);
  }
});
