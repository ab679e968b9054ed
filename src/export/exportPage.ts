import { escapeMarkup } from "../room/escapeMarkup";
import type { Reading } from "../room/readGame";
import { bundleGame, bundleScript, type GameBundle, isPhoto } from "./gameBundle";
import { languageAttributes, noScript } from "./languageMarkup";
import { type PageOptions, type PartName, partsFor } from "./pageParts";

export interface PageCode {
  readonly script: string;
  readonly style: string;
}

/** The built files that every game page is made of. */
export interface PlayerFiles extends PageCode {
  readonly p5: string;
  readonly parts: Readonly<Record<PartName, PageCode>>;
  readonly licences: string;
}

/** What `escape-room export` and the editor write. The author's warnings are left out. */
export function exportGame(
  reading: Reading,
  player: PlayerFiles,
  options: PageOptions = {},
): string {
  return exportPage({ ...bundleGame(reading), problems: [] }, player, options);
}

/** One HTML document that plays the game with no other file and no network. */
export function exportPage(
  bundle: GameBundle,
  player: PlayerFiles,
  options: PageOptions = {},
): string {
  const parts = partsFor(bundle.game, options).map((name) => player.parts[name]);
  // Megabytes delay the first frame less as plain text than as a part of a script.
  const templates: string[] = [];
  const pictures = bundle.pictures.map((picture, index) => {
    if (!isPhoto(picture)) return picture;
    templates.push(`<template id="photo-${index}">${picture.url}</template>\n`);
    return { ...picture, url: `#photo-${index}` };
  });
  return `<!doctype html>
<html ${languageAttributes(bundle.language)}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(bundle.game.title)}</title>
<link rel="icon" href="data:,">
<style>${[player, ...parts].map(({ style }) => style).join("")}</style>
</head>
<body>
${noScript(bundle.language)}
<script>${bundleScript({ ...bundle, pictures })}</script>
${[...parts, player].map(({ script }) => `<script>${script}</script>`).join("\n")}
${templates.join("")}<script type="text/plain" id="p5-script">${player.p5}</script>
<script type="text/plain" id="licences">
${player.licences}</script>
</body>
</html>
`;
}
