// A way to each screen of the app.
import { table } from "./ludo.js";
import { OLD_STORAGE, saved, SHORT_LINK } from "./saved.js";

const FOUR_MOVES = "x,2,12,22/x,x,5,40/x,x,8,8/x,1,20,52 r 0";
const NAMES = { red: "WWWWWWWWWWWWWWWWWWWWWWWW", green: "น้ำผึ้งที่รัก", yellow: "", blue: "Al" };

const segment = (ludo, index) => ludo.page.locator(".segments:not([inert] *)").first().getByRole("button").nth(index).click();

async function rolled(ludo, position, parts) {
  await ludo.practise(position, parts);
  await ludo.roll();
}

export const press = (...testIds) => async (ludo) => {
  for (const testId of testIds) await ludo.press(testId);
};

/** The piece at 19 captures, and the one at 2 does not. */
export const PUZZLE = "#puzzle=2,19,56,56/-/48,56,56,56/-_r_0&dice=3";

export async function answer(ludo, from) {
  await ludo.page.locator(`[data-move="${from}"]`).click();
  await ludo.page.getByTestId("verdict").waitFor();
}

async function inGame(ludo) {
  await ludo.start(table("hnhe", { names: NAMES, rules: "head-start=2 teams=on" }));
  await ludo.playFor(4);
}

export const win = (ludo) => rolled(ludo, "53,56,56,56/x,3,20,56/x,x,8,30/1,40,56,56 r 0", { seats: "hnnn", dice: 3 });

/** The screens that show the board in play, which must never scroll. */
export const BOARDS = {
  roll: inGame,
  pick: async (ludo) => {
    await rolled(ludo, FOUR_MOVES, { seats: "hnnn", dice: 6 });
    await ludo.press("hint");
    await ludo.page.locator("button.hinted").waitFor();
  },
  hand: (ludo) => rolled(ludo, FOUR_MOVES, { seats: "hnnn", dice: 663, rules: "dice:gathered,home:after-capture" }),
  captures: (ludo) => rolled(ludo, "1,3,14,16/-/31,33,44,46/- r 0", { seats: "h-h-", dice: 4 }),
  crowded: (ludo) => rolled(ludo, "x,8,8,20/x,x,47,47/x,x,34,34/x,x,x,21 r 0", { seats: "hhhh", dice: 2 }),
  "long news": async (ludo) => {
    await ludo.practise("x,x,x,1/x,x,x,14/x,x,3,20/x,x,16,16 r 0", { seats: "hnnn", dice: 421116 });
    for (const colour of ["red", "green", "yellow", "blue"]) await ludo.setSeat(colour, { name: "Wolfeschlegelsteinhausen" });
    await ludo.roll();
  },
  race: (ludo) => ludo.practise("40,45,52,56/-/40,45,52,56/- r 0", { seats: "h-n-" }),
  "real die": (ludo) => ludo.start(table("hhnn", { names: NAMES, real_die: true })),
  "real roll": async (ludo) => {
    await ludo.start(table("hhnn", { real_die: true, rules: "head-start=1" }));
    await ludo.page.locator('[data-face="6"]').click();
    await ludo.settled();
    await ludo.tap(ludo.piece("g:x").first());
  },
  tabletop: async (ludo) => {
    await ludo.start(table("hhhh", { rules: "head-start=1" }), { tabletop: true, plays_forced_moves: false });
    await ludo.roll();
  },
  "far side": async (ludo) => {
    await BOARDS.tabletop(ludo);
    while (!(await ludo.position()).includes("g") || (await ludo.settled()) !== "pick") await ludo.playFor(1);
  },
};

/** Every screen of the app. Within a journey, each step goes on from the one before. */
export const JOURNEYS = {
  "setting up": {
    setup: (ludo) => ludo.openWith({ own_sets: [{ name: NAMES.red, rules: "dice=two" }], people: [{ player: "person", name: NAMES.red }], setup: table("h-n-", { rules: "safe=all" }) }),
    seat: (ludo) => ludo.seat("red").click(),
    rules: press("close", "rules"),
    "own rules": press("own-rules"),
    "own set": press("keep-rules", "save-set"),
    question: press("replace-set"),
    help: press("cancel", "close", "done", "menu", "help"),
    lesson: (ludo) => ludo.page.locator('[data-lesson="how-turn"]').click(),
    questions: (ludo) => ludo.press("lessons").then(() => segment(ludo, 2)),
    privacy: press("close", "menu", "privacy"),
    "bad link": (ludo) => ludo.open("#position=nonsense"),
  },
  "the library": {
    resume: (ludo) => ludo.openOn({ ...OLD_STORAGE, "ludo.game-v1": saved("game-v1.json"), "ludo.past-3": "{" }),
    library: async (ludo) => {
      await ludo.menu("past-games");
      await ludo.page.locator("summary").click();
      await ludo.pick("restore", saved("backup-v4.json"));
      await ludo.page.locator(".verified").first().waitFor();
    },
    "not saved": async (ludo) => {
      await ludo.fillStorage();
      await ludo.page.getByTestId("rematch").first().click();
    },
    "full library": press("make-room"),
  },
  "the boards": BOARDS,
  "a game's dialogs": {
    menu: (ludo) => inGame(ludo).then(() => ludo.press("menu")),
    settings: press("settings"),
    "rules in force": press("close", "menu", "house-rules"),
    players: press("close", "menu", "players"),
    history: press("close", "menu", "history"),
    "dice in play": press("close", "menu", "dice"),
  },
  "after a game": {
    win,
    highlight: (ludo) => ludo.page.getByTestId("highlight").first().click(),
    review: async (ludo) => {
      await ludo.review(SHORT_LINK);
      await ludo.page.locator('[data-review][aria-busy="false"] summary').first().click();
    },
    dice: (ludo) => ludo.press("dice").then(() => ludo.dialog.locator("summary").click()),
    share: press("close", "share-game"),
  },
  "the coach": {
    puzzle: (ludo) => ludo.open(PUZZLE).then(() => ludo.cards.first().waitFor()),
    "wrong try": (ludo) => answer(ludo, 2),
    answer: (ludo) => ludo.press("try-again").then(() => answer(ludo, 19)),
    grade: async (ludo) => {
      await win(ludo);
      await press("moments", "ask-grade")(ludo);
    },
  },
};

/** Shows each screen in turn, and calls `look` with its name. */
export async function tour(ludo, screens, look) {
  for (const [name, show] of Object.entries(screens)) {
    await show(ludo);
    await look(name);
  }
}
