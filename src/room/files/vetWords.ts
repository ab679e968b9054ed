// Checks an author's Fluent file against the English messages.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import {
  type FunctionReference,
  Junk,
  Message,
  type MessageReference,
  parse,
  Resource,
  serialize,
  type SyntaxNode,
  Term,
  type TermReference,
  type TextElement,
  type VariableReference,
  Visitor,
} from "@fluent/syntax";
import { englishMessages, isPartNeeded } from "../../words/catalogue";
import { say, type Saying } from "../problems/problem";
import type { Suggester } from "../problems/Suggester";
import { splitLines } from "../text/parseRoom";

export interface Vetting {
  /** The Fluent text that this file overrides, and may refer to. */
  readonly earlier: readonly string[];
  /** Those that the game's cabinets play. */
  readonly mazes: readonly string[];
  readonly suggester: Suggester;
  report(line: number, saying: Saying): void;
}

/** At an offset in the file. */
type Fault = readonly [offset: number, saying: Saying];

const FUNCTIONS = ["NUMBER", "DATETIME"];
/** The parser recurses, and so does all that reads its tree. */
const MOST_BRACES = 200;

const brace = '{ "{" }';
const placeable = (variable: string): string => `{ $${variable} }`;
const startOf = ({ span }: SyntaxNode): number => span?.start ?? 0;

/** The file's sound messages that the game has a use for, as Fluent text without comments. */
export function vetWords(written: string, vetting: Vetting): string {
  const lines = splitLines(written);
  const text = lines.join("\n");
  const faults: Fault[] = [];
  const refusal = refusalOf(text);
  if (refusal !== null) faults.push(refusal);
  const kept = refusal === null ? soundEntries(text, vetting, faults) : [];
  for (const { index } of text.matchAll(/\uFFFD.*/g)) faults.push([index, say("unreadCharacter")]);

  let [line, end] = [0, 0];
  for (const [offset, saying] of faults.sort(([a], [b]) => a - b)) {
    while (end <= offset && line < lines.length) end += (lines[line++]?.length ?? 0) + 1;
    vetting.report(line, saying);
  }
  const isNeeded = ({ id }: Message | Term): boolean =>
    isPartNeeded(englishMessages().get(id.name)?.part ?? "", vetting.mazes);
  return textOf(kept.filter((entry) => entry instanceof Term || isNeeded(entry)));
}

function refusalOf(text: string): Fault | null {
  if (/^\{\\rtf|^PK\p{Cc}|\0/u.test(text)) return [0, say("wordsNotText")];
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[{}()]|^[a-z-]/gim)) {
    depth = "{(".includes(mark) ? depth + 1 : "})".includes(mark) ? Math.max(depth - 1, 0) : 0;
    if (depth > MOST_BRACES)
      return [index, say("wordsSlip", { cure: say("closeBrace", { brace }) })];
  }
  return null;
}

function textOf(entries: (Message | Term)[]): string {
  for (const entry of entries) entry.comment = null;
  return serialize(new Resource(entries), {});
}

function soundEntries(text: string, vetting: Vetting, faults: Fault[]): (Message | Term)[] {
  const originals = englishMessages();
  const entries = new Map<string, Message | Term>();
  for (const entry of parse(text, {}).body) {
    if (entry instanceof Junk) faults.push(slipIn(entry));
    if (!(entry instanceof Message || entry instanceof Term)) continue;
    const id = entry instanceof Term ? `-${entry.id.name}` : entry.id.name;
    if (entry instanceof Message && !originals.has(id)) {
      const guess = vetting.suggester.guess(id, originals.keys());
      faults.push([startOf(entry.id), say("unknownMessage", { id, guess })]);
    } else if (entry.value === null) {
      faults.push([startOf(entry.id), say("wordsSlip", { cure: say("giveWords") })]);
    } else {
      if (entries.has(id)) faults.push([startOf(entry.id), say("secondMessage", { id })]);
      entries.set(id, entry);
    }
  }

  const bundle = new FluentBundle("en");
  for (const source of [...vetting.earlier, textOf([...entries.values()])])
    bundle.addResource(new FluentResource(source), { allowOverrides: true });
  const isDefined = (id: string): boolean => entries.has(id) || bundle.hasMessage(id);
  return [...entries].flatMap(([id, entry]) => {
    const inspector = new Inspector(id, isDefined, vetting.suggester);
    inspector.visit(entry);
    const found = inspector.faults.length > 0 ? inspector.faults : rehearse(bundle, id, entry);
    for (const fault of found) faults.push(fault);
    return found.length === 0 ? entry : [];
  });
}

