// A way to each screen, dialog and phase of a turn. A new one is added here, and is then swept.
import { table } from "./ludo.js";
import { OLD_STORAGE, saved, SHORT_LINK } from "./saved.js";

const FOUR_MOVES = "x,2,12,22/x,x,5,40/x,x,8,8/x,1,20,52 r 0";
/** Long, in mixed scripts, with stacked marks, and as wide as a name can be. */
export const NAMES = { red: "عبد الله Johnson", green: "WWWWWWWWWWWWWWWWWWWWWWWW", yellow: "น้ำผึ้งที่รัก", blue: "Wolfeschlegelsteinhausen" };
const PEOPLE = Object.values(NAMES).map((name) => ({ player: "person", name: `${name.slice(0, 22)} 2` }));

const click = (selector) => (ludo) => ludo.page.locator(`${selector}:not([inert] *)`).first().click();
const waitFor = (selector) => (ludo) => ludo.page.locator(selector).first().waitFor();

const inTurn = (...steps) => async (ludo) => {
  for (const step of steps) await step(ludo);
};

export const press = (...testIds) => inTurn(...testIds.map((testId) => (ludo) => ludo.page.getByTestId(testId).last().click()));

/** Opens a practice link, and names everyone. */
const practise = (position, parts) => async (ludo) => {
  await ludo.practise(position, parts);
  await ludo.menu("players");
  for (const [colour, name] of Object.entries(NAMES).filter((_, index) => parts.seats[index] !== "-")) {
    await ludo.page.locator(`[data-player-at="${colour}"] [data-testid=edit-seat]`).dispatchEvent("click");
    await ludo.page.getByRole("textbox").fill(name);
    await ludo.page.keyboard.press("Enter");
  }
  await ludo.press("unpause");
};

const rolled = (position, parts) => inTurn(practise(position, parts), (ludo) => ludo.roll());
const start = (seats, setup, settings) => (ludo) => ludo.start(table(seats, { names: NAMES, ...setup }), settings);

/** Moves the stopped clock on until this is on screen, so that a moment which passes can be looked at. */
const until = (selector) => async ({ page }) => {
  for (let waited = 0; !(await page.locator(selector).first().isVisible()); waited += 150) {
    if (waited > 30_000) throw new Error(`${selector} did not come`);
    await page.clock.runFor(150);
  }
};

/** The piece at 19 captures, and the one at 2 does not. */
export const PUZZLE = "#puzzle=2,19,56,56/-/48,56,56,56/-_r_0&dice=3";

export async function answer(ludo, from) {
  await ludo.page.locator(`[data-move="${from}"]`).click();
  await ludo.page.getByTestId("verdict").waitFor();
}

const inGame = inTurn(start("hnhe", { rules: "head-start=2 teams=on" }), (ludo) => ludo.playFor(4));

const NEAR_THE_END = "53,56,56,56/x,3,20,56/x,x,8,30/1,40,56,56 r 0";
export const win = inTurn(rolled(NEAR_THE_END, { seats: "hnnn", dice: 3 }), waitFor(".again:not(.waiting)"));
export const resume = (ludo) => ludo.openOn({ ...OLD_STORAGE, "ludo.game-v1": saved("game-v1.json") });

const hint = inTurn(press("hint"), waitFor("button.hinted"));
const lesson = (id) => click(`[data-lesson="${id}"]`);
const page = (index) => (ludo) => ludo.dialog.locator(".segments button").nth(index).click();

