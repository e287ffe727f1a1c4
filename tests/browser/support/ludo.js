import { middleOf } from "./geometry.js";

const COLOURS = ["red", "green", "yellow", "blue"];
const PLAYERS = { h: "person", e: "easy", c: "casual", n: "normal", x: "expert" };

export const QUICK = "finish=any head-start=2 to-win=1";

/** The stored setup for seats written as in a practice link, such as "h-n-". */
export function table(seats, { names = {}, ...rest } = {}) {
  const row = (colour, index) => [colour, { player: PLAYERS[seats[index]] ?? "normal", name: names[colour] ?? "" }];
  const isSeated = ([colour]) => seats[COLOURS.indexOf(colour)] !== "-";
  const rows = COLOURS.map(row).sort((one, other) => isSeated(other) - isSeated(one));
  return { rows, count: rows.filter(isSeated).length, ...rest };
}

/** Makes the dice keys of a context repeatable. Each page starts the same series again. */
export function seedKeys(context, seed) {
  return context.addInitScript((seed) => {
    const original = crypto.getRandomValues.bind(crypto);
    const next = () => (seed = (seed * 48271) % 2147483647) >> 8;
    crypto.getRandomValues = (bytes) => (bytes.length === 32 ? (bytes.set(bytes.map(next)), bytes) : original(bytes));
  }, seed);
}

/**
 * Stamps taps and keys a second apart, however fast a test makes them, since the app takes quicker
 * ones for repeated taps. After `Ludo.timeTapsTruly` they have the time of the page's clock.
 */
export function spaceTaps(context) {
  return context.addInitScript(() => {
    const [stamps, real] = [new WeakMap(), Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get];
    let latest = 0;
    Object.defineProperty(UIEvent.prototype, "timeStamp", {
      get() {
        if (!["click", "keydown", "pointerup"].includes(this.type)) return real.call(this);
        if (!stamps.has(this)) stamps.set(this, window.timesTapsTruly ? performance.now() : (latest = Math.max(latest, performance.now()) + 1000));
        return stamps.get(this);
      },
    });
  });
}

