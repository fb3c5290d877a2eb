# sources.ts writes this module from recording-limits.ts and paths.ts, which have the values.

DEEPEST: int
EVENTS_AFTER_ANSWER: int
FEW_TURNS: int
LONGEST_RECORDING: int
LONGEST_VALUE: int
LONG_LIST: int
RARE_RUNS: int
MOST_EVENTS: int
MOST_FIELDS: int
MOST_INNER_TURNS: int
MOST_MEMBERS: int
MOST_MEMBERS_IN_SEARCH: int
MOST_PARTS: int
MOST_PARTS_IN_A_ROW: int
MOST_PRINTS: int
MOST_TURNS: int
ROOT: str
SKIMMING_SHARE: float
TIME_AFTER_ANSWER: int
