# sources.ts writes this module from recording-limits.ts and paths.ts, which have the values.

CALLS_READ: int
DEEPEST: int
LARGE_GRID: int
LONGEST_RECORDING: int
LONGEST_VALUE: int
MOST_CELLS: int
MOST_CHANGES: int
MOST_EVENTS: int
MOST_FIELDS: int
MOST_TURNS: int
ROOT: str
SHORTEST_FLAT: int
SHORTEST_ROW: int
