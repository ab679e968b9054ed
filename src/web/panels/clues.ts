import type { Game } from "../../room/game/game";
import { type Box, intersection } from "../../room/game/geometry";
import { t } from "../../words/words";
import type { GamePage } from "../game/GamePage";
import type { Clues } from "./makers";

/** For a thing that lies at `box` in the room. `bears` tells whether a hint, or the game's latest words, are about it. */
export function cluesOn(
  page: GamePage,
  { size }: Game,
  box: Box,
  bears: { readonly hint: boolean; readonly words: boolean },
): Clues {
  const latest = [...page.log.root.querySelectorAll(":scope > .latest:not(.note, .warning)")];
  const [first] = latest;
  // A hint may have a button after its words.
  const text = latest.map(({ firstChild }) => firstChild?.textContent).join(" ");
  return {
    room: () => page.lens.getBoundingClientRect(),
    clocks: () =>
      [...page.root.querySelectorAll("[role=timer]")].map((clock) => clock.getBoundingClientRect()),
    thing() {
      const { x, y, width } = page.room.getBoundingClientRect();
      const scale = width / size.width;
      const seen = intersection(box, { x: 0, y: 0, ...size }) ?? box;
      return {
        x: x + seen.x * scale,
        y: y + seen.y * scale,
        width: seen.width * scale,
        height: seen.height * scale,
      };
    },
    message:
      first === undefined
        ? null
        : {
            text: (first.matches(".hint") ? bears.hint : bears.words)
              ? t("panel-latest", { text })
              : null,
            box() {
              const { x, y, width } = first.getBoundingClientRect();
              const { bottom } = (latest.at(-1) ?? first).getBoundingClientRect();
              return { x, y, width, height: bottom - y };
            },
          },
  };
}
