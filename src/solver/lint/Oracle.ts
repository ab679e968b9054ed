import { IN_ROOM } from "../../room/game/effects";
import { at, type ThingData } from "../../room/game/game";
import { equals, type Test } from "../../rules/Rule";
import { Budget, within } from "../Budget";
import { changingIn } from "../diagram/order";
import { MOST_LEVELS, Reach } from "../diagram/Reach";
import type { Model } from "../model/Model";
import { type Guard, guardsOf } from "../model/Operator";
import { Prospect } from "../model/Prospect";
import { ANYWHERE } from "../moves/Move";

const ORACLE_BUDGET = 20_000_000;

/** Answers what can ever come about, even after a win. Null is for an answer that would take too long. */
export class Oracle {
  private readonly budget: Budget = new Budget(ORACLE_BUDGET);
  /** The values that questions have asked about. */
  private asked: number = 0;
  private prospect: Prospect | undefined;
  private reach: Reach | null | undefined;

  /** `beforeWin` has the states that the verdict rests on. They answer most questions. */
  constructor(
    readonly model: Model,
    private readonly beforeWin: Reach | null,
  ) {}

  /** Whether `canHold` has given up, so that more questions are of no use. */
  get isSpent(): boolean {
    return this.asked > ORACLE_BUDGET;
  }

  admits(guards: readonly Guard[], room: number = ANYWHERE): boolean | null {
    const { model, budget, beforeWin } = this;
    if (beforeWin !== null && within(() => beforeWin.exampleOf(guards, room), null)) return true;
    const prospect = (this.prospect ??= new Prospect(
      model,
      model.start,
      model.operators,
      new Budget(Infinity),
    ));
    if (this.reach === undefined) {
      const isSmall = changingIn(model).length <= MOST_LEVELS;
      this.reach = isSmall
        ? within(() => Reach.from(model, model.start, "for ever", null, budget), null)
        : null;
    }
    const { reach } = this;
    if (reach !== null) return within(() => reach.exampleOf(guards, room) !== null, null);
    const mayBe = prospect.mayEnter(room) && guards.every((guard) => prospect.mayAdmit(guard));
    return mayBe || !model.isComplete ? null : false;
  }

  canHold(tests: readonly Test[]): boolean | null {
    const { sizes } = this.model;
    for (const { variable } of tests) this.asked += 20 + at(sizes, variable);
    return this.isSpent ? null : this.admits(guardsOf(tests, sizes));
  }

  canPress({ id, room }: ThingData): boolean | null {
    const { book, sizes } = this.model;
    return this.admits(guardsOf([equals(book.variables.place(id), IN_ROOM)], sizes), room);
  }

  canMeet(...things: number[]): boolean | null {
    return this.canHold(
      things.map((thing) => equals(this.model.book.variables.place(thing), IN_ROOM)),
    );
  }
}
