/** A picture, carried in the page because file:// pages cannot load one. */
export interface BundledPicture {
  readonly name: string;
  readonly url: string;
  readonly width: number;
  readonly height: number;
}

/** Everything that a page needs to play a game. */
export interface GameBundle {
  readonly title: string;
  readonly roomFile: string;
  readonly roomText: string;
  readonly pictures: readonly BundledPicture[];
}

/** The name under which a page's data script leaves the bundle for the player. */
export const BUNDLE_GLOBAL = "escapeRoomGame";

/** A classic script that defines the bundle, safe to put inside a script element. */
export function bundleScript(bundle: GameBundle): string {
  const json = JSON.stringify(bundle).replaceAll("<", "\\u003c");
  return `window.${BUNDLE_GLOBAL} = ${json};\n`;
}
