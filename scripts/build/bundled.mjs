import { build } from "esbuild";

/** For a script that runs where only these two packages are installed. */
export const ON_NODE = { platform: "node", target: "node20", external: ["esbuild", "open"] };

/** Grading reads no picture, so it never loads these. */
const PICTURE_LIBRARIES = ["probe-image-size", "@rgrove/parse-xml", "sharp"];
export const ON_GRADESCOPE = { ...ON_NODE, external: [...ON_NODE.external, ...PICTURE_LIBRARIES] };

export async function bundled(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}
