// scripts/runner-plugins.js makes these modules.

declare module "virtual:runner-frame" {
  const url: string;
  export default url;
}

/** A script and all that it imports, as one text. */
declare module "*?bundled" {
  const code: string;
  export default code;
}

declare module "virtual:python-files" {
  type Download = import("./downloads.ts").Download;
  export const pyodide: Record<string, Download>;
  /** Absent unless `npm run fetch:numpy` came before the build. */
  export const numpy: Download | undefined;
}
