import type { Asset, PictureAsset } from "../room/files/Assets";
import { ALL_HINTS, type Game, USUAL_SIZE } from "../room/game/game";
import type { Size } from "../room/game/geometry";
import { formatProblem } from "../room/problems/problem";
import type { Reading } from "../room/readGame";
import type { Language } from "../words/Language";
import { packSvg, unpackSvg } from "./packSvg";
import { scramble } from "./scramble";

/** A picture or a sound, carried in the page because file:// pages cannot load one. */
export interface BundledAsset {
  readonly name: string;
  /** A data URL, or "#" and the id of a template element that holds one. */
  readonly url: string;
}

export interface BundledPicture extends BundledAsset, Size {
  /** Its own size, if the page has to scale and crop it. */
  readonly fittedFrom?: Size;
  /** Its own size, if it is a drawing that the page has to stretch. */
  readonly stretchedFrom?: Size;
}

export const isVector = ({ url }: BundledPicture): boolean => url.startsWith("data:image/svg");

/** Large enough that a page does better to leave it alone until it is shown. */
export function isPhoto(picture: BundledPicture): boolean {
  return (
    !isVector(picture) && picture.width >= USUAL_SIZE.width && picture.height >= USUAL_SIZE.height
  );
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

/** As a page holds it. A game that is text has been scrambled. */
type WrittenBundle = Omit<GameBundle, "game"> & { readonly game: Game | string };

/** Where the last hint tells every answer, there is nothing to hide. */
const hidesAnswers = ({ hints }: Game): boolean => hints < ALL_HINTS;

export function bundleGame(reading: Reading): GameBundle {
  const { game, language, sounds, problems, isPlayable } = reading;
  // As they were read, the pictures of a lock or a row are in the order of its answer.
  const pictures = hidesAnswers(game)
    ? reading.pictures.toSorted((a, b) => (a.name < b.name ? -1 : 1))
    : reading.pictures;
  return {
    game,
    language,
    pictures: pictures.map(bundlePicture),
    sounds: sounds.map(bundleAsset),
    problems: problems.map(formatProblem),
    isPlayable,
    links: [],
  };
}

export function bundlePicture(picture: PictureAsset): BundledPicture {
  const { width, height, fittedFrom, stretchedFrom } = picture;
  return { ...bundleAsset(picture), width, height, fittedFrom, stretchedFrom };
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

function withUrls(
  pictures: readonly BundledPicture[],
  change: (url: string) => string,
): BundledPicture[] {
  return pictures.map((picture) => ({ ...picture, url: change(picture.url) }));
}

/** The bundle that `bundleScript` left in a window. */
export function readBundle(window: object): GameBundle {
  const { game, ...written } = Reflect.get(window, BUNDLE_GLOBAL) as WrittenBundle;
  const rest = { ...written, pictures: withUrls(written.pictures, unpackSvg) };
  if (typeof game !== "string") return { game, ...rest };
  const json = new TextDecoder().decode(scramble(fromBase64(game)));
  return { game: JSON.parse(json) as Game, ...rest };
}

/** A classic script that defines the bundle, safe to put inside a script element. */
export function bundleScript(bundle: GameBundle): string {
  const game = hidesAnswers(bundle.game)
    ? toBase64(scramble(new TextEncoder().encode(JSON.stringify(bundle.game))))
    : bundle.game;
  // A drawing's text may be an answer.
  const pictures = hidesAnswers(bundle.game) ? bundle.pictures : withUrls(bundle.pictures, packSvg);
  const written: WrittenBundle = { ...bundle, game, pictures };
  const json = JSON.stringify(written).replaceAll("<", "\\u003c");
  return `window.${BUNDLE_GLOBAL} = ${json};\n`;
}
