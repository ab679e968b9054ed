import { element } from "../dom";

export interface Plate {
  /** The address of its picture. */
  readonly picture: string | null;
  /** They tell what the picture shows. */
  readonly words: string;
}

/** The card that opens a game, or ends it. */
export function storyCard(
  kind: "opening" | "ending",
  heading: string,
  { picture, words }: Plate,
  ...controls: HTMLElement[]
): HTMLElement {
  return element(
    "div",
    { class: `story ${kind}` },
    ...(picture === null ? [] : [element("img", { src: picture, alt: "" })]),
    element(
      "div",
      { class: "words" },
      element("h2", { dir: "auto" }, heading),
      ...(words === "" ? [] : [element("p", { dir: "auto", tabindex: "0" }, words)]),
      ...controls,
    ),
  );
}