/** The app as a player meets it. */
export class Ludo {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator(".game [data-phase]");
    this.die = page.getByTestId("roll");
    this.movable = page.locator(".game [data-movable]");
    this.headline = page.locator(".prompt");
    this.remark = page.locator(".remark");
    this.news = page.getByTestId("news");
    this.cards = page.getByTestId("move");
    this.result = page.locator(".result");
    this.log = page.locator(".game .log");
    this.dialog = page.getByRole("dialog");
    this.alert = page.locator("#main").getByRole("alert");
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + fragment);
    await this.page.locator("main").waitFor();
  }

  /** Opens a practice link, at the instant pace unless told otherwise. */
  practise(position, parts = {}) {
    const all = { position: position.replaceAll(" ", "_"), pace: "instant", ...parts };
    return this.open(`#${Object.entries(all).map((part) => part.join("=")).join("&")}`);
  }

  /** Opens the first screen, with these texts stored under these keys. */
  async openOn(stored) {
    // Any file of the site reaches its storage, and this one starts no program.
    await this.page.goto(`${this.url}icons/tab.png`);
    await this.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
    await this.page.goto(this.url);
    await this.page.locator("main").waitFor();
  }

  openWith(settings) {
    return this.openOn({ "ludo.settings": JSON.stringify(settings) });
  }

  /** Opens the review of a shared game. */
  async review(link) {
    await this.open(link);
    await this.press("review");
  }

  /** Starts a saved game, at the instant pace unless told otherwise. */
  async start(setup, settings = {}) {
    await this.openWith({ pace: "instant", setup, ...settings });
    await this.press("start");
    await this.board.waitFor();
  }

  async resume() {
    await this.open();
    await this.page.getByTestId("resume").first().click();
    return this.settled();
  }

  /** The same app in another tab. */
  async otherTab() {
    return new Ludo(await this.page.context().newPage(), this.url);
  }

  choose(group, option) {
    return this.page.getByRole("group", { name: group }).getByRole("button", { name: option, exact: true }).click();
  }

  toggle(name) {
    return this.page.getByRole("switch", { name }).click();
  }

  timeTapsTruly(isOn = true) {
    return this.page.evaluate((isOn) => (window.timesTapsTruly = isOn), isOn);
  }

  /** Presses an entry of the menu. */
  async menu(testId) {
    await this.press("menu");
    await this.press(testId);
  }

  seat(colour) {
    return this.page.locator(`[data-seat="${colour}"]`);
  }

  /** A button in a seat's row under Players. */
  pressAt(colour, testId) {
    return this.page.locator(`[data-player-at="${colour}"]`).getByTestId(testId).click();
  }

  /** Has the rest of the game played. */
  async finish() {
    await this.menu("finish");
    await this.press("confirm");
  }

  /** Changes a seat on its sheet, before a game or during one. */
  async setSeat(colour, { player, name }) {
    const isPlaying = await this.board.isVisible();
    if (isPlaying) await this.menu("players");
    const leave = this.page.locator(`[data-player-at="${colour}"]`).getByTestId("leave");
    if (isPlaying && player && player !== "person" && (await leave.isVisible())) await leave.click();
    await (isPlaying ? this.pressAt(colour, player === "person" ? "take-seat" : "edit-seat") : this.seat(colour).click());
    if (player && !(isPlaying && player === "person")) await this.page.locator(`[data-player="${player}"]`).click();
    if (name) await this.page.getByRole("textbox").fill(name);
    await this.press("done");
    if (isPlaying) await this.press("unpause");
  }

  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: value ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  /** Stops an installed clock. It cannot stop in the past, so it first jumps well ahead. */
  stopClock() {
    return this.page.clock.pauseAt(Date.now() + 60_000);
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  press(testId) {
    return this.page.getByTestId(testId).click();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  piece(name) {
    return this.page.locator(`.game [data-piece="${name}"]`);
  }

  async move(from) {
    await this.page.locator(`[data-move="${from}"]`).click();
    return this.settled();
  }

  position() {
    return this.board.getAttribute("data-position");
  }

  /** Waits until the game wants something of a person, or is over, and says which. */
  async settled() {
    const phase = await this.page.waitForFunction(() => {
      const phase = document.querySelector(".game [data-phase]")?.dataset.phase;
      return phase !== "busy" && phase;
    });
    return phase.jsonValue();
  }

  async roll() {
    await this.die.click();
    return this.settled();
  }

  /** A real tap on the middle of an element, whatever lies there. */
  async tap(locator, [right, down] = [0, 0]) {
    const [x, y] = await middleOf(locator);
    await this.page.mouse.click(x + right, y + down);
  }

  /** Taps the die or a piece, as is due, up to `taps` times. Returns the phase that it stops in. */
  async playFor(taps) {
    for (let tap = 0; tap < taps; tap++) {
      const phase = await this.settled();
      if (phase === "over") break;
      await this.tap(phase === "roll" ? this.die : this.movable.last());
    }
    return this.settled();
  }

  playToTheEnd() {
    return this.playFor(5000);
  }

  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(`ludo.${key}`), key);
  }

  store(key, text) {
    return this.page.evaluate(([key, text]) => localStorage.setItem(`ludo.${key}`, text), [key, text]);
  }

  /** The storage key of the game that was played last. */
  async gameKey() {
    return `game-${JSON.parse(await this.stored("library"))[0][0]}`;
  }

  async record() {
    return JSON.parse(await this.stored(await this.gameKey())).game;
  }

  /** Its entries, but for changes of seat: a digit for each roll, and a letter for each move. */
  async letters() {
    return (await this.record()).turns.map((it) => it.letters).join("");
  }

  async rolls() {
    return (await this.letters()).replace(/\D/g, "").length;
  }

  /** From now on every write to storage fails. */
  fillStorage() {
    return this.page.evaluate(() => {
      Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
    });
  }

  /** Gives a file to the picker with this name. */
  pick(testId, contents) {
    return this.page.getByTestId(testId).setInputFiles({ name: "picked.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
  }
}
