import { SourceMap, type SourceMapPayload } from "node:module";
import { posix } from "node:path";
import { type BuildFailure, buildSync } from "esbuild";
import { type Places, STUDENT_CODE_GLOBAL, STUDENT_SCRIPT } from "../../export/studentBuild";
import { CAUGHT_GLOBAL, NAMED_CATCHES, reportCatches } from "../../grader/typescript/reportCatches";

export interface Bundle {
  readonly code: string;
  /** The comment that shows a browser's debugger the student's own files. It must come last. */
  readonly mapComment: string;
  readonly places: Places;
  readonly errors: readonly string[];
}

const ENTRY = `export { EscapeRoom } from "./src/EscapeRoom";
export { setOutput } from "./src/processing";`;
const NOT_THE_STUDENTS = /<stdin>$|\/processing\.ts$/;

export function bundleClasses(): Bundle {
  try {
    const { outputFiles } = buildSync({
      stdin: { contents: ENTRY, resolveDir: "." },
      bundle: true,
      globalName: "classes",
      banner: { js: `window.${STUDENT_CODE_GLOBAL} = (tell) => { window.${CAUGHT_GLOBAL} = tell;` },
      footer: { js: "return classes; };" },
      target: "es2022",
      supported: NAMED_CATCHES,
      sourcemap: "external",
      outfile: STUDENT_SCRIPT,
      write: false,
      logLevel: "silent",
    });
    const output = (ending: string): string =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    const [code, map] = [output(".js"), output(".map")];
    return {
      code: reportCatches(code),
      mapComment: `//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString("base64")}`,
      places: placesOf(code, new SourceMap(JSON.parse(map) as SourceMapPayload)),
      errors: [],
    };
  } catch (failure) {
    const { errors } = failure as Partial<BuildFailure>;
    if (errors === undefined) throw failure;
    const describe = ({ location, text }: (typeof errors)[number]): string =>
      location === null || location.file === "<stdin>"
        ? text
        : `${location.file}:${location.line}: ${text}`;
    return { code: "", mapComment: "", places: [], errors: errors.map(describe) };
  }
}

/** The map is read here, since browsers apply it to their consoles but not to an error's stack. */
function placesOf(code: string, map: SourceMap): Places {
  return code.split("\n").map((text, line) => {
    const starts: [number, string][] = [];
    for (let column = 0; column < text.length; column++) {
      const entry = map.findEntry(line, column);
      const isMapped = "generatedLine" in entry && entry.generatedLine === line;
      if (!isMapped || NOT_THE_STUDENTS.test(entry.originalSource)) continue;
      const file = posix.join(posix.dirname(STUDENT_SCRIPT), entry.originalSource);
      const place = `${file}:${entry.originalLine + 1}`;
      if (place !== starts.at(-1)?.[1]) starts.push([column, place]);
    }
    return starts;
  });
}
