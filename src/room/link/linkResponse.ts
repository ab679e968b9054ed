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
import { isSaying, say, type Saying } from "../problems/problem";
import type { Field } from "../text/Field";
import type { Phrase } from "../text/Forms";
import { EFFECT_FORMS, parseResponse, strayEffectIn } from "../text/response";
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
  const { index, rooms, room, problems, report } = site;
  const names = index.knownFrom(room);
  const response = parseResponse(field, names);
  classicSlips(response).forEach(report);
  const text =
    response.effects.length > 0 && !field.isClassic && strayEffectIn(response.message, names);
  const slip = text
    ? say("strayEffect", { text })
    : !problems.isFull && findSlip(thing, response, names, rooms.isRoom);
  if (slip) report(slip);
  return { message: response.message.text, effects: linkEffects(response.effects, site) };
}

/** In the order in which they happen. The same effect written twice counts once. */
function linkEffects(phrases: readonly Phrase<Verb>[], site: Site): Effect[] {
  const { problems, report } = site;
  const effects = new Map<string, Effect>();
  const writes = new Map<string, Write>();
  for (const written of phrases) {
    const isVariable = written.forms[0]?.operands[0] === "variable";
    const phrase = isVariable ? EFFECT_FORMS.read(written.whole, true) : written;
    if (problems.isFull && !problems.isPlayable) break;
    const linked = phrase.forms.length > 0 ? linkPhrase(phrase, site) : unknown(phrase);
    if (isSaying(linked)) report(withAdvice(linked, phrase.body.text, site));
    if (linked === null || isSaying(linked)) continue;

    const { name: verb, operands } = linked;
    const key = `${verb} ${operands}`;
    const kind: EffectKind = EFFECTS[verb];
    const deed = kind.does(operands[0] ?? 0, operands[1] ?? 0, () => []);
    if (!("sound" in deed) && !effects.has(key)) {
      const earlier = writes.get(`${deed.of} ${deed.id}`);
      const clash = earlier && clashOf(earlier, deed, site);
      if (clash) report(clash);
      writes.set(`${deed.of} ${deed.id}`, deed);
    }
    effects.set(key, { verb, operands });
  }
  return [...effects.values()].sort((a, b) => VERBS.indexOf(a.verb) - VERBS.indexOf(b.verb));
}

/** Why one line cannot write both to one slot, if it cannot. */
function clashOf(earlier: Write, write: Write, { index }: Site): Saying | null {
  if (write.of === "room") return say("twoRooms");
  const hides = ({ to }: Write): boolean => to(IN_ROOM) === GONE;
  return write.of === "place" && hides(earlier) !== hides(write)
    ? say("showsAndHides", { name: at(index.entries, write.id).name })
    : null;
}

function unknown({ sign, body }: Phrase<Verb>): Saying {
  const meant = EFFECT_FORMS.all.find((form) => form.sign === sign);
  const guess = meant ? say("guess", { name: EFFECTS[meant.name].example }) : null;
  return say("noEffect", { text: sign + body.text, guess });
}

function withAdvice(cause: Saying, text: string, { rooms, index, room }: Site): Saying {
  if (cause.code !== "noThing" && cause.code !== "severalThings") return cause;
  const advised = (advice: Saying): Saying => say("badEffect", { cause, advice });
  if (rooms.isRoom(text)) return advised(say("howToGo", { effect: `>${text}` }));
  if (text.toLowerCase() === "win") return advised(say("howToWin"));
  const [firstWord = "", secondWord] = text.split(/[ ;]+/, 2);
  const isList = secondWord !== undefined && index.matches(firstWord, room).length > 0;
  return advised(isList ? say("commas", { what: "effects" }) : say("literalColon"));
}
