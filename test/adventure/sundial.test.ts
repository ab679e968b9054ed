import { join } from "node:path";
import { readGameFrom } from "../../src/cli/readGame";
import { startSession } from "../support/adventure";
import { cli, root } from "../support/files";

const SUNDIAL = join(root, "rooms/sundial");
const reading = readGameFrom(SUNDIAL);

/** Moves are "thing" to click, "item>target", "panel!" to solve, "talker:option" or "back". */
function play(...scripts) {
  const { session, adventure, perform } = startSession(reading);
  for (const move of scripts.join(" ").split(" ")) {
    const [name, rest] = move.split(/[>!:]/);
    const thing = reading.game.things.find((each) => each.name === name);
    if (move === "back") session.attempt((each) => each.goBack());
    else if (move.includes(":")) adventure.say(thing, Number(rest));
    else
      expect([move, perform(name, { on: rest, finished: move.endsWith("!") })]).toEqual([
        move,
        true,
      ]);
  }
  return session.scene.ending;
}

const TO_THE_RING = [
  "cane hook cane>hook crook>glint pointer>bareDial orangeryDoor! crook>blind",
  "pots secondTap thirdTap fifthTap pump back sewingBox! cylinder>chimes",
  "chimes shortChime longestChime middlingChime shortestChime longestChime longChime back",
  "crook>caughtSun orangeryExit workshopDoor! writingBox! windingKey>magpie magpie:1 magpie:3",
  "magpie:6 seaChest! crank>winch winch! workshopExit towerGate lens>casket casket sunKnob>socket",
  "sunDial sunDial sunDial sunDial starDial starDial starDial moonDial moonDial back",
].join(" ");
const THEIR_WORD = "longFlash shortFlash shortFlash longFlash longFlash";
const aimAt = (house) => `lens>ring mirror${" aimRight".repeat(house - 1)}`;

test("Only the Sunny Hours is proved, with no warning", () => {
  expect(cli(["check", SUNDIAL])).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/^Walkthrough:.*no dead ends\.\n$/s),
  });
});

test.each([
  ["rowing home", "stairs rowingBoat:1", "ring"],
  ["their word at her window", `${aimAt(6)} ${THEIR_WORD}`, "answer"],
  ["their word after a false start", `${aimAt(6)} longFlash shortFlash ${THEIR_WORD}`, "answer"],
  ["their word at another window", `${aimAt(4)} ${THEIR_WORD}`, null],
])("after the ring, %s", (_, moves, ending) => {
  expect(play(TO_THE_RING, moves)).toBe(ending);
});

test("two things that are carried combine whichever is put on the other", () => {
  const moves = `${TO_THE_RING} ${aimAt(6)} ${THEIR_WORD}`;
  expect(play(moves.replace("cane>hook", "hook>cane").replace("lens>ring", "ring>lens"))).toBe(
    "answer",
  );
});

test("the orangery's door asks for its figures only once", () => {
  const again = TO_THE_RING.replace("orangeryDoor!", "orangeryDoor! orangeryExit orangeryDoor");
  expect(play(again, "stairs rowingBoat:1")).toBe("ring");
});
