import { join } from "node:path";
import { describeInBrowser, openGame } from "../support/browser";
import { AT, playSixMoves, WON_BY_THE_SIXTH } from "../support/computerCenter";
import { placeOf, typed, typeScriptStarter } from "../support/starter";
import { solution } from "../support/submissions";

function open(sources) {
  const folder = typeScriptStarter(sources);
  typed(folder, "npm run build");
  return openGame(join(folder, "index.html"));
}

const alertOf = ({ page }) => page.getByRole("alert").locator("p").allTextContents();

describeInBrowser("the students' page", () => {
  test("is won with the solution copied in", async () => {
    const game = await open(solution());
    expect(await playSixMoves(game)).toEqual(WON_BY_THE_SIXTH);
    expect(await game.messages()).toHaveLength(7);
    expect(game.faults).toEqual([]);
  });

  test("shows the first TODO, or a syntax error, with its line", async () => {
    expect(await alertOf(await open({}))).toEqual([
      expect.stringContaining("TODO, step 2"),
      expect.stringMatching(/^at src\/EscapeRoom\.ts:\d+$/),
    ]);
    expect(await alertOf(await open({ "Thing.ts": "\nexport class {{" }))).toEqual([
      expect.stringContaining("src/Thing.ts:2"),
    ]);
  });

  test("names the line of an error in play, and the call that led to it", async () => {
    const sources = solution(["Action", /act\(things.*/, `$&\n[1,\n2,\nthings[99].isActive()];`]);
    const game = await open(sources);
    await game.click(AT.koala);
    expect(await alertOf(game)).toEqual([
      expect.stringContaining("TypeError"),
      `at ${placeOf(sources, "Action.ts", "things[99]")}`,
      `called from ${placeOf(sources, "EscapeRoom.ts", "action.act(")}`,
    ]);
  });

  test("shows the error that the loader catches", async () => {
    const sources = solution(["ClickableThing", "this.action = action;", `throw Error("Oops");`]);
    expect((await (await open(sources)).messages()).slice(1)).toEqual([
      `WARNING: Caught Error: Oops at ${placeOf(sources, "ClickableThing.ts", "Oops")}`,
      expect.stringContaining("Problem loading file"),
    ]);
  });
});
