import type { SyntaxNodeRef } from "@lezer/common";
import type { Span } from "./Code";
import type { ParsedFile } from "./parse";
import { plainSign, plainSpelling, type Word } from "./synonyms";

export type Token = Word & Span;

/** The tokens of one member or function. */
export interface Passage {
  readonly name: string;
  readonly tokens: Token[];
}

export interface Names {
  readonly classes: ReadonlySet<string>;
  /** The methods and functions that the student added. */
  readonly helpers: ReadonlySet<string>;
}

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const MEMBERS = words(`MethodDeclaration ConstructorDeclaration FieldDeclaration
  PropertyDeclaration FunctionDeclaration ClassDeclaration`);
/** Nodes that are left out with all that they hold. Java's types are in the group "Type". */
const UNREAD =
  words(`ImportDeclaration PackageDeclaration LineComment BlockComment Modifiers Privacy
  TypeAnnotation TypeArgList TypeParamList TypeAliasDeclaration InterfaceDeclaration Throws Dimension`);
const NOISE =
  words(`{ } ( [ , . ?. : this super var let const as readonly static override export default
  void`);
const CLOSERS = words(") ] ;");
const STRINGS = words("String StringLiteral TemplateString TextBlock CharacterLiteral");
const DEFINITIONS = words("Definition VariableDefinition");
const NAMES = words(`Identifier Definition VariableName VariableDefinition PropertyName
  PropertyDefinition PrivatePropertyName PrivatePropertyDefinition`);
const PARAMETER_LISTS = words("FormalParameters ParamList");
/** The fields that belong to Processing or the language, and so cannot be renamed. */
const LIBRARY_FIELDS = words("width height mouseX mouseY mousePressed length");
const OPERATIONS = words("BinaryExpression AssignmentExpression");
const OPERATORS = words("CompareOp AssignOp UpdateOp Equals");
/** Longer ones are left as they are, so that an endless chain takes linear time. */
const LONGEST_OPERATION = 40;

/** Cuts a file into its members, so that their order does not matter. */
export function passagesOf(source: ParsedFile, names: Names): Passage[] {
  const reader = new Reader(source, names);
  source.tree.iterate({ enter: (node) => reader.enter(node), leave: (node) => reader.leave(node) });
  return reader.passages;
}

class Reader {
  readonly passages: Passage[] = [];
  private tokens: Token[] = [];
  private readonly locals = new Set<string>();
  /** For each operation that is open, where in `tokens` it starts, and where its operator is. */
  private readonly operations: { start: number; operator?: number }[] = [];
  private signatureEnd: number = 0;
  /** The last two leaves, noise included. */
  private previous: string = "";
  private beforePrevious: string = "";

  constructor(
    private readonly source: ParsedFile,
    private readonly names: Names,
  ) {
    this.begin("");
  }

  /** Returns whether to read the node's children. */
  enter(cursor: SyntaxNodeRef): boolean {
    const { name, type, node } = cursor;
    if (UNREAD.has(name) || type.is("Type")) return false;
    if (MEMBERS.has(name)) this.begin(this.nameOf(cursor));
    if (PARAMETER_LISTS.has(name) && MEMBERS.has(node.parent?.name ?? "")) {
      this.signatureEnd = cursor.to;
    }
    if (OPERATORS.has(name) && OPERATIONS.has(node.parent?.name ?? "")) {
      this.operations.at(-1)!.operator = this.tokens.length;
    }
    if (OPERATIONS.has(name) && node.firstChild !== null) {
      this.operations.push({ start: this.tokens.length });
    }
    if (STRINGS.has(name)) this.push(cursor, '""');
    else if (node.firstChild !== null) return true;
    else if (cursor.from < cursor.to) this.readLeaf(cursor);
    return false;
  }

  leave({ name }: SyntaxNodeRef): void {
    if (MEMBERS.has(name)) this.begin("");
    if (OPERATIONS.has(name)) this.respell(this.operations.pop()!);
  }

  /** The new words take the old ones' places, which so stay in the order of the text. */
  private respell({ start, operator }: { start: number; operator?: number }): void {
    const { tokens } = this;
    const sign = operator === undefined ? undefined : tokens[operator];
    if (sign === undefined || tokens.length - start > LONGEST_OPERATION) return;
    const spelt = plainSpelling(tokens.slice(start, operator), sign, tokens.slice(operator! + 1));
    const old = tokens.splice(start);
    for (const [at, place] of old.slice(0, spelt.length).entries()) {
      tokens.push({ ...place, text: spelt[at]!.text, isChosen: spelt[at]!.isChosen });
    }
    this.extendLast(old.at(-1)?.to ?? sign.to);
  }

  private begin(name: string): void {
    this.tokens = [];
    this.locals.clear();
    this.passages.push({ name, tokens: this.tokens });
  }

  private nameOf({ node }: SyntaxNodeRef): string {
    for (let child = node.firstChild; child; child = child.nextSibling) {
      if (NAMES.has(child.name)) return this.source.text.slice(child.from, child.to);
    }
    return "";
  }

  private readLeaf(leaf: SyntaxNodeRef): void {
    const text = this.source.text.slice(leaf.from, leaf.to);
    if (NAMES.has(leaf.name)) this.readName(leaf, text);
    else if (CLOSERS.has(text)) this.extendLast(leaf.to);
    else if (text === "!" && leaf.matchContext(["PostfixExpression"])) return;
    else if (!NOISE.has(text)) this.push(leaf, plainSign(text));
    this.beforePrevious = this.previous;
    this.previous = text;
  }

  private readName(leaf: SyntaxNodeRef, name: string): void {
    if (this.names.classes.has(name)) return;
    // The key in `{ mouseX: x } = …`, which renaming the variable brings in.
    if (leaf.name === "PropertyName" && leaf.matchContext(["PatternProperty"])) return;

    const isCall = /^\s*\(/.test(this.source.text.slice(leaf.to, leaf.to + 80));
    if (isCall) return this.push(leaf, name, this.names.helpers.has(name.replace("#", "")));

    const isMember = this.previous === "." || this.previous === "?.";
    const isOwn = this.beforePrevious === "this";
    if (isMember && !isOwn && LIBRARY_FIELDS.has(name)) return this.push(leaf, name);

    if (DEFINITIONS.has(leaf.name)) this.locals.add(name);
    this.push(leaf, isMember || !this.locals.has(name) ? `.${name}` : name, true);
  }

  private push({ from, to }: SyntaxNodeRef, text: string, isChosen: boolean = false): void {
    // The assignment dictates the parameters.
    if (from >= this.signatureEnd) {
      this.tokens.push({ text, isChosen, file: this.source.file, from, to });
    }
  }

  /** A match should end with its bracket or semicolon. */
  private extendLast(to: number): void {
    const last = this.tokens.pop();
    if (last !== undefined) this.tokens.push({ ...last, to });
  }
}
