// A grid of equal cells of which only those near the screen exist, so that it can hold thousands.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** CSS pixels. */
const GAP = 10;
/** Beyond each edge of the screen, so that scrolling and Tab always find a cell ready. */
const MARGIN = 500;

interface Props<T> {
  items: readonly T[];
  /** CSS pixels. With no `leastWidth`, there is one column. */
  cell: { leastWidth?: number; height: number };
  /** The index of an item to start in view of. */
  startAt?: number;
  children(item: T, index: number): ComponentChildren;
}

export function Windowed<T>({ items, cell, startAt = 0, children }: Props<T>) {
  const element = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ columns: 0, firstRow: 0, endRow: 0 });
  const pitch = cell.height + GAP;
  useLayoutEffect(() => {
    const grid = element.current;
    if (!grid) return;
    const measure = () => {
      const { top, width } = grid.getBoundingClientRect();
      const next = {
        columns: Math.max(Math.floor((width + GAP) / ((cell.leastWidth ?? width) + GAP)), 1),
        firstRow: Math.max(Math.floor((-top - MARGIN) / pitch), 0),
        endRow: Math.max(Math.ceil((innerHeight - top + MARGIN) / pitch), 0),
      };
      setView((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    };
    // It reports at once, and also when a dialog opens and so gives the grid its width.
    const observer = new ResizeObserver(measure);
    observer.observe(grid);
    addEventListener("scroll", measure, { capture: true, passive: true });
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("scroll", measure, { capture: true });
      removeEventListener("resize", measure);
    };
  }, [cell.leastWidth, pitch]);

  const { columns, firstRow, endRow } = view;
  const isMeasured = columns > 0;
  useLayoutEffect(() => {
    const [grid, scroller] = [element.current, element.current?.closest(".content")];
    if (!isMeasured || !grid || !scroller) return;
    const bottom = grid.getBoundingClientRect().top + (Math.floor(startAt / columns) + 1) * pitch;
    const beyond = bottom - scroller.getBoundingClientRect().bottom;
    if (startAt >= columns && beyond > 0) scroller.scrollBy(0, beyond + pitch / 2);
  }, [isMeasured]);

  const start = firstRow * columns;
  const style = {
    display: "grid",
    gridTemplateColumns: `repeat(${columns || 1}, minmax(0, 1fr))`,
    gridAutoRows: `${cell.height}px`,
    gap: `${GAP}px`,
    height: `${isMeasured ? Math.ceil(items.length / columns) * pitch : 0}px`,
    paddingTop: `${start < items.length ? firstRow * pitch : 0}px`,
    overflowAnchor: "none",
  };
  return (
    <div ref={element} style={style}>
      {items.slice(start, endRow * columns).map((item, index) => children(item, start + index))}
    </div>
  );
}
