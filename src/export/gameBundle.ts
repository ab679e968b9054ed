import type { Asset, PictureAsset } from "../room/files/Assets";
import { type Game, ROOM_HEIGHT, ROOM_WIDTH } from "../room/game/game";
import type { Size } from "../room/game/geometry";
import { formatProblem } from "../room/problems/problem";
import type { Reading } from "../room/readGame";
import { ENGLISH, type Language } from "../words/Language";

/** A picture or a sound, carried in the page because file:// pages cannot load one. */
export interface BundledAsset {
  readonly name: string;
  /** A data URL, or "#" and the id of a template element that holds one. */
  readonly url: string;
}

export interface BundledPicture extends BundledAsset, Size {
  /** Its own size, if the page has to scale and crop it. */
  readonly fittedFrom?: Size;
}

export const isVector = ({ url }: BundledPicture): boolean => url.startsWith("data:image/svg");

/** Large enough that a page does better to leave it alone until it is shown. */
export function isPhoto(picture: BundledPicture): boolean {
  return !isVector(picture) && picture.width >= ROOM_WIDTH && picture.height >= ROOM_HEIGHT;
}

export interface Link {
  readonly title: string;
  readonly href: string;
}

/** Everything that a page needs to play a game. */
export interface GameBundle {
  readonly game: Game;
  readonly language: Language;
  readonly pictures: readonly BundledPicture[];
  readonly sounds: readonly BundledAsset[];
  /** For the author. An export has none. */
  readonly problems: readonly string[];
  readonly isPlayable: boolean;
  /** The product's other pages. An export has none. */
  readonly links: readonly Link[];
}

/** The name under which a page's data script leaves the bundle for the player. */
const BUNDLE_GLOBAL = "escapeRoomGame";

export function bundleGame({ game, pictures, sounds, problems, isPlayable }: Reading): GameBundle {
  return {
    game,
    language: ENGLISH,
    pictures: pictures.map(bundlePicture),
    sounds: sounds.map(bundleAsset),
    problems: problems.map(formatProblem),
    isPlayable,
    links: [],
  };
}

export function bundlePicture(picture: PictureAsset): BundledPicture {
  const { width, height, fittedFrom } = picture;
  return { ...bundleAsset(picture), width, height, fittedFrom };
}

/** The editor bundles the same bytes after every keystroke. */
const encoded = new WeakMap<Uint8Array, string>();

function bundleAsset({ name, type, bytes }: Asset): BundledAsset {
  const url = encoded.get(bytes) ?? `data:${type};base64,${toBase64(bytes)}`;
  encoded.set(bytes, url);
  return { name, url };
}

function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += Reflect.apply(
      String.fromCharCode,
      null,
      bytes.subarray(start, start + 8192),
    ) as string;
  }
  return btoa(binary);
}

export function fromBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** The bundle that `bundleScript` left in a window. */
export function readBundle(window: object): GameBundle {
  return Reflect.get(window, BUNDLE_GLOBAL) as GameBundle;
}

/** A classic script that defines the bundle, safe to put inside a script element. */
export function bundleScript(bundle: GameBundle): string {
  const json = JSON.stringify(bundle).replaceAll("<", "\\u003c");
  return `window.${BUNDLE_GLOBAL} = ${json};\n`;
}
