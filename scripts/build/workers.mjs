import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

/** An esbuild plug-in: importing "./x.worker?source" gives x.worker.ts, bundled and deflated, in base64. */
export const workerSources = {
  name: "worker-sources",
  setup(plugin) {
    plugin.onResolve({ filter: /\.worker\?source$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("?source", ".ts")),
      namespace: "worker",
    }));
    plugin.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
      const options = {
        entryPoints: [path],
        bundle: true,
        minify: true,
        target: "es2022",
        write: false,
      };
      const [{ contents }] = (await build(options)).outputFiles;
      return { contents: deflateSync(contents, { level: 9 }), loader: "base64" };
    });
  },
};
