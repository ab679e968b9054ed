// Buttons that mend a problem. Each looks the game up when it is pressed, as a list may outlast an edit.
import { applyEdits } from "../../../project/edits/Edit";
import { changeEffects, changeField } from "../../../project/edits/fields";
import { setBackground } from "../../../project/edits/header";
import { setKind } from "../../../project/edits/kinds";
import {
  addLine,
  addLineAbout,
  linesAbout,
  nameIn,
  ownLineOf,
  placeOf,
  removing,
  sourceOf,
} from "../../../project/edits/lines";
import { setHidden, setNote } from "../../../project/edits/things";
import { usableName } from "../../../project/naming";
import type { ThingData } from "../../../room/game/game";
import type { KindName } from "../../../room/game/kinds";
import { keyOf } from "../../../room/names";
import { type Code, isSaying, type Problem } from "../../../room/problems/problem";
import { type Line, LINES } from "../../../room/text/lines";
import { parseResponse } from "../../../room/text/response";
import type { Finding } from "../../../solver/findings";
import { chooseFiles } from "../../files";
import { addLinkedRoom } from "../addToRoom";
import { addDoorTo, addWayOut } from "../map/addDoor";
import { addFileAs } from "../media/addFiles";
import { choosePicture } from "../media/choosers";
import { borrow, STOCK } from "../media/library";
import type { Workbench } from "../Workbench";
import { adviceOn, isNextStep, type Setting } from "./advice";

export interface Cure {
  readonly name: string;
  readonly apply: () => void;
}

export interface MarkedProblem extends Problem {
  /** The likeliest comes first. */
  readonly cures: readonly Cure[];
}

type Curer = (bench: Workbench, problem: Problem, setting: Setting) => Cure[];

export function withCure(
  bench: Workbench,
  problem: Problem,
  setting: Setting = "form",
): MarkedProblem {
  const { cause } = problem.args ?? {};
  const inner = isSaying(cause) && cause.code in CURERS ? { ...problem, ...cause } : problem;
  const cures = CURERS[inner.code as keyof typeof CURERS]?.(bench, inner, setting) ?? [];
  const severity = setting === "form" && isNextStep(problem) ? "warning" : problem.severity;
  return { ...problem, severity, message: adviceOn(problem, setting), cures };
}

function lineAt({ snapshot }: Workbench, { file, line }: Problem): Line | undefined {
  return sourceOf(snapshot.all, file).lines.get(line);
}

/** For the thing that the problem's line is about, or that its argument `naming` names. */
function forThing(
  bench: Workbench,
  problem: Problem,
  name: string,
  mend: (thing: ThingData) => void,
  naming?: string,
): Cure[] {
  function find(): ThingData | undefined {
    const { snapshot } = bench;
    if (naming === undefined) return snapshot.thingAt(problem);
    const id = sourceOf(snapshot.all, problem.file).thingNamed(String(problem.args?.[naming]));
    return snapshot.all.game.things[id ?? -1];
  }
  function apply(): void {
    const thing = find();
    if (thing !== undefined) bench.project.act(() => mend(thing));
  }
  return find() ? [{ name, apply }] : [];
}

const changingKind =
  (name: string, kind: KindName, naming?: string): Curer =>
  (bench, problem) =>
    forThing(bench, problem, name, (thing) => setKind(bench.project, thing, kind), naming);

const makingItem = (naming?: string): Curer => changingKind("Make it an item", "item", naming);

const supplyFile: Curer = (bench, problem, setting) => {
  const { project } = bench;
  const { sort, name } = problem.args ?? {};
  if (typeof name !== "string" || (sort !== "picture" && sort !== "sound")) return [];
  if (STOCK[sort].has(keyOf(name)))
    return [{ name: `Use the built-in ${sort}`, apply: () => borrow(project, sort, name) }];
  const upload = (): void =>
    chooseFiles({ accept: sort === "picture" ? "image/*" : "audio/*" }, ([file]) => {
      if (file !== undefined) void addFileAs(bench, file, name).then(bench.notify);
    });
  const others = sort === "picture" && setting === "form" ? otherLooks(bench, problem, name) : [];
  return others.length > 0 || usableName(name) !== name
    ? others
    : [{ name: "Choose a file…", apply: upload }];
};

