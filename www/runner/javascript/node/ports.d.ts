// The ports of Node's modules have Node's types. A last slash names the package, not the built-in.

declare module "assert/" {
  export { default } from "node:assert";
}

declare module "assert/build/internal/util/comparisons.js" {
  export function isDeepStrictEqual(first: unknown, second: unknown): boolean;
}

declare module "process/" {
  export { default } from "node:process";
}

declare module "string_decoder/" {
  export { StringDecoder } from "node:string_decoder";
}

declare module "util/" {
  export { default, promisify } from "node:util";
}
