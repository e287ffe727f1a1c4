// The app as a player meets it.
export class Ludo {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator(".game [data-phase]");
    this.die = page.getByTestId("roll");
    this.movable = page.locator(".game [data-movable]");
    this.headline = page.locator(".headline p");
    this.log = page.locator(".game .log");
    this.dialog = page.getByRole("dialog");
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

  /** Opens the first screen, with these settings stored. */
  async openWith(settings) {
    await this.open();
    await this.page.evaluate((json) => localStorage.setItem("ludo.settings", json), JSON.stringify(settings));
    await this.open();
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
    const { x, y, width, height } = await locator.boundingBox();
    await this.page.mouse.click(x + width / 2 + right, y + height / 2 + down);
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

  async confirmNewGame() {
    await this.press("new-game");
    await this.press("confirm");
  }

  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(`ludo.${key}`), key);
  }

  store(key, text) {
    return this.page.evaluate(([key, text]) => localStorage.setItem(`ludo.${key}`, text), [key, text]);
  }

  async entries() {
    return JSON.parse(await this.stored("game")).game.entries;
  }
}
