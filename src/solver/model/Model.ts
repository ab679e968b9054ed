import { at } from "../../room/game/game";
import {
  destinationOf,
  ROOM,
  type Rule,
  type State,
  wins as isWinning,
  WON,
} from "../../rules/Rule";
import { Rulebook } from "../../rules/Rulebook";
import type { Budget } from "../Budget";
import type { Moves } from "../moves/listMoves";
import { type Move, pileOf, WAITING } from "../moves/Move";
import { type Layout, play } from "../moves/play";
import {
  admits,
  BARRED,
  followedBy,
  type Guard,
  guardsOf,
  isWalk,
  type Operator,
  STAYS,
  type Table,
  type Touch,
} from "./Operator";
import { patientRules } from "./patient";
import { type Branch, Trial } from "./Trial";
import { type Writers, writersIn } from "./writers";

/** A press on a pile of things has a case for each set of them. Beyond this, cases wait until they occur. */
const MOST_TRIALS_AT_ONCE = 100;
const EVERY_STATE: Branch = { answers: [], tables: new Map() };

/** A game's moves, as operators on its variables. It is all that the searches know of a game. */
export class Model implements Layout {
  readonly cleared: ReadonlyMap<number, number>;
  readonly sizes: readonly number[];
  /** By variable, how many values the earlier ones have in all. The last entry is the total. */
  readonly offsets: number[] = [0];
  readonly start: State;
  /** The cases that change something. */
  readonly operators: Operator[] = [];
  readonly walks: Operator[] = [];
  /** The cases in which an on: or when: line only prints. */
  readonly remarks: Operator[] = [];
  /** By variable. */
  readonly touches: readonly Touch[][];
  /** States that do not last, because a when: line acts in them at once. */
  readonly fleeting: readonly (readonly Guard[])[];
  /** What the when: lines look at whose conditions hold at the start, and so can hold for a while. */
  private readonly watchedAtRest: ReadonlySet<number>;
  /** The rules without the when: lines that can wait. */
  private readonly urgent: Rulebook;
  private readonly possible: readonly Table[];
  private waiting: (Branch & { readonly move: Move })[] = [];

  constructor(
    readonly book: Rulebook,
    { moves, stuck }: Moves,
    budget: Budget,
  ) {
    this.sizes = [...book.variables.sizes, ...stuck.map(() => 2)];
    for (const size of this.sizes) this.offsets.push((this.offsets.at(-1) ?? 0) + size);
    this.cleared = new Map(stuck.map((thing, index) => [thing, book.start.length + index]));
    this.start = new Uint16Array(this.sizes.length);
    this.start.set(book.start);
    this.touches = this.sizes.map(() => []);
    const writers = writersIn(book);
    this.possible = this.possibleValues(writers);
    const patient = patientRules(book, moves, writers, budget);
    const unwatched = new Set(patient.map(({ id }) => id));
    this.urgent = patient.length > 0 ? new Rulebook(book.game, unwatched) : book;
    for (const rule of patient) this.addPatient(rule);
    const watchers = book.rules
      .filter(({ id, trigger }) => trigger === "change" && !unwatched.has(id))
      .map(({ conditions }) => guardsOf(conditions, this.sizes));
    this.fleeting = watchers.filter((guards) => !admits(guards, this.start));
    this.watchedAtRest = new Set(
      watchers
        .filter((guards) => admits(guards, this.start))
        .flat()
        .map(({ variable }) => variable),
    );
    for (const move of moves) {
      const branches = [EVERY_STATE];
      for (
        let trials = 0, branch;
        trials < MOST_TRIALS_AT_ONCE && (branch = branches.shift());
        trials++
      )
        branches.push(...this.try(move, branch, this.start, budget));
      for (const branch of branches) this.waiting.push({ ...branch, move });
    }
  }

  get isComplete(): boolean {
    return this.waiting.length === 0;
  }

