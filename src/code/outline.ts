import type { SyntaxNode } from "@lezer/common";
import type { Span } from "./Code";
import type { ParsedFile } from "./parse";

/** A class, a member of one, or a function outside any. */
export interface Declaration {
  readonly kind: "class" | "field" | "constructor" | "method" | "function";
  /** The class that holds it, or "" at the top of a file. */
  readonly owner: string;
  /** Without TypeScript's `#`. */
  readonly name: string;
  readonly access: "public" | "protected" | "package-private" | "private";
  /** A field's type, or the types of a Java method's parameters. Empty if none is written. */
  readonly type: string;
  /** Whether it is `static final` or `static readonly`. */
  readonly isConstant: boolean;
  readonly isDocumented: boolean;
  /** Where its name is. */
  readonly span: Span;
}

const CLASSES = new Set(["ClassDeclaration", "EnumDeclaration", "RecordDeclaration"]);
const ACCESS_WORDS = ["private", "protected", "public"] as const;

/** What the files declare, in their order. Nothing inside a method's body is listed. */
export function outlineOf(files: readonly ParsedFile[]): Declaration[] {
  return files.flatMap((file) => new Outliner(file).within(file.tree.topNode, ""));
}

function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

function holdsFunction(name: SyntaxNode): boolean {
  let next = name.nextSibling;
  if (next?.name === "TypeAnnotation") next = next.nextSibling;
  return next?.name === "Equals" && /Function/.test(next.nextSibling?.name ?? "");
}

class Outliner {
  private readonly isJava: boolean;

  constructor(private readonly source: ParsedFile) {
    this.isJava = source.tree.type.name === "Program";
  }

  within(body: SyntaxNode | null, owner: string): Declaration[] {
    const declared = childrenOf(body).flatMap((child) =>
      (child.name === "ExportDeclaration" ? childrenOf(child) : [child]).flatMap((node) =>
        this.isJava ? this.inJava(node, owner) : this.inTypeScript(node, owner),
      ),
    );
    return this.isJava ? declared : withoutOverloads(declared);
  }

  private inJava(node: SyntaxNode, owner: string): Declaration[] {
    const words = childrenOf(node.getChild("Modifiers")).map(({ name }) => name);
    const declare = (
      kind: Declaration["kind"],
      name: SyntaxNode | null,
      type = "",
    ): Declaration[] => this.declare(node, name, words, { kind, owner, type });
    const name = node.getChild("Definition");

    if (CLASSES.has(node.name) || node.name === "InterfaceDeclaration") {
      return this.withMembers(node, declare("class", name));
    }
    if (node.name === "FieldDeclaration") {
      const type = this.textOf(node.getChild("Type"));
      const variables = node.getChildren("VariableDeclarator");
      return variables.flatMap((variable) => declare("field", variable.firstChild, type));
    }
    if (node.name !== "MethodDeclaration" && node.name !== "ConstructorDeclaration") return [];
    const parameters = node.getChild("FormalParameters")?.getChildren("FormalParameter") ?? [];
    const types = parameters.map((parameter) => this.textOf(parameter.getChild("Type")));
    const kind = node.name === "MethodDeclaration" ? "method" : "constructor";
    return declare(kind, name, types.join(", "));
  }

  private inTypeScript(node: SyntaxNode, owner: string): Declaration[] {
    const declare = (kind: Declaration["kind"], name: SyntaxNode | null): Declaration[] => {
      const type = kind === "field" ? this.annotationOf(name) : "";
      return this.declare(node, name, this.wordsBefore(name), { kind, owner, type });
    };
    const variables = node.getChildren("VariableDefinition");

    if (CLASSES.has(node.name)) {
      const name = variables[0] ?? node.getChild("TypeDefinition");
      return this.withMembers(node, declare("class", name));
    }
    if (node.name === "FunctionDeclaration") return declare("function", variables[0] ?? null);
    if (node.name === "VariableDeclaration") {
      return variables.filter(holdsFunction).flatMap((name) => declare("function", name));
    }

    const name = node.getChild("PropertyDefinition") ?? node.getChild("PrivatePropertyDefinition");
    if (name === null) return [];
    if (node.name === "PropertyDeclaration") {
      return declare(holdsFunction(name) ? "method" : "field", name);
    }
    if (node.name !== "MethodDeclaration") return [];
    if (this.textOf(name) !== "constructor") return declare("method", name);
    const parameters = node.getChild("ParamList")?.getChildren("VariableDefinition") ?? [];
    const properties = parameters.filter((parameter) => this.wordsBefore(parameter).length > 0);
    return [
      ...declare("constructor", name),
      ...properties.flatMap((property) => declare("field", property)),
    ];
  }

