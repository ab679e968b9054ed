// The on:, when:, option: and view: lines.
import { LIMITS } from "../files/limits";
import { type ConditionKind, CONDITIONS } from "../game/conditions";
import { CARRIED, GONE, IN_ROOM } from "../game/effects";
import { at, type Condition, type RuleLine, type ThingData, type View } from "../game/game";
import { hasTarget, kindOf, KINDS, roleOf } from "../game/kinds";
import { inWords, stemOf } from "../names";
import { isSaying, say, type Saying } from "../problems/problem";
import type { Field } from "../text/Field";
import type { KnownNames } from "../text/response";
import { ANY, parseConditions, parseSubject } from "../text/ruleFields";
import { missing } from "../text/thingLine";
import { linkPhrase } from "./linkPhrase";
import { linkResponse } from "./linkResponse";
import { whyNotUsedOn } from "./linkThings";
import { tooMany } from "./readRooms";
import { linesOf, type Linking, type Site, siteOf, thingAt } from "./Site";
import type { Entry } from "./ThingIndex";

/** Links the lines that depend on conditions, and gives the things their views. */
export function linkRules(
  linking: Linking,
  things: readonly ThingData[],
): { rules: RuleLine[]; things: ThingData[] } {
  const linker = new RuleLinker();
  const rules = [
    ...linesOf(linking, "on").map(({ site, fields }) => linker.on(site, ...fields)),
    ...linesOf(linking, "when").map(({ site, fields }) => linker.when(site, ...fields)),
    ...linesOf(linking, "option").flatMap(({ site, fields }) => linker.option(site, ...fields)),
  ].sort((a, b) => a.room - b.room || a.line - b.line);

  const views = things.map((): View[] => []);
  for (const {
    site,
    fields: [name, ...rest],
  } of linesOf(linking, "view")) {
    const thing = thingAt(site, name.text);
    if (thing) at(views, thing.id).push(linker.view(site, at(things, thing.id), ...rest));
  }
  for (const { target } of things)
    if (target !== null && roleOf(at(things, target)) === "item") linker.used.add(target);
  for (const { id, room, line, kind, isBare } of linking.index.entries) {
    if (!isBare || linker.used.has(id) || at(things, id).closeUp !== null) continue;
    const cause = missing(hasTarget(kind) ? "target" : "message", kind);
    const word = kindOf(kind).notes?.includes("option") ? "option" : "on";
    const isOption = rules.length > 0 || word === "option";
    siteOf(linking, room, line).report(isOption ? say("unusedThing", { cause, word }) : cause);
  }
  return {
    rules,
    things: things.map((thing) =>
      views[thing.id]?.length ? { ...thing, views: at(views, thing.id) } : thing,
    ),
  };
}

class RuleLinker {
  /** The things that these lines have a use for, which need no target of their own. */
  readonly used = new Set<number>();
  private conditionCount: number = 0;

  on(site: Site, subject: Field, tests: Field, response: Field): RuleLine {
    const { room, line, report } = site;
    const names = parseSubject(subject, site.names);
    const isDrop = names.length > 1;
    const isAny = (name?: Field): boolean => isDrop && ANY.test(name?.text ?? "");
    const pair = isDrop ? null : miswrittenDrop(subject, site.names);
    if (pair) report(pair);
    const [thing, target] = names.map((name) =>
      name && !isAny(name) && !pair ? thingAt(site, name.text) : undefined,
    );
    for (const each of [thing, target]) if (each) this.used.add(each.id);
    const fault = thing && (isDrop ? whyNotDropped(thing, target) : whyNotClicked(thing));
    if (fault) report(fault);

    const conditions = this.conditions(site, tests) ?? [];
    const { message, effects } = linkResponse(response, site);
    if (names.some(isAny) && effects.some(({ verb }) => verb !== "sound")) report(say("busyReply"));
    const trigger = isDrop ? "drop" : "click";
    return {
      room,
      line,
      trigger,
      thing: thing?.id ?? null,
      target: target?.id ?? null,
      conditions,
      message,
      effects,
    };
  }

  when(site: Site, tests: Field, response: Field): RuleLine {
    const { room, line } = site;
    const conditions = this.conditions(site, tests);
    if (conditions?.length === 0) site.report(say("whenAlways"));
    const trigger = "change";
    return {
      room,
      line,
      trigger,
      thing: null,
      target: null,
      conditions: conditions ?? [],
      ...linkResponse(response, site),
    };
  }

