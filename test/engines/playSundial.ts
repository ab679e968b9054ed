import { readGameFrom } from "../../src/cli/readGame";
import { aimAt, SUNDIAL, THEIR_WORD, TO_THE_RING } from "../support/sundial";
import { until } from "./until";
import type { Visitor } from "./Visitor";

const { game } = readGameFrom(SUNDIAL);

const dials = (answer: string) => async (user: Visitor) => {
  for (const [index, face] of answer.split(" ").entries()) {
    const dial = `.dial:nth-child(${index + 1})`;
    const read = (dial) => document.querySelector(`${dial} [role=spinbutton]`).ariaValueText;
    if (face.length === 1) await user.type(face);
    await until(`${face} on ${dial}`, async () => {
      if ((await user.driver.run(read, dial)).endsWith(face)) return true;
      await user.click(`${dial} button`);
    });
  }
  await user.click("dialog .submit");
};

const SOLVE = {
  orangeryDoor: (user) => user.type("5274"),
  workshopDoor: dials("fish moon bell pear"),
  writingBox: dials("H E R O N"),
  seaChest: dials("down right right up left"),
  async sewingBox(user) {
    for (const [index, charm] of ["boat", "umbrella", "bell", "kite"].entries()) {
      await user.click(`.step[aria-label^="${charm}"]`);
      await user.click(`.steps > :nth-child(${index + 1}) .step`);
    }
    await user.click("dialog .submit");
  },
  async winch(user) {
    const ways = { Clockwise: ["moon", "fish", "star"], Anticlockwise: ["pear", "bell", "kite"] };
    for (const [way, wheels] of Object.entries(ways))
      for (const wheel of wheels) {
        await user.click(`.tray button:has([alt="${wheel}"])`);
        await user.click(".place .name", way);
      }
    await user.click("dialog .submit");
  },
};

const SAYINGS = {
  1: "Tell me how the sea chest opens.",
  3: "Whatever you do, keep the chest a secret.",
  6: "Say it softer, and faster.",
};

/** Runs in the page: the middle of the thing with this label, in the room or the inventory. */
function middleOfThing(label) {
  const things = [...document.querySelectorAll(".things > *")];
  const thing = things.findLast(
    ({ ariaLabel }) => ariaLabel.split(/[,:] | \(/)[0] === label.split(/[,:] /)[0],
  );
  const { x, y, width, height } = thing.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Plays the third adventure to its second ending, with the mouse. */
export async function playSundial(user: Visitor) {
  const placeOf = (name) =>
    user.driver.run(middleOfThing, game.things.find((each) => each.name === name).label);
  const isPanelOpen = async () => (await user.textsOf("dialog[open]")).length > 0;
  const moves = `${TO_THE_RING} ${aimAt(6)} ${THEIR_WORD}`.split(" ");
  for (const [index, move] of moves.entries()) {
    const [name, rest] = move.split(/[>!:]/);
    const isTalk = move.includes(":");
    if (!isTalk && (await isPanelOpen())) await user.driver.press("Escape");
    if (move === "back") await user.click("button", "Back");
    else if (move.includes(">"))
      await user.driver.stroke([await placeOf(name), await placeOf(rest)]);
    else if (!(await isPanelOpen())) await user.driver.stroke([await placeOf(name)]);
    await user.settle();
    if (/[!:]|^(crook|lens|pots|chimes|casket|mirror|tower|\w+Box)/.test(move))
      await user.photograph(`sundial ${index} ${name}`);
    if (isTalk) await user.click("dialog button", SAYINGS[rest]);
    else if (move.endsWith("!")) await SOLVE[name](user);
    await user.settle();
  }
}
