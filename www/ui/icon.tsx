const PATHS = {
  start: "M6 5v14M18 6l-8 6 8 6z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  forward: "M9 5l7 7-7 7",
  end: "M18 5v14M6 6l8 6-8 6z",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 000 10h4",
  restart: "M4 4v5h5M4.6 9A8 8 0 114 13",
  restore: "M9 5H5v16h14V5h-4M9 3h6v4H9zM12 11v6M9 14l3 3 3-3",
  hint: "M10 21h4M9 17v-2a6 6 0 116 0v2z",
  solve: "M6 21V4h13l-3 4 3 5H6",
  gallery: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  debug:
    "M7 11a5 5 0 0110 0v4a5 5 0 01-10 0zM12 12v8M3 13h4M17 13h4M4 20l3-2M20 20l-3-2M6 4l3 3M18 4l-3 3",
  share: "M12 15V4M8 7l4-4 4 4M5 12v8h14v-8",
  away: "M7 17L17 7M9 7h8v8",
  help: "M8 8.5a4 4 0 116 3.4c-1.3.8-2 1.4-2 3.1M12 19.5v.1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  done: "M5 13l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M12 6a6 6 0 100 12 6 6 0 000-12M12 2v4M12 18v4M2 12h4M18 12h4M12 12v.1",
  history: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  select: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2",
  mirror: "M12 3v18M8 7v10H3zM16 7v10h5z",
  flip: "M3 12h18M7 8h10V3zM7 16h10v5z",
  unused: "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6.5a8 8 0 010 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
};

export type IconName = keyof typeof PATHS;

const FILLED: IconName[] = ["play", "pause"];

export function Icon({ name }: { name: IconName }) {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24">
      <path d={PATHS[name]} fill={FILLED.includes(name) ? "currentColor" : "none"} />
    </svg>
  );
}
