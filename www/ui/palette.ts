// The colours of theme.css, for what has a theme of its own: a clip, or an embedded board.

const LIGHT = {
  page: "#efeadf",
  panel: "#fffdf8",
  sunken: "#f3efe6",
  line: "#ddd5c5",
  ink: "#23272e",
  muted: "#5d6069",
  accent: "#ffc21a",
  focus: "#1560d4",
  danger: "#b3261e",
  good: "#1c7a45",
};

type Palette = typeof LIGHT;

const DARK: Palette = {
  ...LIGHT,
  page: "#12151a",
  panel: "#1c2027",
  sunken: "#14171c",
  line: "#333a45",
  ink: "#e9ecf1",
  muted: "#a4acb9",
  focus: "#7db4ff",
  danger: "#ff9d94",
  good: "#6fdc9c",
};

export const paletteOf = (isDark: boolean) => (isDark ? DARK : LIGHT);
