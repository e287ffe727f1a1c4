// Each measurement returns rows of a label and a figure.
import { table } from "../support/ludo.js";
import { answerLikeAPerson, metric, quantile, scriptWhileWaiting, tapDelays, tapLikeAFinger, watchTaps, watchTasks, watchTurns, watchWaits } from "./instruments.js";

const TAPS = 40;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

export { library } from "./library.js";

export async function loading({ page, ludo, session, slowDown }) {
  await page.addInitScript(() => {
    const note = () => document.querySelector("[data-testid=start]") && requestAnimationFrame(() => (window.playable ??= performance.now()));
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await slowDown();
  await page.goto(ludo.url);
  const playable = await (await page.waitForFunction(() => window.playable, null, { polling: 500 })).jsonValue();
  const entries = await page.evaluate(() => performance.getEntries().map((entry) => entry.toJSON()));
  // The texts are asked for twice, and the second time come from the cache.
  const files = [...new Map(entries.map((it) => [it.name, it])).values()];
  const before = files.filter(({ name, encodedBodySize }) => encodedBodySize && !name.endsWith("expert.bin"));
  return [
    ["First paint, ms", entries.find(({ name }) => name === "first-contentful-paint").startTime],
    ["Playable, ms", playable],
    ["Loaded before the first roll, kB gzipped", before.reduce((sum, it) => sum + it.encodedBodySize / 1000, 0)],
  ];
}

export async function playing({ page, ludo, session, slowDown }) {
  await ludo.start(table("hnnx", { rules: "head-start=2" }), { pace: "brisk" });
  await page.waitForLoadState("networkidle");
  await page.evaluate(watchTasks);
  await ludo.board.evaluate(watchTurns);
  await slowDown();
  let [count, idleScript] = [0];
  for (let target; (target = await page.evaluate(() => window.nextTarget())); count++) {
    if (count === 10) idleScript = await scriptWhileWaiting(session);
    await tapLikeAFinger(session, target);
  }

  const [turns, effects, tasks] = await page.evaluate(() => [window.turns, window.effects, window.longTasks()]);
  const botTurns = turns.slice(1).flatMap((next, index) => (turns[index].colour === "r" ? [] : [next.began - turns[index].began]));
  return [
    ["Taps in the game", count],
    ["Tap to its roll or move drawn, median, ms", quantile(effects, 0.5)],
    ["Tap to its roll or move drawn, slowest, ms", quantile(effects, 1)],
    ["Tasks over 50 ms", tasks.length],
    ["Longest task if over 50, ms", Math.max(0, ...tasks)],
    ["A bot's median turn, ms", quantile(botTurns, 0.5)],
    ["Script in 10 s of waiting for a person, µs", idleScript * 1e6],
  ];
}

/** The baseline for a tap: what the browser and the machine take with next to no page. */
export async function empty({ page, session, slowDown }) {
  await page.setContent(`<meta name="viewport" content="width=device-width"><button onclick="this.innerText++" style="padding: 50px">0</button>`);
  await page.evaluate(watchTaps);
  await slowDown();
  for (let tap = 0; tap < TAPS; tap++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    await tapLikeAFinger(session, [40, 40]);
  }
  return [["Tap to screen on an empty page, median, ms", quantile(await tapDelays(page, TAPS), 0.5)]];
}

export async function expert({ page, ludo, slowDown }) {
  // A roll that leaves a choice is saved before Expert thinks, and its move alone after.
  await page.addInitScript(() => {
    const [write, times] = [Storage.prototype.setItem, (window.thinking = [])];
    let last;
    Storage.prototype.setItem = function (key, text) {
      if (key.startsWith("ludo.game-")) {
        const letters = text.split('"letters":"')[1].split('"')[0];
        if (letters.length === last?.count + 1 && /[a-h]$/.test(letters)) times.push(performance.now() - last.time);
        last = { time: performance.now(), count: letters.length };
      }
      write.call(this, key, text);
    };
  });
  await ludo.openWith({ pace: "instant", setup: table("xxxx") });
  await slowDown();
  await ludo.press("start");
  await page.waitForFunction(() => document.querySelector(".result"), null, { polling: 2000, timeout: 0 });
  const times = await page.evaluate(() => window.thinking);
  return [
    [`Expert's move, median of ${times.length}, ms`, quantile(times, 0.5)],
    ["Expert's move, 99th percentile, ms", quantile(times, 0.99)],
  ];
}

/** Runs in the page: presses a button, and gives the time until each selector has a match. */
async function timesAfterPressing([testId, ...selectors]) {
  const [began, times] = [performance.now(), []];
  document.querySelector(`[data-testid=${testId}]`).click();
  for (const selector of selectors) {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
    times.push(performance.now() - began);
  }
  return times;
}

export async function coach({ page, ludo, slowDown }) {
  const timed = async (...parts) => {
    await page.waitForTimeout(2000);
    await page.evaluate(watchTasks);
    return [...(await page.evaluate(timesAfterPressing, parts)), await page.evaluate(() => Math.max(0, ...window.longTasks()))];
  };
  await page.clock.setSystemTime("2027-03-10T12:00");
  await ludo.start(table("hnnn"));
  while ((await ludo.playToTheEnd()) && (await ludo.rolls()) < 400) await ludo.press("rematch");
  await page.waitForTimeout(6000);
  await slowDown();
  const [moments, longest] = await timed("moments", "[data-move], [data-testid=verdict]");
  await ludo.press("back");
  const [chart, luck] = await timed("review", ".chart polyline", "[aria-busy=false]");
  await ludo.press("back");
  await ludo.press("new-game");
  const [puzzle] = await timed("puzzles", "[data-move]");
  return [
    [`The moments of a game of ${await ludo.rolls()} rolls, ms`, moments],
    ["Longest task meanwhile if over 50, ms", longest],
    ["The review's chart, ms", chart],
    ["The review's luck, ms", luck],
    ["The day's first puzzle, ms", puzzle],
  ];
}

/** Shared games of nothing but passes, so that they differ in length alone. */
export async function scaling({ page, ludo, slowDown }) {
  const rows = [];
  await ludo.open();
  await page.waitForLoadState("networkidle");
  await slowDown();
  for (const rolls of [40, 400, 4000]) {
    const settings = `red=person&yellow=person&options=real-die&position=55,56,56,56/-/x,x,x,x/-+r+0&key=${"0".repeat(64)}`;
    const time = await page.evaluate(async ([link, rolls]) => {
      const began = performance.now();
      const until = async (isSo) => {
        while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 10));
      };
      location.hash = link;
      await until(() => document.querySelector("[data-testid=review]"));
      document.querySelector("[data-testid=review]").click();
      await until(() => document.querySelector(`.chart [max="${rolls + 1}"]`) && document.querySelector("[aria-busy=false]"));
      return performance.now() - began;
    }, [`game=1&${settings}&turns=${"2".repeat(rolls)}1az`, rolls]);
    rows.push([`Opening and reviewing ${rolls} passes, ms`, time]);
  }
  // The first only warms the browser up.
  return rows.slice(1);
}

