"""When a recording has had enough. javascript/budget.ts does the same."""

from time import monotonic
from typing import Required, TypedDict

from .limits import (
    EVENTS_AFTER_ANSWER,
    FEW_TURNS,
    LONGEST_RECORDING,
    LONGEST_VALUE,
    MOST_EVENTS,
    MOST_PARTS,
    MOST_PARTS_IN_A_ROW,
    MOST_TURNS,
    RARE_RUNS,
    SKIMMING_SHARE,
    TIME_AFTER_ANSWER,
)


class Focus(TypedDict):
    site: int
    turns: list[int]
    at: int
    paths: list[list[str]]
    timeLimit: float


Observation = TypedDict(
    "Observation",
    {
        "kind": Required[str],
        "from": int,
        "to": int,
        "share": float,
        "lastWords": str,
        "focus": Focus,
    },
    total=False,
)


class Budget:
    def __init__(self, observation: Observation) -> None:
        share, focus = observation.get("share", 1), observation.get("focus")
        self.most_turns = MOST_TURNS
        # Since a new line last ran: the turns at each site, and how many parts there were then.
        self.turns: dict[int, int] = {}
        self.parts_before = 0
        self.most_parts_in_a_row = share * MOST_PARTS_IN_A_ROW
        # Whether a limit came before the answer.
        self.has_run_out = False
        time_limit = focus["timeLimit"] if focus else share * LONGEST_RECORDING
        self.deadline = monotonic() + time_limit / 1000
        self.last_event: float = observation.get("to", share * MOST_EVENTS)
        self.most_parts: float = max(share, 1) * MOST_PARTS
        self.may_skim = observation["kind"] == "variables" and not focus
        self.last_words = observation.get("lastWords")
        # The end of what the program has printed.
        self.printed = ""

    def note_new_line(self, parts: int) -> None:
        self.turns.clear()
        self.parts_before = parts

    def take_turn(self, site: int, parts: int) -> bool:
        """Counts a turn of a loop or a function, if there is room for it."""
        turns = self.turns.get(site, 0)
        if turns >= self.most_turns or self.is_heavy(parts):
            return False
        self.turns[site] = turns + 1
        return True

    def is_rare(self, runs: int, parts: int) -> bool:
        """Whether a statement that has run this often is recorded even in a turn that is not."""
        return runs <= FEW_TURNS or not (
            runs > RARE_RUNS or self.has_run_out or self.is_heavy(parts)
        )

    def is_heavy(self, parts: int) -> bool:
        return parts > self.parts_before + self.most_parts_in_a_row

    def note_print(self, text: str, events: int) -> None:
        self.printed = self.printed[-LONGEST_VALUE:] + text
        if self.last_words and self.last_words in self.printed:
            self.last_words, self.may_skim = None, False
            self.last_event = events + EVENTS_AFTER_ANSWER
            self.deadline = monotonic() + TIME_AFTER_ANSWER / 1000

    def is_spent(self, events: int, parts: int) -> bool:
        if events <= self.last_event and parts <= self.most_parts and monotonic() <= self.deadline:
            return False
        if not self.may_skim:
            return True
        self.may_skim, self.has_run_out = False, True
        self.most_turns = FEW_TURNS
        self.last_event = events + SKIMMING_SHARE * MOST_EVENTS
        self.most_parts = parts + SKIMMING_SHARE * MOST_PARTS
        self.deadline = monotonic() + SKIMMING_SHARE * LONGEST_RECORDING / 1000
        return False
