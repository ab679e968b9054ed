import { append } from "../../room/game/append";
import { at } from "../../room/game/game";
import type { Budget } from "../Budget";
import { BARRED, type Table } from "../model/Operator";

/** What a move does at one level. */
export interface Stage {
  readonly level: number;
  readonly table: Table;
}

/** For each value, those that it leads to. */
type Leads = readonly (readonly number[])[];

/** A move from some level down. */
export interface Link {
  readonly id: number;
  readonly level: number;
  readonly leads: Leads;
  readonly next: Link | null;
  /** If there are any, it makes any one of these instead. */
  readonly options: readonly Link[] | null;
}

/** Moves that end alike share their links, and so the work of following them. */
export class Links {
  private readonly known = new Map<string, Link>();
  private readonly tables = new Map<string, Leads>();
  private readonly ids = new Map<Leads, number>();

  constructor(
    private readonly direction: "forwards" | "backwards",
    private readonly budget: Budget,
  ) {}

  /** `stages` are in order of level. */
  of(stages: readonly Stage[]): Link | null {
    return stages.reduceRight(
      (next: Link | null, { level, table }) => this.link(level, this.leadsOf(table), next),
      null,
    );
  }

  /** The same moves, with those that begin alike as one, such as the cases that when: lines make of a move. */
  merge(links: readonly Link[]): Link[] {
    this.budget.spend(20 * links.length);
    const alike = new Map<string, Link[]>();
    for (const link of new Set(links))
      append(alike, `${link.level} ${this.ids.get(link.leads)} ${link.next === null}`, link);
    return [...alike.values()].map((group) => {
      const first = at(group, 0);
      if (group.length === 1) return first;
      return this.link(
        first.level,
        first.leads,
        this.anyOf(this.merge(group.flatMap(({ next }) => next ?? []))),
      );
    });
  }

  private anyOf(options: readonly Link[]): Link {
    if (options.length === 1) return at(options, 0);
    const level = options.reduce((top, option) => Math.min(top, option.level), Infinity);
    return this.intern(options.map(({ id }) => id).join(), {
      level,
      leads: [],
      next: null,
      options,
    });
  }

  private link(level: number, leads: Leads, next: Link | null): Link {
    return this.intern(`${level} ${next?.id} ${this.ids.get(leads)}`, {
      level,
      leads,
      next,
      options: null,
    });
  }

  private intern(key: string, { level, leads, next, options }: Omit<Link, "id">): Link {
    const link = this.known.get(key) ?? { id: this.known.size + 1, level, leads, next, options };
    this.known.set(key, link);
    return link;
  }

  private leadsOf(table: Table): Leads {
    this.budget.spend(20 + table.length);
    const key = table.join();
    const known = this.tables.get(key);
    if (known !== undefined) return known;
    const leads = table.map((): number[] => []);
    table.forEach((to, from) => {
      if (to === BARRED) return;
      if (this.direction === "forwards") leads[from]?.push(to);
      else leads[to]?.push(from);
    });
    this.tables.set(key, leads);
    this.ids.set(leads, this.ids.size);
    return leads;
  }
}
