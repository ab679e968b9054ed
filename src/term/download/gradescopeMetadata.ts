// Reads submission_metadata.yml, which Ruby wrote.
import { parse, type ScalarTag, YAMLParseError } from "yaml";
import { GraderError } from "../../grader/GraderError";
import type { Student } from "../../review/Student";
import { decodeText } from "../../room/text/decodeText";

export interface Metadata {
  readonly students: readonly Student[];
  readonly sent: Date | null;
}

const BINARY: ScalarTag = {
  tag: "!binary",
  resolve: (base64) => decodeText(Buffer.from(base64, "base64")),
};
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?) ?(?:Z|UTC|([+-]\d\d):?(\d\d))?$/;

/** By the name of each submission's folder. */
export function readMetadata(
  text: string,
  place: string,
  remarks: string[],
): Map<string, Metadata> {
  const document = parsed(text, place);
  if (typeof document !== "object" || document === null || Array.isArray(document))
    throw new GraderError(`${place}: it lists no submissions. Export them again.`);
  return new Map(
    Object.entries(document).map(([label, value]) => {
      const submitters = field(value, "submitters");
      const students = Array.isArray(submitters) ? submitters.map(studentOf) : [];
      const created = field(value, "created_at");
      // Rails may write a time as an object, with its zone beside it.
      const written = textOf(field(created, "utc") ?? created);
      const sent = timeOf(written);
      if (sent === null && created !== undefined)
        remarks.push(`${place}: the time of ${label}, "${written}", was not understood.`);
      return [label, { students, sent }];
    }),
  );
}

function parsed(text: string, place: string): unknown {
  try {
    return parseAsText(withoutResults(text));
  } catch {
    // An alias may stand for something that was cut, and an error should have its true line.
  }
  try {
    return parseAsText(text);
  } catch (error) {
    const line = error instanceof YAMLParseError ? `:${error.linePos?.[0].line}` : "";
    const cause = (error as Error).message.replace(/( at line \d|\n).*/s, "");
    throw new GraderError(`${place}${line}: ${cause}. Export the submissions again.`);
  }
}

/** In the failsafe schema every value is text, so an SID keeps its leading zeros. */
function parseAsText(text: string): unknown {
  return parse(text, {
    schema: "failsafe",
    customTags: [BINARY, { ...BINARY, tag: "tag:yaml.org,2002:binary" }],
    maxAliasCount: -1,
    logLevel: "error",
  });
}

/** Every check's result in every attempt is nearly all of the file, and is slow to parse. */
function withoutResults(text: string): string {
  let isWanted = true;
  const lines = text.split("\n").filter((line) => {
    if (/^( {2}:)?\w/.test(line)) isWanted = !/^ {2}:(results|history):/.test(line);
    return isWanted;
  });
  return lines.join("\n");
}

/** Ruby's symbols, which most keys are, start with a colon. */
function field(map: unknown, name: string): unknown {
  const fields = Object(map) as Record<string, unknown>;
  return fields[`:${name}`] ?? fields[name];
}

const textOf = (value: unknown): string => (typeof value === "string" ? value.trim() : "");

function studentOf(submitter: unknown): Student {
  const known = (name: string): string => textOf(field(submitter, name)).replace(/^(~|null)$/, "");
  return { name: known("name"), id: known("sid"), email: known("email") };
}

/** In YAML a time without a zone is in UTC. */
function timeOf(text: string): Date | null {
  const [, day, time, hours = "+00", minutes = "00"] = TIME.exec(text) ?? [];
  const date = new Date(`${day}T${time}${hours}:${minutes}`);
  return day === undefined || Number.isNaN(date.getTime()) ? null : date;
}
