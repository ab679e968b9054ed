import { element } from "../dom";

export interface Plate {
  /** The address of its picture. */
  readonly picture: string | null;
  /** They tell what the picture shows. */
  readonly words: string;
}

/** From 5:4 to a phone's widest photos. */
const SCENE_ASPECT = { least: 1.2, most: 2.3 };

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
    ...(picture === null ? [] : [pictureView(picture)]),
    element(
      "div",
      { class: "words" },
      element("h2", { dir: "auto", tabindex: "-1" }, heading),
      ...(words === "" ? [] : [element("p", { dir: "auto", tabindex: "0" }, words)]),
      ...controls,
    ),
  );
}

/** One that is shaped like a room may be cropped to fill the card. Any other is shown whole. */
function pictureView(src: string): HTMLElement {
  const image = element("img", { alt: "" });
  // WebKit gives a drawing that is on the page the size at which it is shown.
  const copy = element("img", { src });
  copy.onload = () => {
    const aspect = copy.naturalWidth / copy.naturalHeight;
    image.classList.toggle("scene", aspect > SCENE_ASPECT.least && aspect < SCENE_ASPECT.most);
    image.src = src;
  };
  return image;
}
