import { GONE } from "../room/game/effects";
import { at } from "../room/game/game";
import type { Command, Event } from "../rules/Command";
import { ROOM, type Rule, type State, type Test, WON } from "../rules/Rule";
import { shownBy } from "../rules/Rulebook";
import { step } from "../rules/step";
import type { Budget } from "./Budget";
import type { Model } from "./model/Model";
import { admits } from "./model/Operator";
import { ANYWHERE, type Move } from "./moves/Move";
import { type Board, play } from "./moves/play";
import { waysFrom } from "./search/rooms";
import type { Step } from "./Step";

/** Makes moves by the rules themselves, walking to the room of each. */
export class Replay implements Board {
  /** The moves that could be made, and the walks between them. */
  readonly steps: Step[] = [];
  private commands: Command[] = [];
  private events: Event[] = [];

  constructor(
    private readonly model: Model,
    public state: State,
    private readonly budget: Budget,
  ) {}

  get isWon(): boolean {
    return this.state[WON] === 1;
  }

  /** Returns false, having done nothing, if the move cannot be made or would change nothing. */
  make(move: Move): boolean {
    const [before, count] = [this.state, this.steps.length];
    const isMade = this.walkTo(move.room) && this.makeHere(move);
    if (!isMade) [this.state, this.steps.length] = [before, count];
    return isMade;
  }

  makeAll(moves: readonly Move[]): this {
    for (const move of moves) this.make(move);
    return this;
  }

  walkTo(room: number): boolean {
    const here = this.state[ROOM] ?? 0;
    if (room === ANYWHERE || room === here) return true;
    this.budget.spend(20 * this.model.walks.length);
    const ways = waysFrom(
      here,
      this.model.walks.filter(({ touches }) => admits(touches, this.state)),
    );
    const walks: Move[] = [];
    for (let way = ways.get(room); way; way = ways.get(way.from)) walks.unshift(way.walk.move);
    return ways.has(room) && walks.every((walk) => this.makeHere(walk));
  }

  run(command: Command): readonly Event[] {
    this.budget.spend(200 + (this.state.length >> 6));
    const { state, events } = step(this.model.book, this.state, command);
    this.state = state;
    this.commands.push(command);
    this.events.push(...events);
    return events;
  }

  holds({ variable, accepts }: Test): boolean {
    return accepts(this.state[variable] ?? 0);
  }

  raise(variable: number): void {
    this.state = this.state.with(variable, 1);
  }

  private makeHere(move: Move): boolean {
    const before = this.state;
    [this.commands, this.events] = [[], []];
    const aside = this.isWon ? [] : play(this.model, this, move);
    if (this.state !== before) this.steps.push(this.describe(move, before, aside));
    return this.state !== before;
  }

  private describe({ spot }: Move, before: State, aside: readonly number[]): Step {
    const { commands, events, state } = this;
    const { book } = this.model;
    const rules = events.flatMap((event) => (event.is === "act" ? event.rule : []));
    const own = rules.filter(({ trigger }) => trigger !== "change");
    const drops = own.filter(({ trigger }) => trigger === "drop");
    const main = drops.length > 0 ? drops : own.sort((a, b) => (a.thing ?? 0) - (b.thing ?? 0));
    const first: Rule | undefined = main[0];
    const moved = [
      ...new Set(events.flatMap((event) => (event.is === "place" ? event.thing : []))),
    ];
    const isThere = (when: State, thing: number): boolean => book.placeOf(when, thing) !== GONE;
    const written = new Set(
      rules.flatMap(({ changes }) => changes.map(({ variable }) => variable)),
    );
    const { room, line } = first ?? at(book.game.things, at(aside, 0));
    return {
      commands,
      aside,
      kind: first === undefined ? "move" : KINDS[first.trigger],
      parts: (first === undefined ? aside.map((thing) => ({ thing, target: null })) : main).map(
        ({ thing, target }) => ({ thing: thing ?? 0, target }),
      ),
      room: before[ROOM] ?? 0,
      point:
        spot !== null && spot.under.length > 1 && commands[0]?.do === "press" ? spot.point : null,
      source: { room, line },
      rules: rules.map(({ id }) => id),
      messages: [
        ...own.filter((rule) => !main.includes(rule)),
        ...main,
        ...rules.filter((rule) => !own.includes(rule)),
      ]
        .filter(({ trigger }) => trigger !== "take")
        .map(({ message }) => message),
      shown: [...new Set(rules.flatMap((rule) => shownBy(book, rule)))],
      gone: moved.filter((thing) => isThere(before, thing) && !isThere(state, thing)),
      set: [...written].flatMap((variable) => {
        const [data, value = 0] = [book.variables.dataOf(variable), state[variable]];
        return data === undefined || value === before[variable]
          ? []
          : { name: data.name, value: at(data.values, value) };
      }),
      destination: state[ROOM] === before[ROOM] ? null : (state[ROOM] ?? 0),
    };
  }
}

const KINDS = {
  click: "click",
  change: "click",
  solve: "use",
  say: "say",
  back: "back",
  take: "take",
  drop: "drop",
} as const;