  option(site: Site, name: Field, tests: Field, said: Field, response: Field): RuleLine[] {
    const { room, line, report } = site;
    const thing = thingAt(site, name.text);
    const conditions = this.conditions(site, tests) ?? [];
    const reply = linkResponse(response, site);
    if (thing === undefined) return [];
    if (!kindOf(thing.kind).notes?.includes("option"))
      report(say("wrongKind", { word: "option", name: thing.name, letters: KINDS.talk.letter }));
    this.used.add(thing.id);
    const [trigger, words] = ["say" as const, said.text];
    return [{ room, line, trigger, words, thing: thing.id, target: null, conditions, ...reply }];
  }

  view(site: Site, thing: ThingData, tests: Field, picture: Field, words: Field): View {
    const { room, line, assets } = site;
    const conditions = this.conditions(site, tests) ?? [];
    const [{ text: name }] = picture.cutComment();
    const wanted = thing.drawn === "as it is" ? undefined : thing;
    const { pictures, width, height, label } = assets.look(name, site, wanted);
    const areFound = [pictures, thing.pictures].every(([first]) => assets.isShown(first));
    if (areFound && (width !== thing.width || height !== thing.height))
      site.report(
        say("oddView", { name, size: `${width}×${height}`, own: `${thing.width}×${thing.height}` }),
      );
    // The words are said after the thing's label, and "lamp, lamp lit" would stutter.
    const [usual, own] = [label ?? inWords(stemOf(name)), `${inWords(thing.name)} `];
    const brief = usual.startsWith(own) ? usual.slice(own.length) : usual;
    return { room, line, conditions, pictures, words: words.cutComment()[0].text || brief };
  }

  /** Null if any is faulty. */
  private conditions(site: Site, field: Field): Condition[] | null {
    const conditions: Condition[] = [];
    for (const phrase of parseConditions(field)) {
      if (this.conditionCount++ === LIMITS.conditions) site.report(tooMany("conditions"));
      if (this.conditionCount > LIMITS.conditions) return null;
      const { text } = phrase.whole;
      const linked =
        phrase.forms.length > 0 ? linkPhrase(phrase, site) : say("noCondition", { text });
      if (isSaying(linked)) site.report(withAdvice(linked, text));
      if (linked === null || isSaying(linked)) return null;

      const { holds }: ConditionKind = CONDITIONS[linked.name];
      if (holds === undefined) continue;
      const [id = 0, second = 0] = linked.operands;
      const isItem = phrase.forms[0]?.operands[0] === "item";
      if (isItem) this.used.add(id);
      const all = isItem ? [GONE, IN_ROOM, CARRIED] : [...at(site.variables.all, id).values.keys()];
      conditions.push({
        of: isItem ? "place" : "variable",
        id,
        values: all.filter((value) => holds(value, second)),
      });
    }
    return conditions;
  }
}

/** Such as "knife with rope". */
function miswrittenDrop({ text }: Field, names: KnownNames): Saying | null {
  if (names.has(text)) return null;
  const [used, target] = text.split(/[\s,+]+/, 6).filter((word) => names.has(word));
  return used && target ? say("badDrop", { text, used, target }) : null;
}

function whyNotClicked({ name, kind }: Entry): Saying | null {
  return roleOf({ kind }) === "scenery" ? say("clickedScenery", { name }) : null;
}

function whyNotDropped(used: Entry, target: Entry | undefined): Saying | null {
  if (!hasTarget(used.kind)) return say("notMovable", { name: used.name });
  const fault = target ? whyNotUsedOn(used, target) : null;
  return fault?.code === "itemTarget"
    ? say("dragOnItem", { name: target?.name ?? "", used: used.name })
    : fault;
}

const ADVICE: readonly (readonly [RegExp, Saying])[] = [
  [/\sor\s|\|/i, say("noOr")],
  [/\sand\s|[;；&]|[=<>][^=<>]+[=<>]/i, say("commas", { what: "conditions" })],
  [/^(!|not (?!has )|has not? )/i, say("howToNegate")],
];

function withAdvice(fault: Saying, text: string): Saying {
  const cause = fault.code === "notGivable" ? { ...fault, code: "notCarriable" as const } : fault;
  const advice = ADVICE.find(([slip]) => slip.test(text))?.[1];
  return advice ? say("badPhrase", { cause, advice }) : cause;
}
