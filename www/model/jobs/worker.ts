// The entry point of the page's worker.

import * as gridyard from "../../pkg/gridyard.js";
import * as search from "../../pkg/search.js";
import * as starter from "../../pkg/starter.js";
import { serve } from "./serve.ts";
import type { Bindings } from "./tasks.ts";

serve((name) => ({ starter, search, gridyard })[name] as Bindings);
