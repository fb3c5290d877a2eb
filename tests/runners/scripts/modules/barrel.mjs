export * from "./counter.mjs";
export * as counter from "./counter.mjs";
export { bump as increase } from "./counter.mjs";
