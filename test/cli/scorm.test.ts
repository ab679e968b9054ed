import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseXml } from "@rgrove/parse-xml";
import { strFromU8, unzipSync } from "fflate";
import { classGame } from "../support/classGame";
import { cli, scratch } from "../support/files";

const elementsIn = ({ children }) => children.filter(({ type }) => type === "element");
const outline = (node) => [node.name, ...elementsIn(node).map(outline)];

test("the manifest keeps the rules of the SCORM 1.2 schemas, whatever the title", () => {
  const title = `Tom & <Jerry> "été" 逃げろ مرحبا ${"😀&".repeat(150)}`;
  const folder = scratch();
  expect(
    cli(["export", classGame(`title: ${title}`, "id: 7b & <c>"), "--scorm"], folder).stdout,
  ).toBe("Wrote game.zip\n");
  const files = unzipSync(readFileSync(join(folder, "game.zip")));
  const manifest = parseXml(strFromU8(files["imsmanifest.xml"])).root;

  // The schema fixes this order.
  expect(outline(manifest)).toEqual([
    "manifest",
    ["metadata", ["schema"], ["schemaversion"]],
    ["organizations", ["organization", ["title"], ["item", ["title"]]]],
    ["resources", ["resource", ["file"]]],
  ]);
  const [metadata, organizations, resources] = elementsIn(manifest);
  const [[organization], [resource]] = [organizations, resources].map(elementsIn);
  const [heading, item] = elementsIn(organization);
  expect(manifest.attributes).toMatchObject({
    xmlns: "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
  });
  expect(elementsIn(metadata).map(({ text }) => text)).toEqual(["ADL SCORM", "1.2"]);
  const identifiers = [manifest, organization, item, resource].map(
    ({ attributes }) => attributes.identifier,
  );
  expect(new Set(identifiers.filter((id) => /^[A-Za-z_][\w.-]*$/.test(id))).size).toBe(4);
  expect([organizations.attributes.default, item.attributes.identifierref]).toEqual([
    identifiers[1],
    identifiers[3],
  ]);
  expect(resource.attributes).toMatchObject({ type: "webcontent", "adlcp:scormtype": "sco" });
  const { href } = resource.attributes;
  expect([elementsIn(resource)[0].attributes.href, Object.keys(files)]).toEqual([
    href,
    ["imsmanifest.xml", href],
  ]);
  for (const { text } of [heading, ...elementsIn(item)])
    expect([title.startsWith(text), [...text].length]).toEqual([true, 200]);
});

test.each([
  [[], ["-o", "a.html"], "Write --out a.zip."],
  [Array.from({ length: 997 }, (_, n) => `var: v${n}: a, b`), [], "at most 1000. Split the game"],
])("what cannot be a package is refused: %#", (lines, flags, why) => {
  const folder = scratch();
  const { status, stderr } = cli(["export", classGame(...lines), "--scorm", ...flags], folder);
  expect([status, stderr, readdirSync(folder)]).toEqual([1, expect.stringContaining(why), []]);
});
