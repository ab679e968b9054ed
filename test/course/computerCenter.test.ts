import { join } from "node:path";
import { readGameFrom } from "../../src/cli/readGame";
import { describeInBrowser, openGame } from "../support/browser";
import { playSixMoves, WON_BY_THE_SIXTH } from "../support/computerCenter";
import { exported } from "../support/files";

describeInBrowser("the course's own files", () => {
  test.each(["computerCenter.room", "olderHeader.room"])(
    "the six moves win an export of %s",
    async (room) => {
      const game = await openGame(exported(join(process.env.COURSE_DIR, "rooms", room)));
      expect(await playSixMoves(game)).toEqual(WON_BY_THE_SIXTH);
      expect(game.faults).toEqual([]);
    },
  );
});

test.each(["treasureHunt-2020.clues", "treasureHunt-2022.clues"])(
  "%s lacks only pictures",
  (room) => {
    const { game, isPlayable, problems } = readGameFrom(
      join(process.env.COURSE_DIR, "rooms", room),
    );
    expect([isPlayable, game.things.length]).toEqual([true, 11]);
    expect(problems.filter(({ message }) => !message.startsWith("There is no picture"))).toEqual(
      [],
    );
  },
);
