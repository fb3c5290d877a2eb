// Telling what the sandbox lacks from what the program gets wrong.

export class SandboxLacks extends Error {
  constructor(
    readonly kind: "module" | "feature",
    readonly what: string,
  ) {
    super(kind === "module" ? `Cannot find module '${what}'` : `${what} is not available here`);
  }
}

let endRun: (gap: SandboxLacks) => never;

export function onGap(end: typeof endRun): void {
  endRun = end;
}

/** Ends the run. A mere error could be caught, and the program would go on to a false answer. */
export const lack = (feature: string): never => endRun(new SandboxLacks("feature", feature));

/** Names that are looked up only to see whether they are there. */
const PROBED = /^(then|toJSON|inspect|href|_.*)$/;

/** A function or an object that may be imported and passed around. Any use of it ends the run. */
export function lacking(name: string): object {
  const use = () => lack(name);
  // Not an arrow function, so that `new` and `extends` get as far as the traps.
  function absent() {}
  return new Proxy(absent, {
    get: (_, key) =>
      /^(prototype|then|__esModule)$/.test(String(key)) ? Reflect.get(absent, key) : use(),
    ...{ apply: use, construct: use, set: use, has: use, ownKeys: use },
  });
}

/** For an object whose other members, in the real thing, are all functions or objects. */
export function standIn<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key, self) {
      // An `import` then takes it as it is, and not a copy of the members that it has.
      if (key === "__esModule") return true;
      if (key === "default") return self;
      const isKnown = key in target || typeof key !== "string" || PROBED.test(key);
      return isKnown ? Reflect.get(target, key) : lacking(`${name}.${key}`);
    },
  });
}
