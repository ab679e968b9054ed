/** Things by their keys. A thing may have several keys, and a key several things. "" is no key. */
export class Lookup<Thing> {
  private readonly things = new Map<string, Thing[]>();

  constructor(things: readonly Thing[], keysOf: (thing: Thing) => readonly string[]) {
    for (const thing of things) {
      for (const key of new Set(keysOf(thing))) {
        const others = this.things.get(key);
        if (others !== undefined) others.push(thing);
        else if (key !== "") this.things.set(key, [thing]);
      }
    }
  }

  get(key: string): readonly Thing[] {
    return this.things.get(key) ?? [];
  }
}
