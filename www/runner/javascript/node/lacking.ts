// Telling what the sandbox lacks from what the program gets wrong.

export class SandboxLacks extends Error {
  constructor(
    readonly kind: "module" | "feature",
    readonly what: string,
  ) {
    super(kind === "module" ? `Cannot find module '${what}'` : `${what} is not available here`);
  }
}

/** Names that are looked up only to see whether they are there. */
const PROBED = /^(then|default|toJSON|inspect|_.*)$/;

/** Calling a member that the stand-in does not have throws `SandboxLacks`, not a `TypeError`. */
export function standIn<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key !== "string" || PROBED.test(key))
        return Reflect.get(target, key);
      // Not an arrow function, so that `new` fails in the same way.
      return function lacking() {
        throw new SandboxLacks("feature", `${name}.${key}`);
      };
    },
  });
}
