// The program's other processes. Each is an image, and runs only while its parent waits for it.

import type { Image, Memory } from "./memory.ts";

/** Bytes, for the images of one run. */
const MOST_MEMORY = 1 << 30;

export class Forks {
  /** What ended the run inside a child. It cannot be thrown through the parent's Python. */
  thrown: unknown;
  private images = new Map<number, Image>();
  private spare: Image[] = [];
  private count = 0;

  constructor(private memory: Memory) {}

  /** Gives the child's id, or 0 if there is no room for it. */
  fork(): number {
    const used = [...this.images.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (used > MOST_MEMORY) {
      this.thrown = new RangeError("Out of memory");
      return 0;
    }
    this.images.set(++this.count, this.memory.save(this.spare.pop()));
    return this.count;
  }

  /** Calls a function in the child, and tells whether the run goes on. */
  visit(id: number, address: number, keepsChanges: boolean): boolean {
    const { memory } = this;
    const child = this.images.get(id) as Image;
    const parent = memory.save(this.spare.pop());
    try {
      memory.restore(child);
      memory.call(address);
      if (keepsChanges) this.images.set(id, memory.save(child));
    } catch (thrown) {
      this.thrown ??= thrown;
    }
    memory.restore(parent);
    this.spare.push(parent);
    return this.thrown === undefined;
  }

  drop(id: number): void {
    const image = this.images.get(id);
    if (image) this.spare.push(image);
    this.images.delete(id);
  }

  /** Keeps the two spare images that a pool needs. */
  clear(): void {
    this.spare = [...this.spare, ...this.images.values()].slice(0, 2);
    this.images.clear();
    this.count = 0;
    this.thrown = undefined;
  }
}
