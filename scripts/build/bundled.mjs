import { build } from "esbuild";

/** For a script that runs where only these two packages are installed. */
export const ON_NODE = { platform: "node", target: "node20", external: ["esbuild", "open"] };

export async function bundled(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}
