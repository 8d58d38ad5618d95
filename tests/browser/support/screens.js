// Every screen of the site, and how to reach it.

import { BRITISH, answer, giveVoices, spellLink } from "./classroom.js";
import {
  CHALLENGES,
  CLASSROOM,
  LINKS,
  SAMPLE,
  codeRound,
  hangmanRound,
  onHouse,
  saveWith,
  streak,
} from "./saves.js";

const hangman = (moves) =>
  saveWith({ hangman: { category: "Transport", round: hangmanRound("hot-air balloon", moves) } });
const breaker = (moves) =>
  saveWith({ mastermind: { rows: 12, round: codeRound("YBOV", moves, 12), streak: streak(2) } });
const maker = (rows) => saveWith({ settings: { maker: true }, mastermind: { maker: rows } });
const WIDEST = ["RROYG", "CPTSB", "VVBRO", "SSTPY", "GOCRT", "PSYBV"];
const onWidest = (moves, notes) =>
  saveWith({
    mastermind: { board: "5x10", round: { ...codeRound("STPCR", moves), board: "5x10", ...notes } },
  });
const SLIPPED = [
  ["RROOY", 2, 0],
  ["RGBVG", 0, 0],
  ["CPOOC", 0, 1],
  ["YYYCP", 0, 0],
];
const makerOnWidest = (rows, more) =>
  saveWith({
    settings: { maker: true },
    mastermind: { board: "5x10", makerBoard: "5x10", maker: rows, ...more },
  });
const andDebrief = (player) => player.page.locator(".debrief").waitFor();
const widestPuzzle = (moves) =>
  saveWith({
    mastermind: { board: "5x10" },
    logic: {
      pick: "hard",
      day: "2999-01-01",
      hard: {
        grade: "hard",
        guesses: WIDEST,
        round: { ...codeRound("STPCR", moves), board: "5x10" },
      },
    },
  });
const opening = (route, save) => (player) => player.open(route, save ?? saveWith());
const then = (reach, act) => async (player) => {
  await reach(player);
  await act(player);
};
// On another language's page, the board waits for the English schedule.
const lateDaily = then(opening("daily#2026-12-01-en"), (player) => player.key("A").waitFor());
const andShare = (player) => player.button("Share").waitFor();
const answered = then(opening(CHALLENGES.word), async (player) => {
  await player.type("zqhouse");
  await player.button("Send one back").waitFor();
});
const settingWord = then(opening("challenge"), (player) => player.type("house"));
const turnOver = then(settingWord, async (player) => {
  await player.enter("Hand over");
  await player.button("Stop").waitFor();
  await player.type("zhouse");
});
const spelling = (words, voices) => async (player) => {
  await giveVoices(player.page, voices);
  await player.open(await spellLink(player, words, "Week 3", "Capitals count"), saveWith());
};
const ONE_WORD = spelling("because - for the reason that", [BRITISH]);
const teams = (route, ...choices) =>
  then(opening(route), async (player) => {
    for (const choice of [...choices, "Play"]) await player.press(choice);
    await player.button("Undo").waitFor();
  });
const GUESSES = [
  "RROO",
  "RYGG",
  "YBOG",
  "BBBB",
  "VVVV",
  "YOBV",
  "GGGG",
  "RRRR",
  "OOOO",
  "YYYY",
  "BYOV",
];

