import type { Command, Event } from "../../rules/Command";
import { ROOM, type State, type Test, WON } from "../../rules/Rule";
import type { Rulebook } from "../../rules/Rulebook";
import { type Store, Turn } from "../../rules/Turn";
import type { Budget } from "../Budget";
import { ANYWHERE } from "../moves/Move";
import type { Board } from "../moves/play";
import { BARRED, followedBy, STAYS, type Table } from "./Operator";

/** The answers that lead to some states, and those states. */
export interface Branch {
  readonly answers: readonly boolean[];
  readonly tables: ReadonlyMap<number, Table>;
}

/**
 * Lets the rules make a move in every state at once. Where a question has both answers it takes one,
 * and leaves the other as a branch for a later trial.
 */
export class Trial implements Store, Board {
  readonly tables = new Map<number, Table>();
  readonly branches: Branch[] = [];
  readonly rules: number[] = [];
  destination: number = STAYS;
  wins: boolean = false;
  /** If no when: line has acted, the tables before any was looked at. */
  core: ReadonlyMap<number, Table> | null = null;

  private readonly answers: boolean[];
  private asked: number = 0;
  private before: ReadonlyMap<number, Table> = new Map();
  private events: Event[] = [];

  /** `possible` has, for each variable, a table that keeps the values that it can ever have. */
  constructor(
    private readonly book: Rulebook,
    private readonly possible: readonly Table[],
    private readonly room: number,
    answers: readonly boolean[],
    /** A state whose answers to take, after those that are given. */
    private readonly example: State,
    private readonly budget: Budget,
  ) {
    this.answers = [...answers];
  }

  run(command: Command): readonly Event[] {
    this.before = new Map(this.tables);
    this.events = [];
    const isFirst = this.rules.length === 0;
    const turn = new Turn(this.book, this).obey(command);
    const count = this.rules.length;
    const tables = this.book.hasMemory ? new Map(this.tables) : null;
    turn.react();
    this.core = isFirst && this.rules.length === count ? tables : null;
    return this.events;
  }

  holds({ variable, accepts }: Test): boolean {
    if (variable === ROOM) return this.room !== ANYWHERE && accepts(this.room);
    return this.ask(variable, this.tableIn(this.tables, variable), accepts);
  }

  held({ variable, accepts }: Test): boolean {
    return this.ask(variable, this.tableIn(this.before, variable), accepts);
  }

  change(variable: number, to: (value: number) => number): void {
    if (variable === ROOM) this.destination = to(this.room);
    else if (variable === WON) this.wins = true;
    else {
      const table = this.tableIn(this.tables, variable);
      this.tables.set(variable, followedBy(table, to));
    }
  }

  raise(variable: number): void {
    this.change(variable, () => 1);
    this.core = null;
  }

  tell(event: Event): void {
    this.events.push(event);
    if (event.is === "act") this.rules.push(event.rule.id);
  }

  private ask(variable: number, values: Table, accepts: Test["accepts"]): boolean {
    const table = this.tableIn(this.tables, variable);
    let [someDo, someDoNot] = [false, false];
    for (let start = 0; start < table.length; start++) {
      if (table[start] === BARRED) continue;
      if (accepts(values[start] ?? 0)) someDo = true;
      else someDoNot = true;
    }
    if (someDo !== someDoNot) return someDo;

    const where = (answer: boolean): Table =>
      table.map((value, start) =>
        value !== BARRED && accepts(values[start] ?? 0) === answer ? value : BARRED,
      );
    if (this.asked === this.answers.length) {
      const answer = accepts(values[this.example[variable] ?? 0] ?? 0);
      const tables = new Map(this.tables).set(variable, where(!answer));
      this.branches.push({ answers: [...this.answers, !answer], tables });
      this.answers.push(answer);
      // A branch is kept, so its price is also for memory.
      this.budget.spend(40 * tables.size + 4 * this.answers.length);
    }
    const answer = this.answers[this.asked++] ?? true;
    this.tables.set(variable, where(answer));
    return answer;
  }

  private tableIn(tables: ReadonlyMap<number, Table>, variable: number): Table {
    const table = tables.get(variable) ?? this.possible[variable] ?? [];
    this.budget.spend(20 + 10 * (table.length >> 2));
    return table;
  }
}
