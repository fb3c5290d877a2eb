"""Records only some turns of a long search. javascript/focus.ts does the same.

protocol.ts describes a focus.
"""

import builtins
import sys
from collections import ChainMap
from collections.abc import Mapping
from functools import reduce

from .budget import Focus, Observation
from .instrument import Site
from .limits import MOST_MEMBERS_IN_SEARCH
from .recorder import Recorder

# Takes a site and maybe a value, and gives the value back. No Python function is as quick.
IDLE = dict[object, object]().get


class FocusedRecorder(Recorder):
    def __init__(self, sites: list[Site], observation: Observation, focus: Focus) -> None:
        super().__init__(sites, observation)
        self.values.most_members = MOST_MEMBERS_IN_SEARCH
        self.focus, self.wanted = focus, set(focus["turns"])
        self.count = 0
        # For each turn of the search that has begun and not ended: its number, and `unrecorded`.
        self.open_turns: list[tuple[int, float]] = []
        self.is_asleep = False
        self.passes: list[tuple[int, str, int]] = []
        self.held: dict[tuple[int, ...], int] = {}

    def hooks(self) -> dict[str, object]:
        return super().hooks() | {"hand": self.hand}

    def install(self) -> None:
        super().install()
        own = {"__begin_turn__": self.begin_turn, "__end_turn__": self.end_turn}
        vars(builtins).update(own, __hold__=self.hold)

    def set_asleep(self, is_asleep: bool) -> None:
        if is_asleep == self.is_asleep:
            return
        if is_asleep and self.running and self.unrecorded == 0:
            self.note("skip", self.running.site, self.running)
        self.is_asleep = is_asleep
        hooks = self.hooks().items()
        vars(builtins).update({f"__{name}__": IDLE if is_asleep else it for name, it in hooks})

    def begin_turn(self) -> None:
        self.count += 1
        self.open_turns.append((self.count, self.unrecorded))
        self.stop_if_spent()
        self.set_asleep(self.count not in self.wanted)
        if self.is_asleep:
            return
        self.unrecorded, self.is_loop_skipped = 0, False
        self.budget.note_new_line(self.values.size)
        # The line that a new call was made from has not been seen.
        if (frame := sys._getframe(1)) not in self.call_by_frame:
            self.calls[self.call_in(frame, self.focus["site"]).index] = (-1, -1)

    def end_turn(self) -> None:
        number, unrecorded = self.open_turns.pop()
        self.set_asleep(not self.open_turns or self.open_turns[-1][0] not in self.wanted)
        self.unrecorded = unrecorded
        self.wanted.discard(number)
        if self.focus["turns"] and not self.wanted:
            self.stop()

    def hold(self) -> None:
        frame = sys._getframe(1)
        variables: object = ChainMap(frame.f_locals, frame.f_globals)
        try:
            held = [reduce(field_of, path, variables) for path in self.focus["paths"]]
        except LookupError, AttributeError, TypeError:
            return
        self.values.begin_look()
        self.held.setdefault(tuple(map(self.values.read, held)), self.open_turns[-1][0])

    def hand(self, role: str, value: object) -> object:
        is_data = role != "product" or isinstance(value, int | float)
        if is_data and self.events and not self.unrecorded:
            self.unrecorded += 1
            self.values.begin_look()
            self.passes.append((len(self.events) - 1, role, self.values.read(value)))
            self.unrecorded -= 1
        return value

    def finish(self) -> dict[str, object]:
        held = [(number, *places) for places, number in self.held.items()]
        return super().finish() | {"passes": self.passes, "held": held}


def field_of(value: object, key: str) -> object:
    if isinstance(value, Mapping):
        return value[key]
    if isinstance(value, list | tuple) and key.isdigit():
        return value[int(key)]
    return getattr(value, key)
