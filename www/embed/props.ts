// What the parts of an embedded board share.

import type { Signal } from "@preact/signals";
import type { Stage } from "../player/stage.ts";
import type { Showing } from "./showing.ts";

export interface Props {
  showing: Showing;
  stage: Stage;
  /** Whether the board has been clicked, and has kept the focus since. */
  isEngaged: Signal<boolean>;
  hidesAnswers: boolean;
  address: string | undefined;
}
