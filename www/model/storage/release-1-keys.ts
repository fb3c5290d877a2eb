// Where release 1 kept things in `localStorage`.

import type { KeyValues } from "./key-values.ts";

export const DOCUMENTS = "doc.";
export const BESTS = "best.";

export const release1Keys = (local: KeyValues) =>
  [DOCUMENTS, BESTS].flatMap((folder) => local.keysStarting(folder));
