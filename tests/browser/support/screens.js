// A way to each screen of the app.
import { table } from "./ludo.js";
import { saved, SHARED_LINK } from "./saved.js";

const FOUR_MOVES = "x,2,12,22/x,x,5,40/x,x,8,8/x,1,20,52 r 0";
const NAMES = { red: "WWWWWWWWWWWWWWWWWWWWWWWW", green: "น้ำผึ้งที่รัก", yellow: "", blue: "Al" };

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
  await opened(ludo, "menu", "help");
  await segment(ludo, index);
}

async function inGame(ludo, ...testIds) {
  await ludo.start(table("hnhe", { names: NAMES, rules: "head-start=2 teams=on" }));
  await ludo.playFor(4);
  for (const testId of testIds) await ludo.press(testId);
}

async function reviewPage(ludo, index) {
  await ludo.open(SHARED_LINK);
  await ludo.page.locator(".working").waitFor({ state: "detached" });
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

export const SCREENS = {
  setup: (ludo) => opened(ludo),
  resume: async (ludo) => {
    await inGame(ludo);
    await ludo.open();
  },
  damaged: async (ludo) => {
    await inGame(ludo);
    await ludo.store("game", "{");
    await ludo.open();
  },
  seat: async (ludo) => {
    await inGame(ludo);
    await opened(ludo);
    await ludo.seat("red").click();
  },
  rules: (ludo) => opened(ludo, "rules"),
  "own set": async (ludo) => {
    await ludo.openWith({ own_sets: [{ name: NAMES.red, rules: "dice=two" }], setup: table("h-n-", { rules: "safe=all" }) });
    for (const testId of ["rules", "keep-rules", "save-set"]) await ludo.press(testId);
  },
  help: (ludo) => helpPage(ludo, 0),
  questions: (ludo) => helpPage(ludo, 2),
  ...BOARDS,
  menu: (ludo) => inGame(ludo, "menu"),
  settings: (ludo) => inGame(ludo, "menu", "settings"),
  "rules in force": (ludo) => inGame(ludo, "menu", "house-rules"),
  history: (ludo) => inGame(ludo, "menu", "history"),
  "dice in play": (ludo) => inGame(ludo, "menu", "dice"),
  confirm: (ludo) => inGame(ludo, "menu", "new-game"),
  win: (ludo) => rolled(ludo, "53,56,56,56/x,3,20,56/x,x,8,30/1,40,56,56 r 0", { seats: "hnnn", dice: 3 }),
  highlight: async (ludo) => {
    await SCREENS.win(ludo);
    await ludo.page.getByTestId("highlight").first().click();
  },
  review: (ludo) => reviewPage(ludo, 0),
  coaching: async (ludo) => {
    await reviewPage(ludo, 0);
    await ludo.page.getByRole("switch").click();
    await ludo.page.locator("summary").first().click();
    await ludo.page.locator("[data-moment]").first().click();
  },
  dice: async (ludo) => {
    await reviewPage(ludo, 1);
    await ludo.page.getByRole("main").locator("summary").click();
  },
  share: (ludo) => reviewPage(ludo, 2),
  "past games": async (ludo) => {
    await ludo.open();
    await ludo.store("past-1", saved("past-v1.json"));
    await opened(ludo, "menu", "past-games");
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