/** The screens that show the board in play, which must never scroll. */
export const BOARDS = {
  roll: inGame,
  hint: inTurn(rolled(FOUR_MOVES, { seats: "hnnn", dice: 6 }), hint),
  "two dice": inTurn(rolled(FOUR_MOVES, { seats: "hnnn", dice: 63, rules: "dice:two" }), hint),
  "three dice": rolled(FOUR_MOVES, { seats: "hnnn", dice: 663, rules: "dice:gathered,home:after-capture" }),
  captures: rolled("1,3,14,16/-/31,33,44,46/- r 0", { seats: "h-h-", dice: 4 }),
  crowded: rolled("x,8,8,20/x,x,47,47/x,x,34,34/x,x,x,21 r 0", { seats: "hhhh", dice: 2 }),
  news: rolled("x,x,x,1/x,x,x,14/x,x,3,20/x,x,16,16 r 0", { seats: "hnnn", dice: 421116 }),
  tries: rolled("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-n-", dice: 1, rules: "tries:three" }),
  race: practise("40,45,52,56/-/40,45,52,56/- r 0", { seats: "h-n-" }),
  "real die": start("hhnn", { real_die: true }),
  "real roll": inTurn(start("hhnn", { real_die: true, rules: "head-start=1" }), click('[data-face="6"]'), (ludo) => ludo.settled(), (ludo) => ludo.tap(ludo.piece("g:x").first())),
  "real dice": inTurn(start("hhnn", { real_die: true, rules: "head-start=2 dice=two" }), click('[data-face="6"]'), click('[data-face="2"]'), waitFor(".cards")),
  tabletop: inTurn(start("hhhh", { rules: "head-start=1" }, { tabletop: true, plays_forced_moves: false }), (ludo) => ludo.roll()),
  "far side": async (ludo) => {
    await BOARDS.tabletop(ludo);
    while (!(await ludo.position()).includes("g") || (await ludo.settled()) !== "pick") await ludo.playFor(1);
  },
};

const boards = Object.entries(BOARDS);

