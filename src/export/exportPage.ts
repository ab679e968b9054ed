import { escapeMarkup } from "../room/escapeMarkup";
import { bundleScript, type GameBundle } from "./gameBundle";

/** The built files that every game page is made of. */
export interface PlayerFiles {
  readonly p5: string;
  readonly script: string;
  readonly style: string;
  readonly licences: string;
}

/** One HTML document that plays the game with no other file and no network. */
export function exportPage(bundle: GameBundle, player: PlayerFiles): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(bundle.game.title)}</title>
<link rel="icon" href="data:,">
<style>${player.style}</style>
</head>
<body>
<noscript>This game needs JavaScript.</noscript>
<script>${player.p5}</script>
<script>${bundleScript(bundle)}</script>
<script>${player.script}</script>
<script type="text/plain" id="licences">
${player.licences}</script>
</body>
</html>
`;
}