function slipIn(junk: Junk): Fault {
  const tab = junk.content.search(/^\t/m);
  if (tab >= 0) return [startOf(junk) + tab, say("wordsSlip", { cure: say("indentWithSpaces") })];
  const [annotation] = junk.annotations;
  const { code = "", arguments: [token] = [] } = annotation ?? {};
  // What is missing at the end of an entry is only noticed at the next.
  const last = startOf(junk) + Math.max(junk.content.trimEnd().length - 1, 0);
  const offset = Math.min(annotation === undefined ? last : startOf(annotation), last);
  const cure = ((): Saying => {
    if (code === "E0002" || token === "=" || junk.content.startsWith("#"))
      return say("writeMessage");
    if (code === "E0005" || code === "E0006") return say("giveWords");
    if (code === "E0010" || code === "E0015") return say("markDefault");
    return token === "}" || code === "E0027"
      ? say("closeBrace", { brace })
      : say("writePlaceable", { variable: placeable("count") });
  })();
  return [offset, say("wordsSlip", { cure })];
}

/** Finds what shows only when messages are put together, such as two that contain each other. */
function rehearse(bundle: FluentBundle, id: string, entry: Message | Term): Fault[] {
  const pattern = bundle.getMessage(id)?.value;
  const variables = [...(englishMessages().get(id)?.variables ?? [])];
  const errors: Error[] = [];
  if (pattern)
    bundle.formatPattern(pattern, Object.fromEntries(variables.map((name) => [name, 2])), errors);
  return errors
    .slice(0, 1)
    .map(({ message }) => [startOf(entry.id), say("unworkableMessage", { id, reason: message })]);
}

/** Looks at the names that one message or term uses. */
class Inspector extends Visitor {
  readonly faults: Fault[] = [];
  /** Undefined for a term, whose variables are given where it is used. */
  private readonly variables: ReadonlySet<string> | undefined;

  constructor(
    private readonly id: string,
    private readonly isDefined: (id: string) => boolean,
    private readonly suggester: Suggester,
  ) {
    super();
    this.variables = englishMessages().get(id)?.variables;
  }

  override visitVariableReference(node: VariableReference): void {
    if (this.variables === undefined || this.variables.has(node.id.name)) return;
    const [name, known] = [`$${node.id.name}`, [...this.variables].map((each) => `$${each}`)];
    const cure =
      known.length === 0 ? say("noVariables") : say("itsVariables", { names: known.join(", ") });
    const guess = this.suggester.guess(name, known);
    this.faults.push([
      startOf(node),
      say("unknownWordsVariable", { id: this.id, name, guess, cure }),
    ]);
  }

  override visitMessageReference(node: MessageReference): void {
    const { name } = node.id;
    if (this.variables?.has(name))
      this.faults.push([startOf(node), say("bareVariable", { written: placeable(name) })]);
    else this.need(node, name, this.isDefined(name));
  }

  override visitTermReference(node: TermReference): void {
    this.need(node, `-${node.id.name}`, this.isDefined(`-${node.id.name}`));
    this.genericVisit(node);
  }

  override visitFunctionReference(node: FunctionReference): void {
    this.need(node, `${node.id.name}()`, FUNCTIONS.includes(node.id.name));
    this.genericVisit(node);
  }

  /** Fluent takes both of these for text, and would show them to the player. */
  override visitTextElement(node: TextElement): void {
    for (const [, name = ""] of node.value.matchAll(/\$(\w+)/g))
      if (this.variables?.has(name))
        this.faults.push([startOf(node), say("bareVariable", { written: placeable(name) })]);
    for (const [, id = ""] of node.value.matchAll(/\n *([\w-]+) *=/g))
      if (englishMessages().has(id))
        this.faults.push([(node.span?.end ?? 1) - 1, say("indentedMessage", { id })]);
  }

  private need(node: SyntaxNode, name: string, isThere: boolean): void {
    if (!isThere) this.faults.push([startOf(node), say("unknownReference", { name, brace })]);
  }
}
