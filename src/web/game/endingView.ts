import { element } from "../dom";

export interface EndingShown {
  /** The address of its picture. */
  readonly picture: string | null;
  readonly words: string;
}

/** The words tell what the picture shows. */
export function endingView({ picture, words }: EndingShown): HTMLElement {
  return element(
    "div",
    { class: "ending" },
    ...(picture === null ? [] : [element("img", { src: picture, alt: "" })]),
    ...(words === "" ? [] : [element("p", { dir: "auto", tabindex: "0" }, words)]),
  );
}
