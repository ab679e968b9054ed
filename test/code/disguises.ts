import type { SyntaxNode } from "@lezer/common";
import type { Code } from "../../src/code/Code";
import { parse } from "../../src/code/parse";
import { edited } from "./solutions";

/** The new text of a node, given that of its children; undefined leaves it as it is. */
type Rule = (node: SyntaxNode, parts: string[], text: string) => string | undefined;

/** Prints each file anew from its tree, which also changes all of its layout. */
function rewritten(code: Code, rule: Rule): Code {
  return edited(code, (source) => {
    const print = (node: SyntaxNode): string => {
      const parts: string[] = [];
      let [text, at] = ["", node.from];
      for (let child = node.firstChild; child; child = child.nextSibling) {
        if (!child.type.isSkipped) parts.push(print(child));
        text += source.slice(at, child.from) + (child.type.isSkipped ? "" : parts.at(-1));
        at = child.to;
      }
      text += source.slice(at, node.to);
      return rule(node, parts, text) ?? text;
    };
    return print(parse(source, code.language).topNode).replace(/\s+/g, " ");
  });
}

const VARIABLE =
  /^(Identifier|Definition|Variable(Name|Definition)|(Private)?Property(Name|Definition))$/;
const UNCHANGEABLE =
  /^([A-Z][a-z]\w*|PI\w+|PA\w+|mouse(X|Y|Pressed)|width|height|length|out|separator)$/;
const PRIVATE_METHOD = /(?:private [\w<> ]*?|function |const |#)(\w+)(?: = )?\(/g;

/** Every variable and private method is renamed, with new layout, comments and strings. */
export function renamed(code: Code): Code {
  const all = code.files.map(({ text }) => text).join("\n");
  const methods = new Set([...all.matchAll(PRIVATE_METHOD)].map(([, name]) => name));
  const result = rewritten(code, (node, _, text) => {
    if (/^String(Literal)?$/.test(node.name)) return '"other words"';
    if (!VARIABLE.test(node.name) || UNCHANGEABLE.test(text)) return undefined;
    const after = node.nextSibling ?? node.parent?.nextSibling;
    const isMethod = /^(Arg|ArgumentList|ParamList|FormalParameters)/.test(after?.name ?? "");
    return isMethod && !methods.has(text.replace("#", "")) ? text : `${text}Mine`;
  });
  return edited(
    result,
    (text) => `// All my own work.\n${text.replaceAll("; ", "; /* step */\n")}`,
  );
}

/** Renamed, with its members in reverse, and other braces, `this.`, `final` and types. */
export function reordered(code: Code): Code {
  const isJava = code.language === "java";
  const result = rewritten(renamed(code), ({ name }, parts, text) => {
    if (name === "ClassBody") return `{ ${parts.slice(1, -1).reverse().join(" ")} }`;
    if (name === "IfStatement") return `if ${parts[1]} { ${parts[2]} } ${parts.slice(3).join(" ")}`;
    if (name === "LocalVariableDeclaration")
      return text.replace(/^(final )?/, (was) => (was ? "" : "final "));
    if (name === "VariableDeclaration") return text.replace(/^const (\w+) =/, "let $1: any =");
    if (name === "MethodInvocation")
      return text.replace(/^(this\.|Thing\.)?(?=\w+\()/, (was) => (was ? "" : "this."));
    return isJava && /^(old|mouseWas|isDrag)\w+$/.test(text) && name === "Identifier"
      ? `this.${text}`
      : undefined;
  });
  const files = edited(result, (text) => text.replaceAll("this.this.", "")).files;
  return { ...code, files: files.toReversed() };
}

const MIRRORED: Record<string, string> = { "<": ">", ">": "<", "<=": ">=", ">=": "<=" };

/** Reordered, with comparisons mirrored, `!`, `+=` and `++` spelt out, and some dead code. */
export function reworded(code: Code): Code {
  const declare = code.language === "java" ? "int" : "let";
  return rewritten(reordered(code), (node, parts) => {
    const [left = "", operator = "", right = ""] = parts;
    if (node.name === "BinaryExpression" && operator in MIRRORED) {
      return `${right} ${MIRRORED[operator]} ${left}`;
    }
    if (node.name === "UnaryExpression" && left === "!") return `(${operator} == false)`;
    if (operator === "+=") return `${left} = ${left} + ${right}`;
    if (operator === "++") return `${left} += 1`;
    const isLongBody = node.matchContext(["MethodDeclaration"]) && parts.length > 5;
    if (node.name !== "Block" || !isLongBody) return undefined;
    return parts.toSpliced(parts.length >> 1, 0, `${declare} spare = 7; spare *= 2;`).join(" ");
  });
}

/** Reworded, with the operands of each `&&`, `||` and `+` and each two assignments swapped. */
export function shuffled(code: Code): Code {
  return rewritten(reworded(code), ({ name }, parts, text) => {
    const [left, operator = "", right] = parts;
    if (name === "BinaryExpression" && /^(&&|\|\||\+)$/.test(operator) && !text.includes('"')) {
      return `${right} ${operator} ${left}`;
    }
    if (!/^(Block|ConstructorBody)$/.test(name)) return undefined;
    const assigns = (part = "") => /^[\w.#]+ ?= ?[^;]*;$/.test(part);
    for (let at = 0; at < parts.length; at++) {
      if (assigns(parts[at]) && assigns(parts[at + 1]))
        parts.splice(at, 2, parts[++at]!, parts[at - 1]!);
    }
    return parts.join(" ");
  });
}

/** By rising effort. */
export const DISGUISES = { renamed, reordered, reworded, shuffled };
