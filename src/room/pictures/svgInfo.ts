import { parseXml, XmlDeclaration, type XmlDocument, XmlElement } from "@rgrove/parse-xml";
import type { Size } from "../game/geometry";
import { tidy } from "../names";
import type { PictureInfo } from "./pictureFormats";
import { isSaying, say, type Saying } from "../problems/problem";
import { DEFAULT_SIZE, statedSize } from "./svgSize";

const NAMESPACE = "http://www.w3.org/2000/svg";
const UTF_8 = new TextDecoder();
/** Elements that draw what their href names. */
const BORROWER = /(^|:)(image|use|feImage)$/;

/** Reads all of an SVG, because one slip in its XML keeps a browser from drawing any of it. */
export function readSvg(bytes: Uint8Array): PictureInfo | Saying {
  const text = decoderFor(bytes).decode(bytes);
  const document = parse(text);
  if (isSaying(document)) return document;
  const { root, children } = document;
  if (root === null || !/(^|:)svg$/.test(root.name)) return say("webPage");
  const namespace = root.name === "svg" ? "xmlns" : `xmlns:${root.name.slice(0, -4)}`;
  if (root.attributes[namespace] !== NAMESPACE)
    return say("svgNamespace", { attribute: namespace, namespace: NAMESPACE });

  const elements = elementsFrom(root);
  const prefix = elements.map(undeclaredPrefix).find((found) => found !== undefined);
  if (prefix !== undefined) return say("svgPrefix", { prefix });

  const isMisread = text.includes("\uFFFD") && !isWellEncoded(bytes);
  const encoding = children[0] instanceof XmlDeclaration ? children[0].encoding : null;
  if (isMisread && /^utf/i.test(encoding ?? "UTF-8")) return say("svgMisread");

  const stated = statedSize(root.attributes);
  const size = {
    width: Math.round(stated.width || DEFAULT_SIZE.width),
    height: Math.round(stated.height || DEFAULT_SIZE.height),
  };
  if (Math.min(size.width, size.height) < 1) return say("tinyPicture");
  const flaw = isMisread
    ? say("svgEncoding")
    : (describeLink(elements) ?? describeGuess(stated, size));
  const label = tidy(root.attributes["data-room-label"] ?? "");
  return {
    type: "image/svg+xml",
    ...size,
    ...(label !== "" && { label }),
    ...(flaw !== undefined && { flaw }),
  };
}

function decoderFor([first]: Uint8Array): TextDecoder {
  return first === 0xff
    ? new TextDecoder("utf-16le")
    : first === 0xfe
      ? new TextDecoder("utf-16be")
      : UTF_8;
}

function isWellEncoded(bytes: Uint8Array): boolean {
  try {
    new TextDecoder(decoderFor(bytes).encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function parse(text: string): XmlDocument | Saying {
  let entities: ReadonlyMap<string, string> | undefined;
  try {
    return parseXml(text, {
      preserveXmlDeclaration: true,
      resolveUndefinedEntity: (entity) => (entities ??= entitiesIn(text)).get(entity),
    });
  } catch (error) {
    if (/^\s*<(!doctype )?html/i.test(text)) return say("webPage");
    const [complaint = ""] = (error as Error).message.split("\n");
    const advice = /reference|entity/i.test(complaint) ? say("ampersand") : null;
    return say("svgSlip", { complaint: complaint.slice(0, 200).replace(/\p{Cc}/gu, " "), advice });
  }
}

/** Illustrator declares entities of its own, which the parser leaves to its user. */
function entitiesIn(text: string): Map<string, string> {
  const declarations = [...text.matchAll(/<!ENTITY\s+([^\s<]+)\s+(?:"([^"]*)"|'([^']*)')/g)];
  return new Map(
    declarations.map(([, name, double, single]) => [`&${name};`, double ?? single ?? ""]),
  );
}

function elementsFrom(root: XmlElement): XmlElement[] {
  const elements = [root];
  for (const { children } of elements)
    for (const child of children) if (child instanceof XmlElement) elements.push(child);
  return elements;
}

/** Such as xlink, in an SVG that was cut out of a web page. */
function undeclaredPrefix(element: XmlElement): string | undefined {
  const isDeclared = (prefix: string, { attributes, parent }: XmlElement): boolean =>
    `xmlns:${prefix}` in attributes || (parent instanceof XmlElement && isDeclared(prefix, parent));
  for (const name of [element.name, ...Object.keys(element.attributes)]) {
    const prefix = name.slice(0, Math.max(name.indexOf(":"), 0));
    if (!["", "xml", "xmlns"].includes(prefix) && !isDeclared(prefix, element)) return prefix;
  }
  return undefined;
}

function describeLink(elements: readonly XmlElement[]): Saying | undefined {
  const link = elements
    .filter(({ name }) => BORROWER.test(name))
    .flatMap(({ attributes }) => Object.entries(attributes))
    .find(([name, value]) => /(^|:)href$/.test(name) && !/^\s*(#|data:|$)/i.test(value));
  return link && say("svgLink", { link: link[1] });
}

function describeGuess(stated: Size, { width, height }: Size): Saying | undefined {
  if (stated.width > 0 && stated.height > 0) return undefined;
  return say("svgSize", { width, height });
}
