import { readGameFrom } from "../../src/cli/readGame";
import { startSession } from "../support/adventure";
import { cli } from "../support/files";
import { aimAt, SUNDIAL, THEIR_WORD, TO_THE_RING } from "../support/sundial";

const reading = readGameFrom(SUNDIAL);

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
