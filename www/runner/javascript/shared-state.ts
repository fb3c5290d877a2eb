// Whether a run has left the worker as it found it. Most do, and a new worker takes far longer to
// start than a small input takes to solve.

type Properties = [key: PropertyKey, value: unknown, get: unknown, set: unknown][];

const { deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;

/** Node's names, which each run sets afresh, are not looked into. */
const LANGUAGE =
  /^(\w*(Array|Error|Map|Set|Function)|ArrayBuffer|Atomics|BigInt|Boolean|Date|Iterator|JSON|Math|Number|Object|Promise|Reflect|RegExp|String|Symbol|URL|Text..coder|performance|crypto|Blob|Response)$/;

function propertiesOf(owner: object): Properties {
  return ownKeys(owner).map((key) => {
    const { value, get, set } = getOwnPropertyDescriptor(owner, key) ?? {};
    return [key, value, get, set];
  });
}

export class SharedState {
  private owners: [object, Properties, keys: Set<PropertyKey>, isOpen: boolean][];

  /** `others` are more things that all runs share. */
  constructor(others: object[]) {
    const names = ownKeys(globalThis).filter((name) => LANGUAGE.test(String(name)));
    const iterators = [[].values(), new Map().values(), new Set().values(), (function* () {})()];
    const roots = [...names.map((name) => Reflect.get(globalThis, name)), ...others];
    const owners = new Set<object>([...roots, ...iterators].filter((it) => Object(it) === it));
    for (const owner of owners) {
      const prototype = getOwnPropertyDescriptor(owner, "prototype")?.value;
      for (const next of [prototype, getPrototypeOf(owner)]) if (next) owners.add(next);
    }
    this.owners = [...owners, globalThis].map((owner) => [
      owner,
      propertiesOf(owner),
      new Set(ownKeys(owner)),
      isExtensible(owner),
    ]);
  }

  /** Removes the globals and the methods that the run added. Says whether that was all that it changed. */
  restore(): boolean {
    try {
      return this.owners.every(([owner, before, keys, isOpen]) => {
        for (const key of ownKeys(owner)) if (!keys.has(key)) deleteProperty(owner, key);
        const [after, isSame] = [propertiesOf(owner), Object.is];
        const isIntact = (old: unknown[], at: number) =>
          old.every((it, n) => isSame(it, after[at]?.[n]));
        return (
          isExtensible(owner) === isOpen && after.length === before.length && before.every(isIntact)
        );
      });
    } catch {
      // It has broken the very methods that are used here.
      return false;
    }
  }
}
