// The one question that a batch of files can raise.
import { isSeries, type Upload } from "../../../project/uploads";
import { ask, openDialog } from "../../dialog";
import { button, element } from "../../dom";
import { pictureUrl } from "./pictureUrl";

/** "files" are only stored. */
export type Use = "rooms" | "things" | "background" | "animation" | "files";

export interface Answer {
  readonly use: Use;
  /** Whether files take the place of their namesakes. */
  readonly replaces: boolean;
}

/** A picture with a side as long as this could be meant for a room. */
const ROOM_SIDE = 500;
const MOST_SHOWN = 6;

/** `fresh` are the pictures with new names. Null if the author thinks better of it. */
export async function askUse(
  fresh: readonly Upload[],
  rivals: readonly Upload[],
  given?: Use,
): Promise<Answer | null> {
  const taken = `This game already has ${listOf(rivals)}.`;
  if (given === undefined && (fresh.some(isLarge) || isSeries(fresh)))
    return askAbout(fresh, rivals);
  const use = given ?? (rivals.some(isLarge) && fresh.length === 0 ? "files" : "things");
  if (rivals.length === 0) return { use, replaces: false };
  const replace = rivals.length === 1 ? "Replace it" : "Replace them";
  const answer = await ask("The name is taken", taken, [replace, "Keep both"]);
  return answer === null ? null : { use, replaces: answer === replace };
}

export function listOf(named: readonly { readonly name: string }[]): string {
  const names = named.slice(0, MOST_SHOWN).map(({ name }) => `"${name}"`);
  const rest = named.length - names.length;
  return new Intl.ListFormat("en-GB").format(rest > 0 ? [...names, `${rest} more`] : names);
}

function isLarge({ size }: Upload): boolean {
  return size !== undefined && Math.max(size.width, size.height) >= ROOM_SIDE;
}

function askAbout(fresh: readonly Upload[], rivals: readonly Upload[]): Promise<Answer | null> {
  const choices: [Use, string][] =
    fresh.length === 1
      ? [
          ["rooms", "A new room"],
          ["background", "This room's background"],
          ["things", "A thing"],
        ]
      : [
          ["rooms", "Rooms"],
          ["things", "Things"],
        ];
  if (isSeries(fresh)) choices.push(["animation", "One animated thing"]);
  const replaces = element("input", { type: "checkbox" });
  return new Promise((resolve) => {
    const buttons = choices.map(([use, label]) =>
      button(label, "", () => {
        resolve({ use, replaces: replaces.checked });
        dialog.close();
      }),
    );
    const previews = fresh
      .slice(0, MOST_SHOWN)
      .map(({ name, bytes }) => element("img", { src: pictureUrl(bytes), alt: name }));
    const dialog = openDialog(
      `What should ${fresh.length === 1 ? "this picture" : `these ${fresh.length} pictures`} become?`,
      "question",
      element("div", { class: "previews" }, ...previews),
      rivals.length > 0
        ? element("label", { class: "tick" }, replaces, `Replace the game's own ${listOf(rivals)}`)
        : "",
      element("div", { class: "row" }, ...buttons),
    );
    dialog.addEventListener("close", () => resolve(null));
  });
}
