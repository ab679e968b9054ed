// Picks one of the game's things, rooms, pictures, sounds, variables, values or endings.
import { h, type JSX } from "preact";
import { escaped } from "../../../project/edits/fields";
import { addLine, nameIn } from "../../../project/edits/lines";
import { SAMPLES } from "../../../project/samples";
import { at, OUT_OF_TIME, USUAL_ENDING } from "../../../room/game/game";
import { roleOf } from "../../../room/game/kinds";
import { plainKey } from "../../../room/names";
import type { Role } from "../../../room/text/lines";
import { askName, faultIn } from "../askName";
import { choosePicture, chooseSound, thumbnailOf } from "../media/choosers";
import { type Choice, row, Select, type SelectProps, sign, TextInput } from "./controls";
import type { Slot } from "./Slot";

export interface NameProps {
  readonly slot: Pick<Slot, "bench" | "source">;
  readonly role: Role;
  readonly label: string;
  /** As it is written. */
  readonly value: string;
  onPick(written: string, run?: string): void;
  /** Choices that are no names, such as "anything". */
  readonly others?: readonly Choice[];
  /** For a value: whose. */
  readonly variable?: string | undefined;
}

const MANY_THINGS = 300;

export function NamePicker(props: NameProps): JSX.Element {
  const { slot, role, label, value, onPick, others = [] } = props;
  const { bench } = slot;
  if (role === "number")
    return h(TextInput, {
      label,
      value,
      shape: "number",
      onText: (text, run) => onPick(escaped(text), run),
    });
  if (role === "picture" || role === "sound") {
    const choose = (): void => (role === "picture" ? choosePicture : chooseSound)(bench, onPick);
    const src = role === "picture" ? thumbnailOf(bench, value) : undefined;
    const text = others.find(([each]) => each === value)?.[1] ?? (value || "Choose…");
    return row(
      h(
        "button",
        { type: "button", class: "file", "aria-label": `${label}: ${text}`, onClick: choose },
        src && h("img", { src, alt: "" }),
        h("span", {}, text),
      ),
      others
        .filter(([each]) => each !== value)
        .map(([each, name]) => h("button", { type: "button", onClick: () => onPick(each) }, name)),
    );
  }
  const isThing = role === "thing" || role === "item";
  const select = h(Select, {
    label,
    value,
    onPick,
    choices: () => [...others, ...choicesFor(props)],
    further: furtherFor(props),
    isLong: isThing && bench.snapshot.all.game.things.length > MANY_THINGS,
  });
  if (!isThing) return select;
  const point = (): void =>
    bench.point({ onPick: (thing) => onPick(nameIn(bench.snapshot.all, slot.source, thing)) });
  return row(select, sign("Point", `${label}: point at it in the picture`, point));
}

export function choicesFor({
  slot,
  role,
  variable = "",
}: Pick<NameProps, "slot" | "role" | "variable">): Choice[] {
  const { all } = slot.bench.snapshot;
  const { things, variables, endings } = all.game;
  const plain = (names: readonly string[]): Choice[] => names.map((name) => [escaped(name), name]);
  if (role === "room") return plain(all.sources.map(({ name }) => name));
  if (role === "variable") return plain(variables.map(({ name }) => name));
  if (role === "value")
    return plain(variables.find(({ name }) => plainKey(name) === plainKey(variable))?.values ?? []);
  if (role === "ending")
    return plain(
      endings
        .map(({ name }) => name)
        .filter((name) => name !== OUT_OF_TIME && name !== USUAL_ENDING),
    );
  const isHere = (room: number): boolean => all.roomPaths[room] === slot.source.path;
  return things
    .filter((thing) => role === "thing" || (role === "item" && roleOf(thing) === "item"))
    .sort((a, b) => Number(isHere(b.room)) - Number(isHere(a.room)))
    .map((thing) => [
      nameIn(all, slot.source, thing),
      isHere(thing.room) ? thing.name : `${thing.name} (${at(all.game.rooms, thing.room).name})`,
    ]);
}

/** What follows the name, in the line that makes a new one. */
const NEW_LINES: Partial<Record<Role, (name: string) => string>> = {
  variable: (name) => `var: ${name}: off, on`,
  ending: (name) => `ending: ${name}: : ${SAMPLES.ending}`,
};

function furtherFor(props: NameProps): SelectProps["further"] {
  const { slot, role, onPick } = props;
  const { project, notify } = slot.bench;
  const lineFor = NEW_LINES[role];
  if (lineFor === undefined) return undefined;
  const isTaken = (name: string): boolean =>
    choicesFor(props).some(([each]) => plainKey(each) === plainKey(name));
  function create(name: string): void {
    project.act(() => {
      addLine(project, project.start, lineFor?.(name) ?? "");
      onPick(name);
    });
    notify(`The ${role} "${name}" can be changed under Game.`);
  }
  return {
    text: `New ${role}…`,
    run: () => askName(`A new ${role}`, (name) => faultIn(name, isTaken(name)), create),
  };
}
