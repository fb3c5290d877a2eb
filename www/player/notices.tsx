// The model's messages: over the board, and for screen readers.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CHANNELS } from "../model/jobs/jobs.ts";
import type { Notice } from "../model/play/notices.ts";
import type { PlayerModel } from "../model/play/player-model.ts";
import { Button } from "../ui/button.tsx";
import { useUniqueId } from "../ui/id.ts";
import { WithCode } from "../ui/text.tsx";

export function NoticeList({
  model,
  children,
}: {
  model: PlayerModel;
  children: ComponentChildren;
}) {
  const { notices, jobs, spoilers } = model;
  const failure = jobs.failure.value;
  return (
    <div class="notices">
      {children}
      {notices.shown.value.map((notice) => (
        <NoticeCard
          key={notice.topic}
          {...notice}
          text={spoilers.text(notice.text)}
          onDismiss={() => notices.dismiss(notice.topic)}
        />
      ))}
      {failure && (
        <NoticeCard
          text={`The background solver ${failure.how}. Your document is intact.`}
          isError
          action={{ label: "Reload", run: () => location.reload() }}
          onDismiss={() => {
            jobs.failure.value = undefined;
          }}
        />
      )}
      <Progress model={model} />
    </div>
  );
}

/** With no `onDismiss`, it stays for as long as it is rendered. */
export function NoticeCard({
  text,
  isError,
  action,
  onDismiss,
}: Omit<Notice, "topic"> & { onDismiss?(): void }) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isError) card.current?.scrollIntoView({ block: "nearest" });
  }, [isError]);
  const run = () => {
    onDismiss?.();
    action?.run();
  };
  return (
    <div ref={card} class="notice" role={isError ? "alert" : undefined}>
      <p>
        <WithCode text={text} />
      </p>
      {action && (
        <Button class="small primary" onPress={run}>
          {action.label}
        </Button>
      )}
      {onDismiss && (
        <Button class="small" onPress={onDismiss}>
          Dismiss
        </Button>
      )}
    </div>
  );
}

export function ProgressBar({
  share,
  ...label
}: {
  share: number | undefined;
  "aria-label"?: string;
  "aria-labelledby"?: string;
}) {
  // Once it has had a value, only a new element shows that there is none.
  return share === undefined ? (
    <progress key="unknown" {...label} />
  ) : (
    <progress key="known" value={share} {...label} />
  );
}

/** A search that nobody waits for keeps to the board's edge. */
function Progress({ model }: { model: PlayerModel }) {
  const id = useUniqueId();
  const busy = model.busy.value;
  const progress = busy?.jobs.progress.value;
  if (!busy || !progress) return null;
  return (
    <div class={busy.isAwaited ? "notice" : "notice unasked"} data-job={progress.channel}>
      <p>
        <span id={id}>{CHANNELS[progress.channel]}</span>
        <ProgressBar share={progress.share} aria-labelledby={id} />
      </p>
      <Button onPress={() => model.cancel()}>Cancel</Button>
    </div>
  );
}

export function Announcer({ model: { notices, spoilers } }: { model: PlayerModel }) {
  return (
    <p class="unseen announcer" aria-live="polite">
      {spoilers.text(notices.announcement.value)}
    </p>
  );
}
