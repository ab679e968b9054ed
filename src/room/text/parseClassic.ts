import { type Problems, quoted } from "../problems/problem";
import { looksLikeThing, type RoomSyntax, type ThingLine } from "./syntax";

/**
 * Reads a file exactly as the assignment's loader does, or returns null if that would warn.
 * A file that the assignment accepts keeps its meaning, whatever the wider format would make of it.
 */
export function parseClassic(text: string, file: string, problems: Problems): RoomSyntax | null {
  const lines = text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  if (lines.at(-1) === "") lines.pop();
  const [background, introduction] = lines.slice(0, 2).map(javaTrim);
  if (!background || background.startsWith("#") || introduction === undefined) return null;

  const warnings: [line: number, message: string][] = [];
  const names = new Set<string>();
  const things: ThingLine[] = [];
  for (let line = 3; line <= lines.length; line++) {
    const content = javaTrim(lines[line - 1] ?? "");
    if (content === "") continue;
    const thing = parseThing(content, line, names, (message) => warnings.push([line, message]));
    if (thing === null) return null;
    things.push(thing);
    names.add(thing.name);
  }
  // A picture is unlikely to have such a name; the wider reader explains what is missing.
  if (/^(?!.:[\\/]).*:/.test(background) || /\s#/.test(background)) return null;

  if (looksLikeThing(introduction) || /^(#|title\s*:)/i.test(introduction)) {
    const what = looksLikeThing(introduction) ? "a thing" : "a comment or a title";
    warnings.push([
      2,
      `This looks like ${what}, but line 2 is printed as the introduction. Write an introduction above it.`,
    ]);
  }
  for (const [line, message] of warnings) problems.warn({ file, line }, message);
  return {
    title: null,
    background: { name: background, line: 1 },
    introduction,
    things,
    notes: [],
  };
}

function parseThing(
  content: string,
  line: number,
  earlier: ReadonlySet<string>,
  warn: (message: string) => void,
): ThingLine | null {
  if (!/^[cd]/i.test(content)) return null;
  const parts = content.split(":");
  while (parts.at(-1) === "") parts.pop();
  const isDrag = /^d/i.test(content);
  const [, name = "", x = "", y = "", ...rest] = parts.map(javaTrim);
  const target = isDrag ? rest.shift() : "";
  const [message, activated, ...ignored] = rest;
  if (target === undefined || message === undefined || !isInt(x) || !isInt(y)) return null;
  if ((isDrag && !earlier.has(target)) || (activated !== undefined && !earlier.has(activated)))
    return null;

  if (activated !== undefined && message.endsWith("\\")) {
    warn(
      `As in the assignment, this activates ${quoted(activated)}. If that belongs to the message, put a full stop after it.`,
    );
  }
  if (ignored.some((field) => field !== "")) {
    warn(
      `As in the assignment, ${quoted(ignored.join(": "))} is ignored. Put commas between effects, and write \\: for a colon in a message.`,
    );
  }
  return {
    line,
    kind: isDrag ? "drag" : "click",
    hidden: /^[cd]/.test(content),
    name,
    x: Number(x) || 0,
    y: Number(y) || 0,
    setting: target,
    response: {
      message,
      effects: activated === undefined ? [] : [{ verb: "show", name: activated }],
    },
  };
}

function isInt(text: string): boolean {
  return /^[+-]?\d+$/.test(text) && (Number(text) | 0) === Number(text);
}

function javaTrim(text: string): string {
  return /[^\0- ](.*[^\0- ])?/s.exec(text)?.[0] ?? "";
}
