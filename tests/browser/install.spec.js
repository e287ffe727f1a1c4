import { createHash } from "node:crypto";
import { release } from "./support/host.js";
import { Ludo, table } from "./support/ludo.js";
import { expect, test } from "./support/test.js";

const PROGRAM = [...release.keys()].find((path) => path.endsWith(".wasm"));
const FOLDER = PROGRAM.split("/")[0];

test.use({ serviceWorkers: "allow" });

/** The release as a later build would lay it out: another folder, page and worker. */
function nextVersion() {
  const renamed = (text) => text.toString().replaceAll(FOLDER, "app-next");
  const files = new Map([...release].map(([path, bytes]) => [renamed(path), bytes]));
  const hash = (site) => createHash("sha256").update(site.get("index.html")).digest("base64");
  files.set("index.html", Buffer.from(renamed(release.get("index.html"))));
  const worker = renamed(release.get("sw.js")).replace(hash(release), hash(files));
  return files.set("sw.js", Buffer.from(worker.replace('VERSION = "', 'VERSION = "next-')));
}

/** The site with half of one file missing, as during an upload. */
function cut(files, ending) {
  const [path, bytes] = [...files].find(([path]) => path.endsWith(ending));
  return new Map(files).set(path, bytes.subarray(0, bytes.length / 2));
}

/** Not the page's controller: a page that loads just as the worker activates never gets one. */
const untilKeptOffline = (page) =>
  expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state)).toBe("activated");

const programFolders = (page) =>
  page.evaluate(() => {
    const files = performance.getEntriesByType("resource").filter(({ name }) => /\.(js|wasm)$/.test(name));
    return [...new Set(files.map(({ name }) => name.match(/app-\w+/)[0]))];
  });

