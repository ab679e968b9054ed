// Every page is used from file://, in every engine. A browser that is missing is a failure.
import { basename, join } from "node:path";
import sharp from "sharp";
import { halves } from "../pictures/asSaved";
import { AT, playSixMoves, WON_BY_THE_SIXTH } from "../support/computerCenter";
import { FAULTS } from "../support/faults";
import { cli, exported, root, scratch, svg } from "../support/files";
import { READABILITY, tableIn } from "../support/gradebooks";
import { at, playLighthouse } from "../support/lighthouse";
import { handDrivenFrames, rehearsal } from "../support/mazePages";
import { CAP_MAN, THESEUS } from "../support/mazes";
import { inFolder, solution } from "../support/submissions";
import { playSundial } from "./playSundial";
import { startChromium, startFirefox } from "./puppeteerDriver";
import { until } from "./until";
import { Visitor } from "./Visitor";
import { startWebKit } from "./webKitDriver";

const CANVAS = ".room canvas";
const BOARD = ".board";
const SEED = 1;
const MAGENTA = "255,0,255";
const STEERING = {
  ArrowUp: [0, -40],
  a: [-40, 0],
  S: [0, 40],
  ArrowRight: [40, 0],
};

let user: Visitor;

/** A room's page, in the words that the shared walkthroughs use. */
async function openRoom(path) {
  const { driver } = user;
  await user.open(path, "html[data-state]");
  const settle = () => user.settle();
  async function drag(...path) {
    await driver.stroke(await user.inRoom(CANVAS, path));
    await settle();
  }
  if (await driver.run(() => document.querySelector(".opening") !== null)) {
    await user.waitFor(".opening img.scene");
    await user.photograph(`${basename(path, ".html")} title card`);
    await user.click(".opening button");
  }
  await settle();
  return {
    drag,
    click: drag,
    settle,
    button: async (name) => (await user.click("button", name), settle()),
    state: () => driver.run(() => document.documentElement.dataset.state),
  };
}

async function colourAt(selector, point) {
  const [corner] = await user.inRoom(selector, [point]);
  return (await user.coloursAt(corner))[0];
}

const untilPainted = (selector, point, isRight) =>
  until(`the colour at ${point}: ${isRight}`, async () => isRight(await colourAt(selector, point)));

function isGrey(colour) {
  const parts = colour.split(",");
  return Math.max(...parts) - Math.min(...parts) < 40;
}

