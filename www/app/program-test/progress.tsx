// What a test is doing, and for how long the present run has gone on.

import { useEffect, useState } from "preact/hooks";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { ProgressBar } from "../../player/notices.tsx";
import { counted } from "../../text/words.ts";

/** Seconds after which a run says what its limit is. */
const LONG = 3;

export function Progress({ test, filter }: { test: ProgramTest; filter(text: string): string }) {
  const [progress, news] = [test.progress.value, test.news.value];
  const seconds = useSecondsSince(progress?.startedAt);
  const limit = progress?.timeLimit ?? Infinity;
  const allowance = limit === Infinity ? "all the time that it needs" : `${limit / 1000} s`;
  return (
    <>
      <p class={news ? "title" : "unseen"} role="status">
        {news}
      </p>
      {progress && (
        <div class="working">
          {progress.passed ? <p>So far: right on {counted(progress.passed, "input")}.</p> : null}
          <p>
            {progress.what}… {seconds > 0 && <span class="muted">{asClock(seconds)}</span>}
          </p>
          <ProgressBar share={progress.share} aria-label="Progress" />
          {progress.lastLine && <code class="last-line">{filter(progress.lastLine)}</code>}
          {seconds >= LONG && (
            <p class="muted">It gets {allowance}. Stop keeps what is known so far.</p>
          )}
        </div>
      )}
    </>
  );
}

function useSecondsSince(start: number | undefined): number {
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (start === undefined) return;
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, [start]);
  return start === undefined ? 0 : Math.max(0, Math.floor((now - start) / 1000));
}

const asClock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