function nodesInDocument() {
  let count = 1;
  for (const walker = document.createTreeWalker(document); walker.nextNode(); ) count++;
  return count;
}

/** Speed has no bearing on this, so both runs are at full speed and show the spread. */
export async function memory({ page, ludo, session }) {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parts) => (window.program = await instantiate(...parts));
  });
  const rows = [];
  await ludo.start(table("nnnn", { rules: "head-start=2 to-win=1" }));
  for (let games = 1; games <= 50; games++) {
    await page.getByTestId("rematch").waitFor();
    if (games === 5 || games === 50) {
      await session.send("HeapProfiler.collectGarbage");
      const wasm = await page.evaluate(() => window.program.instance.exports.memory.buffer.byteLength);
      rows.push(
        [`Detached nodes after ${games} games`, (await metric(session, "Nodes")) - (await page.evaluate(nodesInDocument))],
        [`Script heap after ${games} games, kB`, (await metric(session, "JSHeapUsedSize")) / 1000],
        [`WebAssembly memory after ${games} games, kB`, wasm / 1000],
      );
    }
    await ludo.press("rematch");
  }
  return [0, 3, 1, 4, 2, 5].map((index) => rows[index]);
}

/**
 * A whole classic game of one person against three bots, on the page's own clock, which is run ahead.
 * The person takes 0.7 s to roll, and 2 s to choose.
 */
export async function waiting({ page, ludo }) {
  const rows = [];
  await page.clock.install();
  for (const [label, settings] of [["", {}], [", Roll for me", { rolls_itself: true }]]) {
    await ludo.open();
    await page.evaluate(() => localStorage.clear());
    await ludo.start(table("hnnn"), { pace: "brisk", ...settings });
    await ludo.board.evaluate(watchWaits);
    // Drawing would only make the run longer.
    await page.addStyleTag({ content: "body { display: none }" });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await page.evaluate(answerLikeAPerson);
    while (!(await page.evaluate(() => window.game))) await page.clock.runFor(10_000);
    const [{ taps, seconds }, waits] = await page.evaluate(() => [window.game, window.waits]);
    rows.push([`Taps in ${await ludo.rolls()} rolls${label}`, taps], [`Seconds${label}`, seconds]);
    if (!label) rows.push(["From a move's end to the next prompt, median, ms", quantile(waits, 0.5)]);
  }
  return rows;
}
