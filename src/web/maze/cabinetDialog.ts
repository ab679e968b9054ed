import { describeGoal } from "../../room/game/cabinet";
import type { Cabinet } from "../cabinets";
import { button, element } from "../dom";
import { Arcade } from "./Arcade";
import type { MazeGame } from "./mazeGame";

/** Shows a maze over the room. The cabinet acts the moment that the goal is reached. */
export function openCabinet(
  game: MazeGame,
  { score, isWon, onReached }: Cabinet,
): HTMLDialogElement {
  const dialog = element("dialog", { class: "cabinet", "aria-label": game.title });
  const goal = element(
    "p",
    { class: "goal" },
    isWon ? "Goal reached" : `Goal: ${describeGoal(score)}`,
  );
  const heading = element(
    "div",
    { class: "marquee" },
    element("h2", {}, game.title),
    goal,
    button("Close", "", () => dialog.close()),
  );
  document.body.append(dialog);
  dialog.showModal();
  const arcade = new Arcade(game, heading, dialog);
  let isReached = isWon;

  function reach(): void {
    isReached = true;
    skip.remove();
    goal.textContent = "Goal reached";
    onReached();
  }
  const skip = button("Skip the game, and take the prize", "", () => {
    dialog.close();
    reach();
  });
  if (!isWon) arcade.frame.footer.append(skip);

  arcade.onEvent = (event, maze) => {
    // A game that has an end may run out of points before the goal.
    const isGoal = score === null ? event === "cleared" : maze.score >= score || event === "won";
    if (isReached || !isGoal) return;
    reach();
    if (arcade.frame.isCovered) return;
    arcade.hold();
    arcade.frame.cover(
      "reached",
      { title: "Goal reached!", lead: "Something has happened in the room." },
      ["Back to the room", () => dialog.close()],
      { beside: [button("Keep playing", "", () => arcade.resume())] },
    );
  };
  dialog.addEventListener("close", () => {
    arcade.remove();
    dialog.remove();
  });
  return dialog;
}
