// The entry point of the component's worker, which debugs nothing.

import { serve } from "../model/jobs/serve.ts";
import { TASKS } from "../model/jobs/tasks.ts";

serve(TASKS);
