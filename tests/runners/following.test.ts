// A faulty program is followed to the line. These are one file to Vitest, so that they share one Python.

import "./following/boards.ts";
import "./following/items.ts";
import "./following/counts.ts";
import "./following/walks.ts";
import "./following/causes.ts";
import "./following/searches.ts";
import "./following/positions.ts";
import "./following/crashes.ts";
import "./following/stopping.ts";
import "./following/fixes.ts";
