// A way to each screen of the app, in either language.
import { table } from "./ludo.js";
import { saved, SHARED_LINK } from "./saved.js";

const FOUR_MOVES = "x,2,12,22/x,x,5,40/x,x,8,8/x,1,20,52 r 0";
const NAMES = { red: "Wolfeschlegelsteinhausen", green: "น้ำผึ้งที่รัก", yellow: "", blue: "Al" };

const segment = (ludo, index) => ludo.page.locator(".segments:not([inert] *)").first().getByRole("button").nth(index).click();

async function rolled(ludo, position, parts) {
  await ludo.practise(position, parts);
  await ludo.roll();
}

async function opened(ludo, ...testIds) {
  await ludo.open();
  for (const testId of testIds) await ludo.press(testId);
}

async function helpPage(ludo, index) {
  await opened(ludo, "help");
  await segment(ludo, index);
}

async function inGame(ludo, ...testIds) {
  await ludo.start(table("hnhe", { names: NAMES, rules: "head-start=2 teams=on" }));
  await ludo.playFor(4);
  for (const testId of testIds) await ludo.press(testId);
}

async function reviewPage(ludo, index) {
  await ludo.open(SHARED_LINK);
  await ludo.page.locator("[data-moment]").first().waitFor();
  await segment(ludo, index);
}

/** The screens that show the board in play, which must never scroll. */
export const BOARDS = {
  roll: (ludo) => inGame(ludo),
  pick: async (ludo) => {
    await rolled(ludo, FOUR_MOVES, { seats: "hnnn", dice: 6 });
    await ludo.press("hint");
    await ludo.page.locator(".bulb").waitFor();
  },
  captures: (ludo) => rolled(ludo, "1,3,14,16/-/31,33,44,46/- r 0", { seats: "h-h-", dice: 4 }),
  crowded: (ludo) => rolled(ludo, "x,x,8,20/x,x,x,47/x,x,x,34/x,x,21,21 r 0", { seats: "hhhh", dice: 2 }),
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
};

export const SCREENS = {
  setup: (ludo) => opened(ludo),
  resume: async (ludo) => {
    await inGame(ludo);
    await ludo.store("game", "{");
    await ludo.open();
  },
  rules: (ludo) => opened(ludo, "rules"),
  help: (ludo) => helpPage(ludo, 0),
  questions: (ludo) => helpPage(ludo, 2),
  ...BOARDS,
  settings: (ludo) => inGame(ludo, "settings"),
  "rules in force": (ludo) => inGame(ludo, "house-rules"),
  history: (ludo) => inGame(ludo, "history"),
  "dice in play": (ludo) => inGame(ludo, "history", "dice"),
  confirm: (ludo) => inGame(ludo, "new-game"),
  win: (ludo) => rolled(ludo, "53,56,56,56/x,3,20,56/x,x,8,30/1,40,56,56 r 0", { seats: "hnnn", dice: 3 }),
  review: (ludo) => reviewPage(ludo, 0),
  dice: async (ludo) => {
    await reviewPage(ludo, 1);
    await ludo.page.locator("summary").click();
  },
  share: (ludo) => reviewPage(ludo, 2),
  "past games": async (ludo) => {
    await ludo.open();
    await ludo.store("past-1", saved("past-v1.json"));
    await opened(ludo, "past-games", "delete");
  },
  "bad link": (ludo) => ludo.open("#position=nonsense"),
};

/** Shows each screen in turn, from empty storage, and calls `look` with its name. */
export async function tour(ludo, screens, look) {
  for (const [name, show] of Object.entries(screens)) {
    await show(ludo);
    await look(name);
    await ludo.page.evaluate(() => localStorage.clear());
  }
}
