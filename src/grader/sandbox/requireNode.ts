import * as vm from "node:vm";
import { GraderError } from "../GraderError";

/** The TypeScript sandbox needs a kind of context that came in Node.js 20.18 and 22.8. */
export function requireNode(): void {
  if ((vm as Partial<typeof vm>).constants?.DONT_CONTEXTIFY !== undefined) return;
  throw new GraderError(
    `Node.js ${process.versions.node} is too old to grade with. Install a current one from https://nodejs.org.`,
  );
}
