// Small programs with the habits of real ones, and the truth about each. The page and the command
// line are both held to it.

/** Each has its puzzle, its part, and one of the verdicts below. */
export const PROGRAMS = {
  "counts_aloud.py": ["sand", 1, "wrong"],
  "deep_cache.py": ["guard", 1, "right"],
  "edge_as_wall.cjs": ["sand", 1, "endless"],
  "element_initials.py": ["elevator", 1, "wrong"],
  "exported_function.ts": ["guard", 1, "right"],
  "global_location.cjs": ["guard", 1, "right"],
  "keys_collide.py": ["guard", 1, "wrong"],
  "lists_cells.pl": ["guard", 2, "untestable"],
  "namespace.ts": ["guard", 1, "right"],
  "negative_zero.cjs": ["guard", 1, "wrong"],
  "no_last_newline.py": ["guard", 2, "right"],
  "one_turn.ts": ["guard", 1, "wrong"],
  "opens_for_update.py": ["guard", 1, "right"],
  "pool_apply_async.py": ["guard", 2, "right"],
  "pool_global.py": ["guard", 2, "wrong"],
  "process_map.py": ["guard", 2, "right"],
  "progress_counter.py": ["guard", 2, "wrong"],
  "rich_style.py": ["guard", 1, "right"],
  "running_count.py": ["guard", 2, "right"],
  "step_cap.py": ["guard", 2, "wrong"],
  "typed_in_building.py": ["elevator", 1, "untestable"],
  "word_argument.py": ["guard", 2, "right"],
  "worker_thread.py": ["guard", 2, "right"],
};

/**
 * Wrong programs, each with its puzzle, its part, the known mistakes that are named, and the most
 * characters that its failing input may keep. Only the command line is held to these.
 */
export const FAULTS = {
  "axes_swapped.py": ["warehouse", 2, ["axes-swapped"], 33],
  "first_line_of_moves.py": ["warehouse", 1, ["first-line-only"], 35],
  "late_crash.py": ["warehouse", 1, [], 1_050],
  "lists_obstacles.py": ["guard", 2, ["obstacle-on-start"], 30],
  "lists_prices.py": ["garden", 1, [], 12],
  "lists_scores.py": ["warehouse", 1, ["scored-from-one"], 23],
  "one_turn.ts": ["guard", 1, ["one-turn"], 20],
  "start_tried.py": ["guard", 2, ["obstacle-on-start"], 30],
};

export const HELPERS = ["patrol.py", "guard.ts"];
export const ARGUMENTS = { "word_argument.py": ["real"] };
/** No other may be said to need other line endings. */
export const NEEDS_LINE_ENDINGS = "no_last_newline.py";