/** These must fit the screen whole. */
export const GAME_SCREENS = {
  welcome: opening(""),
  round: opening("", onHouse("OZTE", 4)),
  hint: then(opening("", onHouse("ZTABCDF", 4)), (player) => player.press("Hint")),
  won: then(opening("", onHouse("EAROTSUH", 5)), andShare),
  lost: then(opening("", onHouse("EARTOILNCD")), andShare),
  question: then(opening("", onHouse("O", 4)), async (player) => {
    await player.press("Stop");
    await player.page.getByRole("dialog").waitFor();
  }),
  daily: opening("daily"),
  "daily-won": then(opening("daily"), (player) => player.win("daily").then(() => andShare(player))),
  "daily-late": lateDaily,
  "daily-late-won": then(lateDaily, async (player) => {
    await player.type("zaward");
    await andShare(player);
  }),
  challenge: opening(CHALLENGES.word),
  "challenge-compared": answered,
  "challenge-reply": then(answered, async (player) => {
    await player.enter("Send one back");
    await player.win("reply");
  }),
  "challenge-code": opening(CHALLENGES.code),
  "challenge-code-compared": then(opening(CHALLENGES.code), async (player) => {
    for (const guess of [...GUESSES.slice(0, 4), "ROYG"]) await player.guessCode(guess);
  }),
  setter: opening("challenge"),
  "setter-ready": settingWord,
  "setter-code": then(opening("challenge#code"), (player) => player.type("royg")),
  "turn-over": turnOver,
  "setter-in-match": then(turnOver, async (player) => {
    await player.enter("Next turn");
    await player.button("End match").waitFor();
    await player.type("xylyl");
  }),
  categories: opening("hangman"),
  hangman: opening("hangman", hangman("ZEXO")),
  "hangman-lost": then(opening("hangman", hangman("ZEXOQJ")), andShare),
  list: opening(LINKS.list),
  "list-russian": async (player) =>
    player.open(await player.createLink("достопримечательность - a sight")),
  "list-long": async (player) =>
    player.open(
      await player.createLink("the quick brown fox jumps over the extraordinarily lazy dog"),
    ),
  "list-long-clue": async (player) =>
    player.open(
      await player.createLink(
        `chat (m) - ${"a small furry animal, ".repeat(13)}`,
        "A long name ".repeat(6),
      ),
    ),
  projector: async (player) => {
    await player.createLink("owl - a bird\nfox - a dog", "Week 3");
    await player.follow("Show the QR code");
  },
  "list-over": async (player) => {
    await player.open(await player.createLink("péremption - French for expiry"), saveWith());
    await player.press("Skip");
    await player.touch(player.page.getByRole("dialog").getByRole("button").last());
  },
  spell: ONE_WORD,
  "spell-marked": then(ONE_WORD, (player) => answer(player, "bbecoze", "wrong")),
  "spell-over": then(ONE_WORD, async (player) => {
    for (const press of ["Skip", "Next"]) await player.press(press);
    await answer(player, "because", "right");
    await player.enter("Next");
  }),
  "spell-look": spelling(`l'arc-en-ciel élémentaire - ${"sept couleurs, ".repeat(9)}`, [BRITISH]),
  "teams-hangman": teams(CLASSROOM.hangmanTeams, "4 teams"),
  "teams-spelling": teams(CLASSROOM.spellingTeams, "3 teams"),
  "teams-tie": then(teams(CLASSROOM.spellingTeams), async (player) => {
    for (const press of ["Skip", "Next", "Skip", "Next"]) await player.press(press);
  }),
  "shared-word": opening(LINKS.word),
  mastermind: opening("mastermind"),
  "mastermind-round": then(opening("mastermind", breaker(GUESSES.slice(0, 3))), (player) =>
    player.type("YG"),
  ),
  "mastermind-last-row": opening("mastermind", breaker(GUESSES)),
  "mastermind-won": then(
    opening("mastermind", breaker([...GUESSES.slice(0, 4), "YBOV"])),
    andDebrief,
  ),
  "mastermind-options": then(opening("mastermind", onWidest([...WIDEST, "stop"])), (player) =>
    player.press("Options"),
  ),
  "widest-round": then(
    opening("mastermind", onWidest(WIDEST, { crossed: "OYG", held: "S" })),
    (player) => player.type("tp"),
  ),
  "widest-lost": then(opening("mastermind", onWidest([...WIDEST, "stop"])), andDebrief),
  "widest-maker": opening("mastermind", makerOnWidest(null)),
  "widest-scoring": opening("mastermind", makerOnWidest(SLIPPED.slice(0, 2))),
  "widest-slip": opening("mastermind", makerOnWidest(SLIPPED, { makerCode: "STOTS" })),
  logic: then(opening("logic"), (player) => player.rows.first().waitFor()),
  "logic-wrong": opening("logic", widestPuzzle(["STPRC"])),
  "logic-solved": then(opening("logic"), async (player) => {
    await player.rows.first().waitFor();
    await player.guessCode((await player.save()).logic.daily.round.code);
    await andShare(player);
  }),
  maker: opening("mastermind", maker(null)),
  "maker-scoring": opening("mastermind", maker([["RROY", 1, 1]])),
  "maker-conflict": opening(
    "mastermind",
    maker([
      ["RROY", 0, 0],
      ["GGBV", 0, 0],
    ]),
  ),
};

const OTHER_SCREENS = {
  rules: opening("rules"),
  settings: opening("settings"),
  contact: then(opening("contact"), (player) => player.press("Send")),
  "saved-list": (player) => player.createLink("Week 3:\napple - a fruit\nice cream - cold, sweet"),
  "pupils-list": opening(CLASSROOM.list),
  create: async (player) => {
    await player.createLink("freind - a pal\nbaby - babies cry\nowl", "Week 3");
    await player.open(`create${new URL(player.page.url()).hash}`);
    await player.field("Words").fill("friend - a pal\nbaby - babies cry\nowl\n1984");
    await player.button("It is another word").waitFor();
    await player.reload();
  },
  "create-table": async (player) => {
    await player.open("create");
    await player
      .field("Words")
      .fill(
        "Wort;Artikel;Bedeutung\nWeek 1\nTisch;der;table\nLampe;die;lamp\nWeek 2\nHaus;das;house",
      );
    await player.button("Swap").waitFor();
  },
  lineup: opening(CLASSROOM.spellingTeams),
  "needs-list": opening("spell"),
  "hand-in": opening(CLASSROOM.handIn, saveWith({ settings: { device: 77 } })),
  "homework-empty": opening("homework"),
  homework: then(opening(CLASSROOM.spell), (player) => player.open(CLASSROOM.result)),
  print: opening(CLASSROOM.print),
  "lists-empty": opening("lists"),
  lists: async (player) => {
    await player.open(LINKS.list);
    await player.createLink("owl\nfox\nhen\nelk");
    await player.follow("Lists");
    await player.touch(player.button("Share").first());
  },
  "stats-empty": opening("stats"),
  stats: opening("stats", SAMPLE),
  "stats-skill": opening(
    "stats",
    saveWith({
      decrypt: {
        levels: { Hard: { tally: { played: 9, wins: [1, 2, 4] }, streak: streak(4) } },
        form: { rated: 7, underPar: 2, skills: [62, 80, 45, 91, 100, 77, 85] },
      },
    }),
  ),
  calendar: opening(
    "daily#calendar",
    saveWith({ daily: { results: [[20_790, "12x.0"]], lateResults: [[20_788, "3x"]] } }),
  ),
  "daily-to-come": opening("daily#2999-01-01"),
  "not-found": opening("no/such/page"),
  "broken-link": opening("hangman#1abc"),
  notice: opening("", "{bad"),
};

export const SCREENS = { ...GAME_SCREENS, ...OTHER_SCREENS };

export const WANTS_PHOTOS = Boolean(process.env.DECRYPT_PHOTOS);

/** For a person to look at. It takes longer than most checks, so it is done only when asked for. */
export async function photograph(page, name) {
  if (WANTS_PHOTOS) await page.screenshot({ path: `target/screens/${name}.png`, fullPage: true });
}
