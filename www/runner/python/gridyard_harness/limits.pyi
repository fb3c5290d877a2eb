# sources.ts writes this module from recording-limits.ts and paths.ts, which have the values.

CALLS_READ: int
DEEPEST: int
LONGEST_RECORDING: int
LONGEST_VALUE: int
LONG_LIST: int
RARE_RUNS: int
MOST_EVENTS: int
MOST_FIELDS: int
MOST_INNER_TURNS: int
MOST_MEMBERS: int
MOST_PARTS: int
MOST_PRINTS: int
MOST_TURNS: int
ROOT: str
