import { append } from "../../room/game/append";
import { ROOM, type State } from "../../rules/Rule";
import type { Budget } from "../Budget";
import { ANYWHERE } from "../moves/Move";
import type { Model } from "./Model";
import { after, BARRED, type Guard, type Operator, STAYS, type Touch } from "./Operator";

/** What may still happen from a state, if no value were ever lost again. It leaves out nothing that can. */
export class Prospect {
  readonly operators: readonly Operator[];
  /** A mark for each value of each variable, from that variable's offset on. */
  private readonly gained: Uint8Array;
  private readonly offsets: readonly number[];

  constructor(
    model: Model,
    private readonly state: State,
    candidates: readonly Operator[],
    budget: Budget,
  ) {
    this.offsets = model.offsets;
    this.gained = new Uint8Array(model.offsets.at(-1) ?? 0);
    const reached = new Uint8Array(model.operators.length);
    /** By variable, or for the room by a key of its own, the operators that wait for another value. */
    const blocked = new Map<number, Operator[]>();
    const working = new Set<Touch>();
    const waiting = candidates.toReversed();
    const roomKey = (room: number): number => -1 - room;

    const gain = (variable: number, first: number): void => {
      const values = [first];
      for (const value of values) {
        if (value === BARRED || this.mayHave(variable, value)) continue;
        this.gained[(this.offsets[variable] ?? 0) + value] = 1;
        const key = variable === ROOM ? roomKey(value) : variable;
        for (const operator of blocked.get(key) ?? []) waiting.push(operator);
        blocked.delete(key);
        for (const touch of model.touches[variable] ?? [])
          if (working.has(touch)) values.push(after(touch, value));
      }
      budget.spend(values.length);
    };
    for (let operator; (operator = waiting.pop());) {
      const { move, touches, destination } = operator;
      budget.spend(5 + 5 * touches.length);
      const missing = this.mayEnter(move.room)
        ? touches.find((touch) => !this.mayAdmit(touch))?.variable
        : roomKey(move.room);
      if (missing !== undefined) {
        append(blocked, missing, operator);
        continue;
      }
      reached[operator.id] = 1;
      if (destination !== STAYS) gain(ROOM, destination);
      for (const touch of touches) {
        if (!touch.isChange || working.has(touch)) continue;
        working.add(touch);
        const { variable, table } = touch;
        budget.spend(table.length >> 3);
        for (let value = 0; value < table.length; value++)
          if (table[value] !== BARRED && this.mayHave(variable, value))
            gain(variable, after(touch, value));
      }
    }
    this.operators = candidates.filter(({ id }) => reached[id]);
  }

  mayEnter(room: number): boolean {
    return room === ANYWHERE || this.mayHave(ROOM, room);
  }

  mayAdmit({ variable, table }: Guard): boolean {
    for (let value = 0; value < table.length; value++)
      if (table[value] !== BARRED && this.mayHave(variable, value)) return true;
    return false;
  }

  private mayHave(variable: number, value: number): boolean {
    return (
      this.state[variable] === value || this.gained[(this.offsets[variable] ?? 0) + value] === 1
    );
  }
}
