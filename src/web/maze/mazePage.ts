import type { Link } from "../../export/gameBundle";
import { readBoard } from "../../maze/readBoard";
import { decodeText } from "../../room/text/decodeText";
import { addEnglish, speak } from "../../words/words";
import { cabinetOpeners } from "../cabinets";
import { button, element } from "../dom";
import { bytesOf, chooseFiles } from "../files";
import { pageLinks } from "../pageLinks";
import { Arcade } from "./Arcade";
import { openCabinet } from "./cabinetDialog";
import type { MazeGame } from "./mazeGame";

const LARGEST_BOARD_FILE = 2 ** 20;

/**
 * One script serves any room's cabinet, in that room's language, and a maze's own page, which names
 * it in `data-maze` and is in English. `create` words the game in the language that is then spoken.
 */
export function install(english: string, create: () => MazeGame): void {
  addEnglish(english);
  const game = create();
  cabinetOpeners()[game.name] = (cabinet) => {
    speak(cabinet.language);
    return openCabinet(create(), cabinet);
  };
  const { maze, links = "[]" } = document.body.dataset;
  if (maze !== game.name) return;

  const main = document.body.appendChild(element("main"));
  const arcade = new Arcade(
    game,
    element("div", { class: "marquee" }, element("h1", {}, game.title)),
    main,
  );
  const choose = (): void => chooseFiles({}, ([file]) => file && void loadBoard(arcade, file));
  arcade.frame.controls.append(button("Open a board", "", choose));
  arcade.frame.footer.append(pageLinks(JSON.parse(links) as Link[]));
}

async function loadBoard(arcade: Arcade, file: File): Promise<void> {
  const text = file.size > LARGEST_BOARD_FILE ? null : decodeText(await bytesOf(file));
  const board =
    text === null || /\0[^\0]/.test(text)
      ? [{ line: 1, message: "This is not a board's text file." }]
      : readBoard(text);
  if (!Array.isArray(board)) return arcade.reset(board);
  const reasons = board.map(({ line, message }) =>
    element("p", {}, `${file.name}:${line}: ${message}`),
  );
  arcade.showDialog("This board cannot be played", ...reasons);
}