describe.each([
  ["Chromium", startChromium],
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("%s", (_, start) => {
  beforeAll(async () => {
    user = new Visitor(await start());
    process.stderr.write(`${user.driver.version}\n`);
  });
  afterEach(async () => {
    await user.photograph(expect.getState().currentTestName.split(" ").slice(1).join(" "));
    const overhang = () => document.documentElement.scrollWidth - window.innerWidth;
    expect(await user.driver.run(overhang)).toBeLessThanOrEqual(0);
    expect(await user.faults()).toEqual([]);
  });
  afterAll(() => user?.driver.close());

  test("the computer center is won, and is still won after a reload", async () => {
    const index = join(root, "index.html");
    const game = await openRoom(index);
    await untilPainted(CANVAS, AT.chest, (colour) => !isGrey(colour));
    const wall = await colourAt(CANVAS, AT.phone);
    await user.photograph("computer center");
    expect(await playSixMoves(game)).toEqual(WON_BY_THE_SIXTH);
    expect(await user.faults()).toEqual([]);
    expect(await (await openRoom(index)).state()).toBe("won");
    await untilPainted(CANVAS, AT.phone, (colour) => colour !== wall);
  });

  test("The Last Light is won", async () => {
    const game = await openRoom(join(root, "dist/lighthouse.html"));
    const door = await colourAt(CANVAS, at("door"));
    await user.photograph("lighthouse");
    await playLighthouse(
      game,
      async (code) => {
        await user.waitFor("dialog[open]");
        await user.photograph("keypad");
        for (const key of code) await user.click("dialog button", key);
        await game.settle();
      },
      (script) => user.driver.run(script),
    );
    expect(await game.state()).toBe("won");
    await untilPainted(CANVAS, at("door"), (colour) => colour !== door);
  });

  test("Only the Sunny Hours is won, by its second ending", async () => {
    await openRoom(join(root, "dist/sundial.html"));
    await playSundial(user);
    await user.waitFor(".ending", "a spark, small as a pear seed");
  });

  test.each([
    ["theseus", THESEUS],
    ["cap-man", CAP_MAN],
  ])("%s is steered through its first level", async (name, rules) => {
    const { driver } = user;
    const playFor = (keys) => driver.run((keys) => window.playFor(keys), keys);
    const score = async () => Number(await user.textsOf("[data-score]"));
    const open = () => user.open(join(root, `dist/${name}.html`), ".board > *");
    await open();
    await user.photograph(`${name} title`);
    await driver.run(handDrivenFrames);
    await driver.run((seed) => window.byHand(seed), SEED);
    for (const label of ["Play", "Pause", "New game", "Play"]) await user.click("button", label);
    const [x, y] = await user.find(".board");
    const middle = () => user.coloursAt([x - 100, y - 100], 200);
    await until("a painted maze", async () => new Set(await middle()).size > 20);
    const atFirst = String(await middle());

    // The bot's first turns are real keys and swipes by turns. If one is lost, the scores part.
    const { maze, keysUntil } = rehearsal(rules, SEED);
    const keys = keysUntil((events) => events.includes("level"));
    for (let turn = 0; turn < 12; turn++) {
      await playFor(keys.splice(0, keys.findIndex(Boolean)));
      const [key] = keys.splice(0, 1, "");
      const [dx, dy] = STEERING[key];
      if (turn % 2 === 0) await driver.press(key);
      else
        await driver.stroke([
          [x, y],
          [x + dx, y + dy],
        ]);
    }
    await until("a maze that has moved", async () => String(await middle()) !== atFirst);
    await playFor(keys);
    expect([maze.levelNumber, await score(), await user.faults()]).toEqual([2, maze.score, []]);
    await user.photograph(`${name} in play`);

    await open();
    await until("points by the browser's own clock", async () => {
      for (const key of ["Enter", "ArrowLeft"]) await driver.press(key);
      return (await score()) > 0;
    });
  });

  test("a game is made in the editor, exported and won", async () => {
    const { driver } = user;
    const editor = join(root, "dist/editor.html");
    await user.open(editor, ".piece");
    await user.click("dialog button", "My Escape Room");
    await user.waitFor(".verdict-line", "Can be won in 1 move");
    await untilPainted(BOARD, AT.chest, (colour) => !isGrey(colour));

    const [[clientX, clientY]] = await user.inRoom(BOARD, [[400, 500]]);
    const dropPicture = (text, place) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "gem.svg"));
      const event = new DragEvent("drop", { ...place, dataTransfer, bubbles: true });
      document.querySelector(".board").dispatchEvent(event);
    };
    await driver.run(dropPicture, svg(60, 60, "magenta"), { clientX, clientY });
    await untilPainted(BOARD, [400, 500], (colour) => colour === MAGENTA);
    await user.click("#panel-Details textarea");
    await user.type(" Shiny.");
    await user.click("button", "Text");
    await user.waitFor(".cm-activeLine", "Shiny.");
    await user.click(".cm-activeLine");
    await driver.press("End");
    await user.type(": !win");
    await driver.press("Escape");
    await driver.stroke(
      await user.inRoom(BOARD, [
        [400, 500],
        [300, 400],
        [200, 500],
      ]),
    );
    await untilPainted(BOARD, [200, 500], (colour) => colour === MAGENTA);
    await user.waitFor('.proof[aria-busy="false"]', "Can be won in 1 move");
    await user.photograph("editor");
    await user.click("button", "Chart");
    await user.waitFor("[data-line]", "gem");
    await user.photograph("editor chart");
    await user.click("button", "Play");
    await untilPainted(CANVAS, [200, 500], (colour) => colour === MAGENTA);
    await user.photograph("editor play");

    await user.click("button", "Export game");
    const page = await driver.download(() => user.click("button", "One web page"));
    await user.waitFor(".draft-state", "Draft stored");
    expect(await user.faults()).toEqual([]);
    const game = await openRoom(join(scratch({ "game.html": page }), "game.html"));
    await untilPainted(CANVAS, [200, 500], (colour) => colour === MAGENTA);
    await game.click([200, 500]);
    expect([await game.state(), await user.faults()]).toEqual(["won", []]);

    await user.open(editor, ".piece");
    await untilPainted(BOARD, [200, 500], (colour) => colour === MAGENTA);
    await user.click("button", "Add a picture");
    await user.waitFor("dialog[open] img");
  });

  test("an export shows each room's photo, fitted and upright", async () => {
    const upright = await halves(800, 600).negate().png().toBuffer();
    const onItsSide = sharp(upright).rotate(-90).withMetadata({ orientation: 6 });
    const folder = scratch({
      "start.room": "hall\nHi.\nC: door: 10: 10: On.: >yard",
      "yard.room": "yard\nHo.\nC: door: 10: 10: Out.: !win",
      "door.svg": svg(40, 40),
      "hall.jpg": await halves(1600, 1200).jpeg().toBuffer(),
      "yard.jpg": await onItsSide.jpeg().toBuffer(),
    });
    const game = await openRoom(exported(folder));
    async function untilHalves(left, right) {
      const rounded = (colour) => colour.replace(/\d+/g, (part) => Math.round(part / 255));
      await untilPainted(CANVAS, [10, 590], (colour) => rounded(colour) === left);
      await untilPainted(CANVAS, [790, 10], (colour) => rounded(colour) === right);
    }
    await untilHalves("1,0,0", "0,0,1");
    await game.click([30, 30]);
    await untilHalves("0,1,1", "1,1,0");
  });

  test("size: stretches a drawing and a photo to the corners of their boxes", async () => {
    const folder = scratch({
      "start.room":
        "wall\nHi.\nS: gem: 0: 0\nsize: gem: 700: 100\nS: photo: 0: 200\nsize: photo: 100: 350",
      "wall.svg": svg(800, 600, "black"),
      "gem.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50" viewBox="0 0 5 5"><rect width="5" height="5" fill="magenta"/></svg>`,
      "photo.jpg": await halves(1600, 1200).jpeg().toBuffer(),
    });
    await openRoom(exported(folder));
    await untilPainted(CANVAS, [690, 90], (colour) => colour === MAGENTA);
    const [gem, photo] = [await colourAt(CANVAS, [10, 10]), await colourAt(CANVAS, [90, 540])];
    expect([gem, isGrey(photo)]).toEqual([MAGENTA, false]);
  });

  test("the class game's questions are answered, and a key is taken from a close-up", async () => {
    const folder = join(scratch(), "quiz");
    expect(cli(["new", "--class", folder]).status).toBe(0);
    const game = await openRoom(exported(folder));
    // This room is 1067 wide.
    const at = (...point) => point.map((pixels) => (pixels * 800) / 1067);
    await game.click(at(290, 200));
    await user.waitFor("dialog[open]", "largest ocean");
    await user.type("Indian");
    await user.click("button", "Answer");
    await user.waitFor("dialog .wrong", "both sides");
    await user.photograph("class question");
    await user.type("the PACIFIC");
    await user.click("button", "Answer");
    await user.waitFor(".log", "A letter slips out");
    await game.click(at(610, 210));
    await game.button("55°");

    const desk = await colourAt(CANVAS, at(535, 305));
    await game.click(at(445, 450));
    await untilPainted(CANVAS, at(535, 305), (colour) => colour !== desk);
    await user.photograph("class close-up");
    await game.click(at(535, 305));
    await game.button("Back");
    await game.click(at(44, 636));
    await user.waitFor("dialog[open]", "three dials");
    await user.photograph("class note");
    await user.click("dialog button", "Back");
    await game.click(at(900, 290));
    await user.waitFor(".log", "The science lab.");
  });

  test("a mark is entered in the report, kept and downloaded", async () => {
    const faulty = solution(...FAULTS["sliding on starts a drag"].typescript);
    const folder = scratch({ ...inFolder("in/ada/", faulty), ...inFolder("in/ben/", solution()) });
    expect(cli(["grade", "--all", "in"], folder).status).toBe(0);
    const openAda = async () => {
      await user.open(join(folder, "grades/report.html"), "tbody a");
      await user.photograph("report class");
      await user.click("tbody a", "ada");
    };
    await openAda();
    await user.click(".mark.readability input");
    await user.type("7");
    await user.waitFor(".marks .total", "45.5 of 50");
    expect(await user.faults()).toEqual([]);

    await openAda();
    await user.waitFor(".marks .total", "45.5 of 50");
    const csv = await user.driver.download(() => user.click("button", "Download gradebook.csv"));
    expect(tableIn(scratch({ "marks.csv": csv }), "marks.csv")).toMatchObject([
      { [READABILITY]: "7" },
      { [READABILITY]: "" },
    ]);
  });
});