  /** Tries each waiting case of which there is an example, and tells whether there was one. */
  complete(
    exampleOf: (guards: readonly Guard[], move: Move) => State | null,
    budget: Budget,
  ): boolean {
    const left: Model["waiting"] = [];
    let hasTried = false;
    try {
      for (let branch; (branch = this.waiting.at(-1));) {
        const { move, tables } = branch;
        const example = exampleOf(guardsIn(tables), move);
        const further = example && this.try(move, branch, example, budget);
        this.waiting.pop();
        if (further === null) left.push(branch);
        else this.waiting.push(...further.map((each) => ({ ...each, move })));
        hasTried ||= further !== null;
      }
    } finally {
      this.waiting = this.waiting.concat(left);
    }
    return hasTried;
  }

  private try(move: Move, { answers }: Branch, example: State, budget: Budget): Branch[] {
    const trial = new Trial(this.urgent, this.possible, move.room, answers, example, budget);
    play(this, trial, move);
    budget.spend(100);
    const { wins, rules } = trial;
    const destination = trial.destination === move.room ? STAYS : trial.destination;
    const tables = [...trial.tables];
    const isChange = wins || destination !== STAYS || tables.some(([, table]) => changes(table));
    if (!isChange && (rules.length === 0 || !this.book.hasMemory)) return trial.branches;

    // Where a part of a pile does not drop, a smaller pile does the same.
    if (rules.length < pileOf(move).length) return trial.branches;

    const touches = tables
      .map(([variable, table]) => this.touchOf(variable, table))
      .filter(({ isGuard, isChange }) => isGuard || isChange);
    const guards = trial.core && guardsIn(trial.core);
    const isPlain = guards?.every(
      ({ variable, table }) => !this.watchedAtRest.has(variable) || !changes(table),
    );
    const core = guards && isPlain ? guards : touches;
    const operator = { id: this.operators.length, move, touches, core, destination, wins, rules };
    (isChange ? this.operators : this.remarks).push(operator);
    if (isChange) for (const { operators } of touches) operators.push(operator);
    if (isWalk(operator)) this.walks.push(operator);
    return trial.branches;
  }

  private addPatient(rule: Rule): void {
    const tables = new Map(
      guardsOf(rule.conditions, this.sizes).map(({ variable, table }) => [variable, table]),
    );
    for (const { variable, to } of rule.changes) {
      if (variable === ROOM || variable === WON) continue;
      const table = tables.get(variable) ?? at(this.possible, variable);
      tables.set(variable, followedBy(table, to));
    }
    const touches = [...tables].map(([variable, table]) => this.touchOf(variable, table));
    const operator = {
      id: this.operators.length,
      move: WAITING,
      touches,
      core: touches,
      destination: destinationOf(rule) ?? STAYS,
      wins: isWinning(rule),
      rules: [rule.id],
    };
    this.operators.push(operator);
    for (const { operators } of touches) operators.push(operator);
  }

  private touchOf(variable: number, table: Table): Touch {
    const touches = at(this.touches, variable);
    const known = touches.find((touch) =>
      touch.table.every((value, index) => value === table[index]),
    );
    if (known !== undefined) return known;
    const isGuard = at(this.possible, variable).some((value) => table[value] === BARRED);
    const touch = { variable, table, isGuard, isChange: changes(table), operators: [] };
    touches.push(touch);
    return touch;
  }

  private possibleValues(writers: Writers): Table[] {
    return this.sizes.map((size, variable) => {
      const changes = writers.get(variable)?.map(({ change }) => change) ?? [];
      const isAny =
        variable >= this.book.start.length || changes.some(({ from }) => from !== undefined);
      const table = new Array<number>(size).fill(BARRED);
      const reached = isAny ? [...table.keys()] : [this.start[variable] ?? 0];
      for (const value of reached) {
        if (table[value] !== BARRED) continue;
        table[value] = value;
        if (!isAny) for (const { to } of changes) reached.push(to(value));
      }
      return table;
    });
  }
}

function changes(table: Table): boolean {
  return table.some((to, from) => to !== BARRED && to !== from);
}

function guardsIn(tables: ReadonlyMap<number, Table>): Guard[] {
  return [...tables].map(([variable, table]) => ({ variable, table }));
}