/** Has the page look for a new version, and says what became of it. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    document.dispatchEvent(new Event("visibilitychange"));
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

test("the manifest is sound, and its pictures have the sizes that it states", async ({ ludo, page, context }) => {
  await ludo.open();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const { icons, screenshots } = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(JSON.parse(data).name_localized.th).toBe("ลูโด");
  expect(icons.map((icon) => icon.purpose)).toContain("maskable");
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const png = release.get(src);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect([...release.keys()]).toContain(await page.evaluate(() => document.querySelector("[rel=apple-touch-icon]").getAttribute("href")));
});

test("after one visit everything works with the server gone", async ({ ludo, page, host, context }) => {
  await ludo.openWith({ pace: "instant", setup: table("h-x-", { rules: "head-start=2 to-win=1" }) });
  await untilKeptOffline(page);
  host.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

  await ludo.open();
  await ludo.press("language");
  await ludo.button("ไทย").click();
  await ludo.menu("help");
  await expect(ludo.dialog).toContainText("ช่องปลอดภัย");
  await ludo.press("close");
  await ludo.press("language");
  await ludo.button("English").click();
  await ludo.press("start");
  expect(await ludo.playToTheEnd()).toBe("over");
  await ludo.press("review");
  await expect(page.locator('[data-review="red"]')).toContainText("The dice were");
});

test("a language that is missing keeps only itself from working offline, until a later visit", async ({ ludo, page, host, context }) => {
  const thai = [...release.keys()].find((path) => path.endsWith("/th.txt"));
  const isKept = () => page.evaluate(async (path) => Boolean(await caches.match(path)), thai);
  host.files = new Map(release).set(thai, null);
  await ludo.open();
  await untilKeptOffline(page);
  host.files = new Map();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await ludo.open();
  await ludo.press("start");
  expect([await ludo.settled(), await isKept()]).toEqual(["roll", false]);
  host.files = release;
  await ludo.open();
  await expect.poll(isKept).toBe(true);
});

test("the page says so when the program's download stalls", async ({ ludo, page, host }) => {
  host.stalls = ".wasm";
  await page.goto(ludo.url, { waitUntil: "commit" });
  await expect(page.getByRole("alert")).toContainText("could not load", { useInnerText: true, timeout: 30_000 });
});

test("a new version never reloads an open game, and resumes it at the next start", async ({ ludo, page, host }) => {
  await ludo.start(table("h-n-", { rules: "head-start=2" }));
  await untilKeptOffline(page);
  await ludo.playFor(3);
  host.files = nextVersion();
  expect(await lookForUpdate(page)).toBe("activated");
  await ludo.playFor(3);
  expect(await programFolders(page)).toEqual([FOLDER]);

  const position = await ludo.position();
  host.stop();
  await ludo.resume();
  expect(await programFolders(page)).toEqual(["app-next"]);
  expect(await ludo.position()).toBe(position);
});

test("a half-published version is not taken", async ({ ludo, page, host }) => {
  await ludo.open();
  await untilKeptOffline(page);
  host.files = nextVersion().set("index.html", release.get("index.html"));
  expect(await lookForUpdate(page)).toBe("redundant");
  host.stop();
  await ludo.open();
  expect(await programFolders(page)).toEqual([FOLDER]);
});

test("the page shows its name before the program arrives, and says so if it does not", async ({ ludo, page }) => {
  const asked = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(ludo.url, { waitUntil: "commit" });
  await expect(page.getByRole("heading")).toHaveText("Ludo", { useInnerText: true });
  await expect(page.getByRole("alert")).toBeHidden();
  await (await asked).abort();
  await expect(page.getByRole("alert")).toContainText("could not load", { useInnerText: true });
  await ludo.button("Try again").click();
  await expect(page.getByTestId("start")).toBeVisible();
});

for (const ending of [".wasm", "ludo.js"]) {
  test(`Try again gets past a cut ${ending} that the HTTP cache has kept`, async ({ ludo, page, host }) => {
    host.files = cut(release, ending);
    await page.goto(ludo.url);
    await expect(page.getByRole("alert")).toContainText("could not load", { useInnerText: true });
    host.files = release;
    await page.locator("#try-again").click();
    await expect(page.getByTestId("start")).toBeVisible();
  });
}

test("a version is installed although the HTTP cache has kept a cut file of it", async ({ ludo, page, host }) => {
  await ludo.open();
  await untilKeptOffline(page);
  host.files = cut(nextVersion(), ".wasm");
  await page.evaluate(async () => (await fetch("app-next/ludo_bg.wasm")).blob());
  host.files = nextVersion();
  expect(await lookForUpdate(page)).toBe("activated");
  host.stop();
  await ludo.open();
  expect(await programFolders(page)).toEqual(["app-next"]);
});

for (const [locale, words] of Object.entries({ en: "too old", th: "เก่าเกินไป" })) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("a browser that is too old is told so, and downloads no program", async ({ ludo, page }) => {
      await page.addInitScript(() => (WebAssembly.validate = () => false));
      await page.goto(ludo.url, { waitUntil: "networkidle" }); // eslint-disable-line playwright/no-networkidle
      await expect(page.getByRole("alert")).toContainText(words, { useInnerText: true });
      await expect(page.locator("#try-again")).toBeHidden();
      expect(await programFolders(page)).toEqual([]);
    });
  });
}

// A panic ends in the instruction `unreachable`, or in an error thrown through the program.
for (const kind of ["trap", "error"]) {
  test(`after a panic by ${kind} the page says so, and the game is still there`, async ({ page, host }) => {
    const ludo = new Ludo(page, host.url);
    await ludo.start(table("h-h-", { rules: "head-start=2" }));
    await ludo.playFor(3);
    const position = await ludo.position();
    await page.evaluate((kind) => {
      // (module (func (export "f") unreachable))
      const bytes = Uint8Array.from(atob("AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs="), (it) => it.charCodeAt(0));
      const { f: trap } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
      const { now } = Date;
      // The program asks for the time as it saves.
      Date.now = () => (/wasm-function/.test(new Error().stack) ? (kind === "trap" ? trap() : JSON.parse("")) : now());
    }, kind);
    await page.keyboard.press("Space");
    await page.keyboard.press("1");
    await expect(page.getByRole("alert")).toContainText("saved game is safe", { useInnerText: true });
    await page.locator("#try-again").click();
    await ludo.press("resume");
    expect(await ludo.position()).toBe(position);
  });
}

test("Install is offered when the browser offers it", async ({ ludo, page }) => {
  await ludo.open();
  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.wasPrompted = true) })));
  await ludo.menu("install");
  await expect(page.getByTestId("install")).toBeHidden();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
});

test("on plain HTTP the game plays and is saved, and installing is said to need HTTPS", async ({ ludo, page }) => {
  ludo.url = ludo.url.replace("127.0.0.1", "plain-http.test");
  await ludo.openWith({ pace: "instant" });
  expect(await page.evaluate(() => [isSecureContext, "serviceWorker" in navigator])).toEqual([false, false]);
  await ludo.press("menu");
  await expect(ludo.dialog).toContainText("open it over HTTPS");
  await ludo.press("close");
  await ludo.press("start");
  await ludo.playFor(12);
  const position = await ludo.position();
  await ludo.resume();
  expect(await ludo.position()).toBe(position);
});

test.describe("on an old iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 15_1 like Mac OS X) Version/15.1 Safari/604.1" });

  test("it says how to install, and plays without what Safari 15 lacks", async ({ ludo, page }) => {
    await page.addInitScript(() => {
      for (const name of ["wakeLock", "vibrate", "locks", "storage", "userActivation"]) delete Navigator.prototype[name];
      for (const name of ["BroadcastChannel", "structuredClone", "requestIdleCallback"]) delete window[name];
      for (const name of ["at", "findLast", "toSorted"]) delete Array.prototype[name];
    });
    await ludo.openWith({ setup: table("h-n-") });
    await ludo.press("menu");
    await expect(ludo.dialog).toContainText("Add to Home Screen");
    await ludo.press("close");
    await ludo.press("start");
    expect(await ludo.playFor(2)).toMatch(/roll|pick/);
    await expect(ludo.log).toContainText("Red rolled");
  });
});

test("the privacy policy is in the app, and is a page with every language that needs no script", async ({ ludo, page, browser, host }) => {
  await ludo.open();
  await ludo.menu("privacy");
  const inTheApp = await ludo.dialog.locator("p").allInnerTexts();
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(`${host.url}privacy.html`);
  await expect(plain.locator("#en p")).toHaveText(inTheApp);
  await expect(plain.locator("section")).toHaveCount(12);
  await plain.close();
  await expect(page.getByRole("heading", { name: "Privacy" })).toBeVisible();
});

test("without English the app is not kept offline, since it could not be sure to start", async ({ ludo, page, host }) => {
  host.files = new Map([...release].filter(([path]) => !path.endsWith("/en.txt")));
  await page.addInitScript(() => {
    const register = navigator.serviceWorker?.register.bind(navigator.serviceWorker);
    const watch = (worker) => worker?.addEventListener("statechange", () => (window.workerState = worker.state));
    if (register) navigator.serviceWorker.register = (path) => register(path).then((it) => (watch(it.installing), it));
  });
  await ludo.openWith({ language: "de" });
  await expect.poll(() => page.evaluate(() => window.workerState)).toBe("redundant");
});
