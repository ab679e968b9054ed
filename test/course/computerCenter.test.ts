import { join } from "node:path";
import { describeInBrowser, openGame } from "../support/browser";
import { playSixMoves, WON_BY_THE_SIXTH } from "../support/computerCenter";
import { exported } from "../support/files";

describeInBrowser("the course's own files", () => {
  test.each(["computerCenter.room"])("the six moves win an export of %s", async (room) => {
    const game = await openGame(exported(join(process.env.COURSE_DIR, "rooms", room)));
    expect(await playSixMoves(game)).toEqual(WON_BY_THE_SIXTH);
    expect(game.faults).toEqual([]);
  });
});
