// The end of a chapter, of a pack, or of the whole game.

import { useLayoutEffect, useRef } from "preact/hooks";
import { catalog, chapterAfter } from "../../model/documents/catalog.ts";
import type { Level, Pack } from "../../model/documents/levels.ts";
import { MOST_STARS } from "../../model/play/stars.ts";
import type { Tally } from "../../model/workspace/packs.ts";
import { CONFETTI_TIME, drawConfetti } from "../../player/confetti.ts";
import { contextOf } from "../../puzzles/drawing.ts";
import { drawParade } from "../../puzzles/warehouse/parade.ts";
import { counted, grouped } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { isDark, isMotionReduced } from "../../ui/media.ts";
import { Dialog } from "../panels/frames.tsx";
import type { Shell } from "../shell/shell.ts";
import { StarCount } from "./progress.tsx";
import "./finale.css";

/** Milliseconds. */
const PARADE_TIME = 1400;

export function Finale({ shell }: { shell: Shell }) {
  const { workspace, stage } = shell;
  const pack = workspace.level.value?.pack;
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!pack) shell.closeDialog();
    buttons.current?.querySelector("button")?.focus();
    stage.sound("finale");
  }, [shell, stage, pack]);
  if (!pack) return null;
  const nextChapter = chapterAfter(pack);
  const isGameOver = pack.chapter !== undefined && !nextChapter;
  const levels = isGameOver ? catalog().levels : pack.levels;
  const tally = workspace.packs.tally(levels);
  const unsolved = workspace.packs.firstUnsolved(levels);
  const imperfect = levels.find((level) => workspace.packs.resultOf(level).stars < MOST_STARS);
  const play = (label: string, level: Level | undefined) =>
    level ? [{ label, run: () => shell.playLevel(level) }] : [];
  const choices = [
    ...play(
      `Next chapter: ${nextChapter?.title}`,
      nextChapter && (workspace.packs.firstUnsolved(nextChapter.levels) ?? nextChapter.levels[0]),
    ),
    ...(unsolved ? play("Play the rest", unsolved) : play("Go for three stars", imperfect)),
    ...(nextChapter
      ? []
      : [{ label: "Make your own pack", run: () => shell.buildPack(undefined) }]),
    { label: "More levels", run: () => shell.openDialog("gallery") },
  ];
  return (
    <Dialog shell={shell} title={headlineFor(pack, isGameOver, tally)} class="sheet finale">
      <div class="content">
        <Parade />
        <div>
          <StarCount tally={tally} />
          <p>{summaryOf(pack, isGameOver, tally)}</p>
        </div>
        <div ref={buttons} class="choices">
          {choices.map(({ label, run }, index) => (
            <Button key={label} class={index === 0 ? "primary" : undefined} onPress={run}>
              {label}
            </Button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

function headlineFor({ chapter }: Pack, isGameOver: boolean, { solved, levels }: Tally): string {
  if (solved < levels) return "That was the last level";
  return isGameOver ? "The yard is clear!" : chapter ? "Chapter complete!" : "Pack complete!";
}

function summaryOf({ title, record }: Pack, isGameOver: boolean, tally: Tally): string {
  const { solved, levels, stars, mostStars } = tally;
  const share = solved < levels ? `${grouped(solved)} of` : "all";
  const won =
    solved === 1 && levels === 1 ? "the only level" : `${share} ${counted(levels, "level")}`;
  const author = record.author ? `, by ${record.author}` : "";
  const where = isGameOver ? "in Gridyard" : `of “${title}”${author}`;
  const ending = isGameOver && solved === levels ? " Thank you for playing." : "";
  const praise = stars === mostStars ? " Not a star was left behind." : "";
  return `You won ${won} ${where}.${praise}${ending}`;
}

function Parade() {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = element.current && contextOf(element.current);
    if (!context) return;
    const start = isMotionReduced.peek() ? Number.NEGATIVE_INFINITY : performance.now();
    let frame = 0;
    const draw = () => {
      const time = performance.now() - start;
      const confetti = (time - PARADE_TIME) / CONFETTI_TIME;
      drawParade(context, Math.min(time / PARADE_TIME, 1), isDark.peek());
      if (confetti > 0 && confetti < 1) drawConfetti(context, confetti, 2);
      if (confetti < 1) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, []);
  return <canvas ref={element} width={840} height={360} />;
}
