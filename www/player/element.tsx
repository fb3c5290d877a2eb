// `<gridyard-player text="…" part="2">`: a board of its own, which stores nothing.

import { render } from "preact";
import { DocumentHistory } from "../model/documents/history.ts";
import { FIRST_SPOT } from "../model/documents/records.ts";
import { type Platform, PlayerModel } from "../model/play/player-model.ts";
import { Player } from "./player.tsx";
import { Stage } from "./stage.ts";

export function definePlayerElement(platform: Platform): void {
  class PlayerElement extends HTMLElement {
    static observedAttributes = ["text", "part"];
    private stage: Stage | undefined;

    connectedCallback(): void {
      this.stage = new Stage(new PlayerModel(this.readAttributes(), platform));
      render(<Player stage={this.stage} />, this);
    }

    attributeChangedCallback(): void {
      this.stage?.model.session.open(this.readAttributes());
    }

    disconnectedCallback(): void {
      render(null, this);
      this.stage?.close();
      this.stage?.model.close();
      this.stage = undefined;
    }

    private readAttributes(): DocumentHistory {
      const spot = { ...FIRST_SPOT, part: this.getAttribute("part") === "2" ? 2 : 1 };
      return DocumentHistory.create({
        cause: "opened",
        text: this.getAttribute("text") ?? "",
        spot,
      });
    }
  }
  customElements.define("gridyard-player", PlayerElement);
}