function otherLooks(bench: Workbench, problem: Problem, missing: string): Cure[] {
  const { project } = bench;
  const line = lineAt(bench, problem);
  const index = line?.roles.findIndex((role) => role === "picture" || role === "name") ?? -1;
  if (!line || keyOf(line.fields[index]?.cutComment()[0].text ?? "") !== keyOf(missing)) return [];
  function write(picture: string): void {
    const [now, thing] = [lineAt(bench, problem), bench.snapshot.thingAt(problem)];
    if (now?.word) applyEdits(project, [{ ...problem, ...changeField(now, index, picture) }]);
    else if (thing) setNote(project, thing, "picture", [picture]);
    else setBackground(project, problem.file, picture);
  }
  function makeArea(thing: ThingData): void {
    const looks = (["picture", "size"] as const).flatMap((word) =>
      linesAbout(project.readAll(), thing, word),
    );
    applyEdits(project, looks.map(removing));
    const moved = project.readAll().game.things[thing.id] ?? thing;
    setNote(project, moved, "area", [thing.width, thing.height]);
  }
  const isOwnLook = line.word === undefined || line.word === "picture";
  return [
    { name: "Choose a picture…", apply: () => choosePicture(bench, write) },
    ...(isOwnLook ? forThing(bench, problem, "Make it an area", makeArea) : []),
  ];
}

/** A rule would keep a panel or a close-up shut, so this is only for a plain click. */
const turnIntoRule: Curer = (bench, problem) => {
  const { project, snapshot } = bench;
  const { kind, closeUp } = snapshot.thingAt(problem) ?? {};
  if (kind !== "click" || closeUp) return [];
  return forThing(bench, problem, "Turn it into a rule", (thing) => {
    const reading = project.readAll();
    const own = ownLineOf(reading, thing);
    const { source, line } = own;
    const response = line.fields[line.roles.indexOf("response")];
    if (response === undefined || thing.effects.length === 0) return;
    const { effects } = parseResponse(response, source.names);
    const changes = changeEffects(line, source.names, new Map(effects.map((_, n) => [n, null])));
    addLineAbout(project, thing, `on: ${nameIn(reading, source, thing)}: always: ${response.raw}`);
    applyEdits(
      project,
      changes.map((change) => ({ ...placeOf(own), ...change })),
    );
  });
};

const goToQuestion: Curer = (bench, problem, setting) => {
  function apply(): void {
    bench.goTo(problem);
    const field = `.form-pane textarea[aria-label="${LINES.ask.labels[1]}"]`;
    queueMicrotask(() => document.querySelector<HTMLElement>(field)?.focus());
  }
  return setting === "form" ? [{ name: "Write the question", apply }] : [];
};

const CURERS: Readonly<Partial<Record<Code | Finding["code"], Curer>>> = {
  noFile: supplyFile,
  noRoom: (bench, { file, args: { name } = {} }) => {
    if (typeof name !== "string" || usableName(name) !== name) return [];
    const apply = (): void => (bench.showRoom(file), addLinkedRoom(bench, name));
    return [{ name: "Add this room", apply }];
  },
  strayRoom: (bench, { file }) => [
    { name: "Add a door to it", apply: () => addDoorTo(bench, file) },
  ],
  noEnding: (bench) => [{ name: "Add a way out", apply: () => addWayOut(bench) }],
  noQuestion: goToQuestion,
  jams: turnIntoRule,
  turnsOnce: turnIntoRule,
  misfit: ({ project }, { args }) => [
    {
      name: "Fit the backgrounds",
      apply: () => void addLine(project, project.start, String(args?.shape)),
    },
  ],
  wonAtOnce: (bench, problem) =>
    forThing(bench, problem, "Hide it at the start", (thing) =>
      setHidden(bench.project, thing, true),
    ),
  farTarget: makingItem(),
  itemTarget: makingItem(),
  notGivable: makingItem("name"),
  notCarriable: makingItem("name"),
  notMovable: makingItem("name"),
  dragOnItem: makingItem("used"),
  acrossCloseUp: makingItem("used"),
  clickedScenery: changingKind("Let it be clicked", "click", "name"),
};