  private withMembers(node: SyntaxNode, [theClass]: Declaration[]): Declaration[] {
    if (theClass === undefined) return [];
    // A nested class can only be an extra, whatever it holds.
    if (theClass.owner !== "") return [theClass];
    return [theClass, ...this.within(node.getChild("ClassBody"), theClass.name)];
  }

  /** Declares nothing where a syntax error has left no name. */
  private declare(
    node: SyntaxNode,
    name: SyntaxNode | null,
    words: readonly string[],
    known: Pick<Declaration, "kind" | "owner" | "type">,
  ): Declaration[] {
    if (name === null || name.from === name.to) return [];
    const exported = node.parent?.name === "ExportDeclaration" ? node.parent : null;
    const isHidden = known.owner === "" ? !exported : name.name === "PrivatePropertyDefinition";
    const unsaid = this.isJava ? "package-private" : isHidden ? "private" : "public";
    return [
      {
        ...known,
        name: this.textOf(name).replace("#", ""),
        access: ACCESS_WORDS.find((word) => words.includes(word)) ?? unsaid,
        isConstant: words.includes("static") && words.some((word) => /final|readonly/.test(word)),
        isDocumented: this.hasDocComment(exported ?? node),
        span: { file: this.source.file, from: name.from, to: name.to },
      },
    ];
  }

  /** The modifiers of a TypeScript member or parameter. */
  private wordsBefore(name: SyntaxNode | null): string[] {
    const words: string[] = [];
    for (let node = name?.prevSibling; node && !"(,".includes(node.name); node = node.prevSibling) {
      if (!node.type.isSkipped && node.name !== "Spread") words.push(this.textOf(node));
    }
    return words;
  }

  private annotationOf(name: SyntaxNode | null): string {
    const next = name?.nextSibling;
    return next?.name === "TypeAnnotation" ? this.textOf(next.lastChild) : "";
  }

  private hasDocComment(node: SyntaxNode): boolean {
    // Many students write theirs below `@Override`.
    const comments = [node, node.getChild("Modifiers")].flatMap(
      (parent) => parent?.getChildren("BlockComment") ?? [],
    );
    for (let before = this.before(node); before.type.isSkipped; before = this.before(before)) {
      comments.push(before);
    }
    // A row of stars, or the /** */ that an editor offers, documents nothing.
    return comments.some((comment) => /^\/\*\*[\s*]*[^\s*/]/.test(this.textOf(comment)));
  }

  /** Not always a sibling: a member that lacks its semicolon swallows the next one's comment. */
  private before({ from }: SyntaxNode): SyntaxNode {
    while (/\s/.test(this.source.text.charAt(from - 1))) from--;
    return this.source.tree.resolve(from, -1);
  }

  private textOf(node: SyntaxNode | null): string {
    return node === null ? "" : this.source.text.slice(node.from, node.to).replace(/\s+/g, " ");
  }
}

/** In TypeScript, a method's signatures and its body are one member, which one comment serves. */
function withoutOverloads(declarations: readonly Declaration[]): Declaration[] {
  const members = new Map<string, Declaration>();
  for (const declaration of declarations) {
    const key = `${declaration.kind} ${declaration.owner}.${declaration.name}`;
    const first = members.get(key) ?? declaration;
    members.set(key, { ...first, isDocumented: first.isDocumented || declaration.isDocumented });
  }
  return [...members.values()];
}
