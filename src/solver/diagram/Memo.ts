export const UNKNOWN = -1;

/** Numbers by three whole numbers, of which the first is not 0. A Map would take five times the memory. */
export class Memo {
  private keys: Int32Array = new Int32Array(3 * 1024);
  private values: Float64Array = new Float64Array(1024);
  private count: number = 0;

  get(a: number, b: number, c: number): number {
    const slot = this.slotOf(a, b, c);
    return this.keys[3 * slot] === 0 ? UNKNOWN : (this.values[slot] ?? UNKNOWN);
  }

  /** Returns the value. */
  set(a: number, b: number, c: number, value: number): number {
    if (2 * this.count > this.values.length) this.grow();
    const slot = this.slotOf(a, b, c);
    this.keys[3 * slot] = a;
    this.keys[3 * slot + 1] = b;
    this.keys[3 * slot + 2] = c;
    this.count++;
    return (this.values[slot] = value);
  }

  private slotOf(a: number, b: number, c: number): number {
    const { keys } = this;
    const mask = this.values.length - 1;
    const hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const first = keys[3 * slot];
      if (first === 0 || (first === a && keys[3 * slot + 1] === b && keys[3 * slot + 2] === c))
        return slot;
    }
  }

  private grow(): void {
    const { keys, values } = this;
    this.keys = new Int32Array(4 * keys.length);
    this.values = new Float64Array(4 * values.length);
    this.count = 0;
    for (let slot = 0; slot < values.length; slot++) {
      const first = keys[3 * slot] ?? 0;
      if (first !== 0)
        this.set(first, keys[3 * slot + 1] ?? 0, keys[3 * slot + 2] ?? 0, values[slot] ?? 0);
    }
  }
}
