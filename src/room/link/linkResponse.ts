import {
  type Effect,
  type EffectKind,
  EFFECTS,
  GONE,
  IN_ROOM,
  type Verb,
  VERBS,
  type Write,
} from "../game/effects";
import { at } from "../game/game";
import { plainKey } from "../names";
import { isSaying, say, type Saying } from "../problems/problem";
import type { Field } from "../text/Field";
import type { Phrase } from "../text/Forms";
import { EFFECT_FORMS, isCounting, parseResponse, strayEffectIn } from "../text/response";
import { classicSlips, findSlip } from "../text/slips";
import type { ThingLine } from "../text/thingLine";
import { linkPhrase } from "./linkPhrase";
import type { Site } from "./Site";

/** The message and the effects at the end of a line, which may be a thing's own. */
export function linkResponse(
  field: Field | undefined,
  site: Site,
  thing: Partial<ThingLine> = {},
): { message: string; effects: Effect[] } {
  if (field === undefined) return { message: "", effects: [] };
  const { rooms, names, problems, report } = site;
  const response = parseResponse(field, names);
  classicSlips(response).forEach(report);
  const text = response.effects.length > 0 && strayEffectIn(response.message, names);
  const slip = text
    ? say("strayEffect", { text })
    : !problems.isFull && findSlip(thing, response, names, rooms.isRoom);
  if (slip) report(slip);
  return { message: response.message.text, effects: linkEffects(response.effects, site) };
}

/** In the order in which they happen. The same effect written twice counts once. */
function linkEffects(phrases: readonly Phrase<Verb>[], site: Site): Effect[] {
  const { problems, variables, report } = site;
  const values = (variable: number): readonly string[] => at(variables.all, variable).values;
  const effects = new Map<string, Effect>();
  const writes = new Map<string, Write>();
  for (const phrase of phrases) {
    if (problems.isFull && !problems.isPlayable) break;
    const linked = phrase.forms.length > 0 ? linkPhrase(phrase, site) : unknown(phrase);
    if (isSaying(linked)) report(withAdvice(linked, phrase.body.text, site));
    if (linked === null || isSaying(linked)) continue;

    const { name: verb, operands } = linked;
    const key = `${verb} ${operands}`;
    const kind: EffectKind = EFFECTS[verb];
    const deed = kind.does(operands[0] ?? 0, operands[1] ?? 0, values);
    // Whoever counts twice does not mean once.
    if (!("sound" in deed) && (deed.of === "variable" || !effects.has(key))) {
      const slot = deed.of === "won" ? deed.of : `${deed.of} ${deed.id}`;
      const earlier = writes.get(slot);
      const clash = earlier ? clashOf(earlier, deed, site) : whyNotCopied(deed, site);
      if (clash) report(clash);
      writes.set(slot, deed);
    }
    effects.set(key, { verb, operands });
  }
  return [...effects.values()].sort((a, b) => VERBS.indexOf(a.verb) - VERBS.indexOf(b.verb));
}

/** Why one line cannot write both to one slot, if it cannot. */
function clashOf(earlier: Write, write: Write, { index, variables }: Site): Saying | null {
  if (write.of === "variable") return say("twoWrites", { name: at(variables.all, write.id).name });
  if (write.of === "room") return say("twoRooms");
  if (write.of === "won") return say("twoEndings");
  const hides = ({ to }: Write): boolean => to(IN_ROOM) === GONE;
  return write.of === "place" && hides(earlier) !== hides(write)
    ? say("showsAndHides", { name: at(index.entries, write.id).name })
    : null;
}

function whyNotCopied({ id, from, to }: Write, { variables: { all } }: Site): Saying | null {
  const source = all[from ?? -1];
  const value = source?.values.find((_, position) => to(position) < 0);
  return source && value
    ? say("badCopy", { from: source.name, name: at(all, id).name, value })
    : null;
}

function unknown({ sign, body }: Phrase<Verb>): Saying {
  const meant = EFFECT_FORMS.all.find((form) => form.sign === sign);
  const guess = meant ? say("guess", { name: EFFECTS[meant.name].example }) : null;
  return say("noEffect", { text: sign + body.text, guess });
}

function withAdvice(cause: Saying, text: string, site: Site): Saying {
  const advice = adviceOn(cause, text, site);
  return advice ? say("badPhrase", { cause, advice }) : cause;
}

function adviceOn(
  { code, args }: Saying,
  text: string,
  { rooms, names, variables, endings }: Site,
): Saying | null {
  const commas = say("commas", { what: "effects" });
  const howToChange = (name: unknown): Saying =>
    say("howToChange", { set: `${name}=next`, add: `${name}+=1` });
  if (code === "noVariable" || code === "noValue" || code === "badCount") {
    if (/\sand\s|[;；&]|=[^=]+=/i.test(text)) return commas;
    // Such as dial=dial+1, dial=-1 or power=toggle.
    if (code === "noValue" && /[-+!]|^(toggle|flip|prev|not )/i.test(String(args.value)))
      return howToChange(args.name);
    return variables.all.length === 0 ? say("literalColon") : null;
  }
  if (code !== "noThing" && code !== "severalThings") return null;
  if (rooms.isRoom(text)) return say("howToGo", { effect: `>${text}` });
  if (endings.has(plainKey(text))) return say("howToEnd", { effect: `!${text}` });
  if (text.toLowerCase() === "win") return say("howToWin");
  if (isCounting(text, names)) return howToChange(text.replace(/ ?[-+]+ ?\d*$/, ""));
  if (typeof variables.resolve(text) === "number") return howToChange(text);
  const [firstWord = "", secondWord] = text.split(/[ ;]+/, 2);
  return secondWord !== undefined && names.has(firstWord) ? commas : say("literalColon");
}
