// A pack as one link or one file.

import { useMemo, useState } from "preact/hooks";
import type { Pack } from "../../model/documents/levels.ts";
import { textToSend } from "../../model/workspace/pack-builder.ts";
import type { ParChecks } from "../../model/workspace/par-checks.ts";
import { fragmentForPack } from "../../model/workspace/sharing.ts";
import { counted, fileNameOf } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { SendButton } from "../panels/send-button.tsx";
import { copy } from "../shell/clipboard.ts";
import { downloadText } from "../shell/downloads.ts";
import { PackWarning } from "./par-check.tsx";

const TOO_LONG =
  "This pack is too long for a link. Send the file, which Open file reads back. It holds";

/** With `checks`, it warns of levels that are nothing to play. */
export function SendPack({ pack, checks }: { pack: Pack; checks: ParChecks | undefined }) {
  const text = useMemo(() => textToSend(pack), [pack]);
  const fragment = useMemo(() => fragmentForPack(text), [text]);
  const link = fragment && location.origin + location.pathname + fragment;
  const [copied, setCopied] = useState<{ link: string; note: string }>();
  const copyLink = async (link: string) =>
    setCopied({ link, note: (await copy(link)) ? "Copied. " : "Copy the link from the box. " });
  const contents = pack.problems.length > 0 ? "the levels that could be read" : "the whole pack";
  const facts = link
    ? `The link, of ${counted(link.length, "character")}, and the file each hold`
    : TOO_LONG;
  const fileName = fileNameOf(pack.title, "pack");
  return (
    <div class="send-pack">
      {checks && <PackWarning checks={checks} levels={pack.levels} />}
      <div class="buttons">
        {link && (
          <>
            <input
              type="text"
              readOnly
              aria-label="Link"
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <Button class="primary" onPress={() => copyLink(link)}>
              Copy
            </Button>
            <SendButton data={{ title: pack.title, url: link }} />
          </>
        )}
        <Button onPress={() => downloadText(fileName, text)}>Download file</Button>
      </div>
      <p class="muted" role="status">
        {copied?.link === link && copied?.note}
        {facts} {contents}, with no solutions and none of your results.
      </p>
    </div>
  );
}
