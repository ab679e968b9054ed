import { t } from "../../words/words";
import type { Cabinet } from "../cabinets";
import { button, element } from "../dom";
import { Arcade } from "./Arcade";
import type { MazeGame } from "./mazeGame";

/** Shows a maze over the room. The cabinet acts the moment that the goal is reached. */
export function openCabinet(
  game: MazeGame,
  { score, isWon, language, onReached }: Cabinet,
): HTMLDialogElement {
  const dialog = element("dialog", {
    class: "cabinet",
    "aria-label": game.title,
    lang: language.tag,
    dir: language.direction,
  });
  const task = score === null ? t("maze-goal-clear") : t("maze-goal-score", { score });
  const goal = element("p", { class: "goal" }, isWon ? t("maze-goal-reached") : task);
  const heading = element(
    "div",
    { class: "marquee" },
    element("h2", {}, game.title),
    goal,
    button(t("close"), "", () => dialog.close()),
  );
  document.body.append(dialog);
  dialog.showModal();
  const arcade = new Arcade(game, heading, dialog);
  let isReached = isWon;

  function reach(): void {
    isReached = true;
    skip.remove();
    goal.textContent = t("maze-goal-reached");
    onReached();
  }
  const skip = button(t("maze-skip"), "", () => {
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
      { title: t("maze-reached"), lead: t("maze-reached-lead") },
      [t("maze-back"), () => dialog.close()],
      { beside: [button(t("maze-keep-playing"), "", () => arcade.resume())] },
    );
  };
  dialog.addEventListener("close", () => {
    arcade.remove();
    dialog.remove();
  });
  return dialog;
}
