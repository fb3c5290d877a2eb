import { useMemo } from "preact/hooks";

let count = 0;

/** Preact's `useId` starts afresh in each tree, and each player on a page is a tree of its own. */
export const useUniqueId = () => useMemo(() => `gridyard-${++count}`, []);
