// Tells other tabs when a pack has changed, so that an editor or a builder there shows it at once.

import { computed } from "@preact/signals";
import { watch } from "../../model/play/watch.ts";
import type { Workspace } from "../../model/workspace/workspace.ts";

export function exchangePackNews({ packs, store }: Workspace): void {
  const channel = new BroadcastChannel("gridyard packs");
  channel.onmessage = () => store.refresh();
  const stamps = computed(() => packs.listings.value.map(({ visit }) => visit.stamp).join());
  watch(stamps, (_, before) => {
    if (before !== undefined) void store.outbox.send().then(() => channel.postMessage("changed"));
  });
}
