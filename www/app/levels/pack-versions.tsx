// Every other version of the pack in the builder. Choosing one restores it, and Undo takes that back.

import { useState } from "preact/hooks";
import type { Version } from "../../model/documents/records.ts";
import type { PackBuilder } from "../../model/workspace/pack-builder.ts";
import { when } from "../../text/dates.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";

const PAGE_SIZE = 10;

export function PackVersions({ builder }: { builder: PackBuilder }) {
  const [limit, setLimit] = useState(0);
  const versions = builder.otherVersions.value;
  const describe = (version: Version) => {
    const { title, about, levels = [] } = builder.recordOf(version) ?? {};
    const parts = [when(version.stamp), counted(levels.length, "level"), title, about];
    return parts.filter(Boolean).join(" · ");
  };
  return (
    <div class="pack-versions">
      {limit > 0 && <h3>Restore a version</h3>}
      {versions.slice(0, limit).map((version) => (
        <Button key={version.id} onPress={() => builder.restore(version)}>
          <span>{describe(version)}</span>
        </Button>
      ))}
      {versions.length > limit && (
        <Button class="quiet" onPress={() => setLimit(limit + PAGE_SIZE)}>
          Show earlier versions
        </Button>
      )}
    </div>
  );
}
