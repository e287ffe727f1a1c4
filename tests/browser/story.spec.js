// The result and its picture, and the ways to wait less.
import { readFile } from "node:fs/promises";
import { table } from "./support/ludo.js";
import { expect, expectPhase, expectPosition, test } from "./support/test.js";

const WIN = ["53,56,56,56/x,3,20,56/x,x,8,30/- r 0", { seats: "hnn-", dice: 3 }];

test("a person's win is celebrated without the analysis, and a bot's is brief", async ({ ludo, page, host }) => {
  host.files = new Map([...host.files].filter(([path]) => !path.endsWith("expert.bin")));
  await ludo.practise(...WIN);
  await ludo.roll();
  await expect(page.locator(".confetti")).toBeAttached();
  await expect(page.getByTestId("highlight").first()).toContainText("Red");
  await expect(ludo.result).not.toContainText(/\b0\b/);
  await ludo.practise(WIN[0], { seats: "nhn-", dice: 3 });
  await expect(ludo.result).toContainText("Well played");
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("a win is celebrated on the board, and a child who taps on never meets Rematch", async ({ ludo, page }) => {
  await page.clock.install();
  await ludo.practise(WIN[0], { ...WIN[1], pace: "brisk" });
  await ludo.stopClock();
  const tray = await page.getByTestId("tray").boundingBox();
  const said = new Set();
  for (let second = 0; second < 12; second++) {
    await page.mouse.click(tray.x + tray.width * 0.7, tray.y + tray.height - 30);
    await page.clock.runFor(1000);
    for (const words of await page.locator(".game:has(.triumph) .prompt").allInnerTexts()) said.add(words);
  }
  expect([...said]).toEqual(["Red wins!"]);
  await expect(page.locator(".podium")).toBeVisible();
  await page.clock.runFor(1000);
  await ludo.press("rematch");
  await expect(ludo.result).toBeHidden();
});

test("a highlight replays its moment on a board", async ({ ludo, page }) => {
  await ludo.practise(...WIN);
  await ludo.roll();
  await page.getByTestId("highlight").first().click();
  const board = page.locator(".highlight-replay [data-position]");
  await expect(board).toHaveAttribute("data-position", WIN[0]);
  await expect(board).toHaveAttribute("data-position", /^56,56,56,56/);
});

test("saving a picture leaves the key secret and Play on open", async ({ ludo, page }) => {
  await ludo.start(table("nnnn", { names: { red: "<ผึ้ง> & \uffffليلى" }, rules: "head-start=4 to-win=1" }));
  await ludo.playToTheEnd();
  await ludo.press("share-game");
  const [download] = await Promise.all([page.waitForEvent("download"), ludo.press("share")]);
  const png = await readFile(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.length > 50_000]).toEqual(["PNG", 1080, true]);
  expect(await page.content()).not.toContain((await ludo.record()).key);
  await ludo.press("close");
  await expect(page.getByTestId("play-on")).toBeVisible();
});

test("every text of the picture fits its room", async ({ ludo, page }) => {
  const overruns = () =>
    page.locator("#picture").evaluate((svg) => {
      const copy = document.body.appendChild(svg.cloneNode(true));
      copy.removeAttribute("class");
      const texts = [...copy.querySelectorAll("[data-room]")].map((it) => [it.textContent, it.getComputedTextLength() / it.dataset.room]);
      copy.remove();
      return { title: texts[0][0], isFilled: texts[0][1] > 0.97, tooLong: texts.filter(([, share]) => share > 1.01) };
    });
  const settings = "red=person+Mohammed&green=person&yellow=person+Guillaume&blue=person&rules=teams%3Don&options=real-die";
  await ludo.open(`#game=4&${settings}&position=55,56,56,56/x,x,x,x/56,56,56,56/x,x,x,x+r+0&key=${"0".repeat(64)}&turns=1az`);
  const fitted = { title: "Mohammed and Guillaume win!", isFilled: true, tooLong: [] };
  
  await ludo.press("share-game");
  await expect.poll(overruns).toEqual(fitted);
});

test("where there is a share sheet, the picture goes to it", async ({ ludo, page }) => {
  await page.addInitScript(() => Object.assign(navigator, { canShare: () => true, share: async ({ files }) => (window.shared = files[0].type) }));
  await ludo.practise(...WIN);
  await ludo.roll();
  await ludo.press("share-game");
  await ludo.press("share");
  await expect.poll(() => page.evaluate(() => window.shared)).toBe("image/png");
});

test("Roll for me is in the menu, stops at a choice, and is not offered with a real die", async ({ ludo, page }) => {
  await ludo.practise("x,x,x,1/-/x,x,x,1/- r 0", { seats: "h-n-", dice: 216 });
  await ludo.press("menu");
  await ludo.toggle("Roll for me");
  await ludo.press("unpause");
  await expectPosition(ludo, "x,x,x,3/-/x,x,x,2/- r 0");
  await expectPhase(ludo, "pick");
  await ludo.start(table("h-n-", { real_die: true }));
  await ludo.press("menu");
  await expect(page.getByRole("switch", { name: "Roll for me" })).toHaveCount(0);
});

test("a race is offered to be finished, which asks first", async ({ ludo }) => {
  await ludo.practise("40,45,52,56/-/40,45,52,56/- r 0", { seats: "h-h-" });
  await ludo.press("race");
  await ludo.press("confirm");
  await expect(ludo.result).toBeVisible();
});
