import { build } from "esbuild";
import { noticesComment } from "./licences.mjs";

/** For a script that runs where only these two packages are installed. */
export const ON_NODE = { platform: "node", target: "node20", external: ["esbuild", "open"] };

/** Grading reads no picture, so it never loads these. */
const PICTURE_LIBRARIES = ["probe-image-size", "@rgrove/parse-xml", "sharp"];
export const ON_GRADESCOPE = { ...ON_NODE, external: [...ON_NODE.external, ...PICTURE_LIBRARIES] };

/** A script that travels alone, so the licence of each library in it goes at its end. */
export async function bundled(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    ...options,
  });
  return outputFiles[0].text + noticesComment(metafile);
}
