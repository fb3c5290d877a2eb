// The entry point of the page's worker.

import { DEBUG_TASKS } from "./debug-tasks.ts";
import { serve } from "./serve.ts";
import { TASKS } from "./tasks.ts";

serve({ ...TASKS, ...DEBUG_TASKS });
