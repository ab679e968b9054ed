import { strToU8, zipSync } from "fflate";
import { escapeMarkup } from "../room/escapeMarkup";
import type { Game } from "../room/game/game";
import { identityOf } from "../room/game/identity";
import { ZIP_DATE } from "./zipDate";

/** Of things, variables and rule lines together. Where such a game stands fits in an LMS's suspend data. */
export const MOST_SCORM_PARTS = 1000;
const PAGE = "index.html";
/** In characters, by the schema. */
const LONGEST_TITLE = 200;

/** Why an LMS could not resume this game, or null if it can. */
export function scormObstacle({ things, variables, rules }: Game): string | null {
  const count = things.length + variables.length + rules.length;
  if (count <= MOST_SCORM_PARTS) return null;
  return `This game has ${count} things, variables and rule lines, and an LMS can keep a pupil's place in at most ${MOST_SCORM_PARTS}. Split the game, or export it as a page.`;
}

/** A SCORM 1.2 zip round a page that carries the part "scorm". */
export function scormPackage(page: string, game: Game): Uint8Array {
  const files = { "imsmanifest.xml": strToU8(manifestOf(game)), [PAGE]: strToU8(page) };
  return zipSync(files, { mtime: ZIP_DATE });
}

/** The item's identifier never changes, because an LMS files its pupils' results under it. */
function manifestOf(game: Game): string {
  const { id, plan } = identityOf(game);
  const title = escapeMarkup([...game.title].slice(0, LONGEST_TITLE).join(""));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="escape-room-${id ?? plan}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="game" identifierref="page" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}
