// The entry point of the component's worker.

import { serve } from "../model/jobs/serve.ts";
import * as gridyard from "../pkg/gridyard.js";

serve(() => gridyard);