/** Within a journey, each step goes on from the one before. */
export const JOURNEYS = {
  "setting up": {
    "first visit": (ludo) => ludo.open(),
    setup: (ludo) => {
      const setup = table("hhcx", { names: NAMES, rules: "dice=two", real_die: true });
      setup.rows[1][1].help = "little";
      return ludo.openWith({ own_sets: [{ name: "Wolfeschlegelsteinhausen", rules: "dice=two" }], people: PEOPLE, setup });
    },
    "a person's seat": click('[data-seat="green"]'),
    "a bot's seat": inTurn(press("close"), click('[data-seat="yellow"]')),
    "first menu": press("close", "menu"),
    privacy: press("privacy"),
    languages: press("close", "language"),
    "bad link": (ludo) => ludo.open("#position=nonsense"),
  },
  "the rules": {
    "regional rules": inTurn((ludo) => ludo.openWith({ own_sets: [{ name: NAMES.blue, rules: "dice=two" }], setup: table("h-n-") }), press("rules"), click('[data-preset="west-african"]'), press("done")),
    rules: press("rules"),
    "own rules": inTurn(press("own-rules"), click('[data-rule="teams"] .switch')),
    "a rule's board": click('[data-rule="enter"] .try'),
    "own set": press("keep-rules", "save-set"),
    question: press("replace-set"),
    "edit a set": press("cancel", "close", "close", "edit-set"),
  },
  "the help": {
    help: inTurn((ludo) => ludo.openWith({ pace: "instant", setup: table("h-n-", { rules: "dice=two" }) }), press("menu", "help")),
    "the way round": lesson("how-aim"),
    lesson: inTurn(press("lessons"), lesson("how-turn")),
    "a lesson's move": inTurn(click(".coach .throw"), waitFor(".coach .dice-buttons")),
    tips: inTurn(press("lessons"), page(1)),
    questions: inTurn(page(2), click("summary")),
  },
  "the library": {
    resume,
    "a damaged game": (ludo) => ludo.openOn({ "ludo.past-3": "{" }),
    library: inTurn(press("menu", "past-games"), click("summary"), (ludo) => ludo.pick("restore", saved("backup-v4.json")), waitFor(".verified")),
    "not saved": inTurn((ludo) => ludo.fillStorage(), click("[data-testid=rematch]")),
    "full library": press("make-room"),
  },
  "in Safari": {
    "Safari's warning": async (ludo) => {
      await ludo.page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "iPhone" }));
      await resume(ludo);
    },
    "Safari's advice": press("keep-games"),
  },
  "the boards": Object.fromEntries(boards.slice(0, 7)),
  "more boards": Object.fromEntries(boards.slice(7)),
  "passing moments": {
    "the voice's offer": async (ludo) => {
      await ludo.page.clock.install();
      await ludo.page.addInitScript(() => (speechSynthesis.getVoices = () => ["ar", "bn", "de", "en", "es", "fr", "hi", "id", "pt", "th", "ur", "vi"].map((lang) => ({ lang, name: lang, localService: true }))));
      await ludo.openWith({ setup: table("h-e-", { names: NAMES }) });
      await inTurn(click('[data-preset="first-game"]'), press("start"), waitFor(".offer"))(ludo);
    },
    "a capture": inTurn(practise("x,x,x,11/x,x,1,30/x,x,x,41/x,x,x,25 r 0", { seats: "hhnn", dice: "321534", pace: "calm" }), (ludo) => ludo.stopClock(), press("roll"), until(".event")),
    "passing it on": inTurn(until(".throw:enabled"), press("roll"), until(".handover")),
    "a bot's turn": inTurn(until(".throw:enabled"), press("roll"), until(".of-bot")),
    "a bot's remark": inTurn(practise("x,x,x,16/x,x,x,1/-/- r 0", { seats: "hn--", dice: "13", pace: "calm" }), press("roll"), until(".quip")),
    "finish for us": press("menu", "finish"),
    finishing: inTurn(press("confirm"), until("[data-testid=stop]")),
    triumph: inTurn(practise(NEAR_THE_END, { seats: "hnnn", dice: 3, pace: "calm" }), press("roll"), until(".triumph")),
  },
  "a game's dialogs": {
    menu: inTurn(inGame, press("menu")),
    settings: press("settings"),
    "rules in force": press("close", "menu", "house-rules"),
    history: press("close", "menu", "history"),
    "dice in play": press("close", "menu", "dice"),
    players: inTurn(press("close", "menu", "players"), click("[data-testid=leave]")),
    "taking over": press("take-seat"),
    "room to join": inTurn(start("h-n-"), press("menu", "players")),
  },
  "after a game": {
    win,
    "a family's result": inTurn(start("hhhh", { rules: "head-start=2 to-win=1" }), (ludo) => ludo.playToTheEnd(), waitFor(".again:not(.waiting)")),
    highlight: click("[data-testid=highlight]"),
    share: press("close", "share-game"),
    review: inTurn(press("close", "review"), click('[data-review][aria-busy="false"] summary'), (ludo) => ludo.page.evaluate(() => scrollTo(0, 0))),
    dice: inTurn((ludo) => ludo.review(SHORT_LINK), press("dice"), click(".dialog summary")),
  },
  "the coach": {
    puzzle: inTurn((ludo) => ludo.open(PUZZLE), waitFor(".cards")),
    "wrong try": (ludo) => answer(ludo, 2),
    answer: inTurn(press("try-again"), (ludo) => answer(ludo, 19)),
    "puzzles done": async (ludo) => {
      await ludo.page.clock.setSystemTime("2027-03-10T12:00");
      await inTurn((ludo) => ludo.open(), press("puzzles"))(ludo);
      for (let puzzle = 0; puzzle < 5; puzzle++) await inTurn(tryTheFirstCard, press("next"))(ludo);
    },
    moment: inTurn(start("hnnn", { rules: "head-start=2 to-win=2" }), (ludo) => ludo.playToTheEnd(), press("moments"), waitFor(".cards")),
    "a moment's answer": (ludo) => tryTheFirstCard(ludo),
    grade: inTurn(press("next"), tryTheFirstCard, press("next"), tryTheFirstCard, press("next", "ask-grade")),
  },
};

/** Ends with the answer on screen. */
export async function tryTheFirstCard(ludo) {
  await inTurn(click("[data-move]"), waitFor("[data-testid=verdict]"))(ludo);
  if (await ludo.page.getByTestId("show-answer").isVisible()) await ludo.press("show-answer");
}

/** Shows each screen in turn, and calls `look` with its name. */
export async function tour(ludo, screens, look) {
  for (const [name, show] of Object.entries(screens)) {
    await show(ludo);
    await look(name);
  }
}
