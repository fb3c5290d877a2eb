// Saving a clip: a button for each format, progress, and the file that came of it.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Film, Settings } from "../../clips/film.ts";
import { type Format, GIF, videoFormats } from "../../clips/formats.ts";
import { ProgressBar } from "../../player/notices.tsx";
import { Button } from "../../ui/button.tsx";
import { SendButton } from "../panels/send-button.tsx";
import { download } from "../shell/downloads.ts";

interface Props {
  film: Film;
  settings: Settings;
  shows: string;
  onBusy(isBusy: boolean): void;
}

const sizeInWords = ({ size }: File) =>
  size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;

export function Saving({ film, settings, shows, onBusy }: Props) {
  const [videos, setVideos] = useState<Format[]>([]);
  const [share, setShare] = useState<number>();
  const [outcome, setOutcome] = useState<{ note: string; file?: File }>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => {
    videoFormats().then(setVideos);
    return () => running.current?.abort();
  }, []);
  useEffect(() => setOutcome(undefined), [film, settings]);

  const save = async ({ label, extension, record }: Format) => {
    running.current = new AbortController();
    const { signal } = running.current;
    onBusy(true);
    setShare(0);
    setOutcome({ note: `Making the ${label}…` });
    try {
      const blob = await record({ film, settings, signal, report: setShare });
      signal.throwIfAborted();
      const file = new File([blob], `${film.fileName}.${extension}`, { type: blob.type });
      download(file.name, file);
      setOutcome({ note: `Saved ${file.name}, ${sizeInWords(file)}.`, file });
    } catch (thrown) {
      const cause = thrown instanceof Error ? thrown.message : String(thrown);
      const failure = `The ${label} could not be made (${cause}). Check your connection, or try a smaller size.`;
      setOutcome({ note: signal.aborted ? "Cancelled. Nothing was saved." : failure });
    }
    setShare(undefined);
    onBusy(false);
  };

  const counts = settings.hidesAnswers ? "Counts are left out, as answers are hidden." : "";
  return (
    <div class="saving">
      <div class="buttons">
        {[GIF, ...videos].map((format) => (
          <Button
            key={format.label}
            class={format === GIF ? "primary" : undefined}
            isEnabled={share === undefined}
            onPress={() => save(format)}
          >
            Save {format.label}
          </Button>
        ))}
      </div>
      <div class="row">
        <p class="muted" role="status">
          {outcome?.note ?? `The clip shows ${shows}. ${counts}`}
        </p>
        {share !== undefined && (
          <>
            <ProgressBar share={share} aria-label="Clip made" />
            <Button onPress={() => running.current?.abort()}>Cancel</Button>
          </>
        )}
        {outcome?.file && <SendButton data={{ files: [outcome.file] }} />}
      </div>
    </div>
  );
}
