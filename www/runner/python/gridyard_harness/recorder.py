"""Takes the calls of instrumented code, and records what ran.

javascript/recorder.ts does the same, and protocol.ts describes the result.
"""

import builtins
import math
import sys
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from types import FrameType

from .budget import Budget, Observation
from .ending import end_run
from .instrument import Site
from .limits import LONGEST_VALUE, MOST_INNER_TURNS, MOST_PRINTS
from .views import view_from
from .watch import Watch

# A loop's or a function's site, how many turns have begun there, and the turn around this one.
type Turn = tuple[int, int, Turn | None]


def turns_from(turn: Turn | None) -> Iterator[tuple[int, int]]:
    while turn:
        site, count, turn = turn
        yield site, count


@dataclass
class Call:
    """One call of a function, or a module's top level."""

    frame: FrameType
    index: int
    caller: Call | None
    scope: str
    # By scope: its own, its callers' and the main module's.
    frames: dict[str, FrameType]
    # The statement that it is at.
    site: int


class Recorder:
    def __init__(self, sites: list[Site], observation: Observation) -> None:
        self.sites, self.observation = sites, observation
        self.calls: list[tuple[int, int]] = []
        self.events: list[tuple[str, int, int]] = []
        self.returns: list[tuple[int, int]] = []
        self.watch = Watch()
        self.values = self.watch.values
        self.views: list[tuple[int, list[tuple[str, str]]]] = []
        self.prints: deque[tuple[int, str]] = deque(maxlen=MOST_PRINTS)
        self.reached: set[int] = set()
        # How often each statement has run.
        self.runs: dict[int, int] = {}
        self.is_cut_short = False
        self.call_by_frame: dict[FrameType, Call] = {}
        self.running: Call | None = None
        self.main: Call | None = None
        # How many turns and calls that are not recorded have begun and not ended.
        self.unrecorded = math.inf if observation["kind"] == "lines" else 0
        # The statement that those are put down to, and whether a rare one was recorded since.
        self.skipping: tuple[int, Call] | None = None
        self.has_peeked = False
        # The rest of a loop's turns then go unrecorded, and so do the tests between them.
        self.is_loop_skipped = False
        # For each loop, how many turns it had taken when it last began.
        self.earlier_turns: dict[int, int] = {}
        self.all_turns: Counter[int] = Counter()
        self.turn: Turn | None = None
        self.turn_of_last_step: Turn | None = None
        self.budget = Budget(observation)

    def hooks(self) -> dict[str, object]:
        names = ["step", "branch", "open", "close", "give", "exit_call"]
        return {name: getattr(self, name) for name in names}

    def install(self) -> None:
        vars(builtins).update({f"__{name}__": hook for name, hook in self.hooks().items()})
        write = sys.stdout.write
        vars(sys.stdout)["write"] = lambda text: write(self.printed(text))

    def printed(self, text: str) -> str:
        end = str(text)[-LONGEST_VALUE:]
        if self.events and any(map(str.isdigit, end)):
            self.prints.append((len(self.events) - 1, end.encode(errors="replace").decode()))
        self.budget.note_print(str(text), len(self.events))
        return text

    def step(self, site: int) -> None:
        runs = self.runs[site] = self.runs.get(site, 0) + 1
        if runs == 1:
            self.reached.add(site)
            self.budget.note_new_line(self.values.size)
        if not self.unrecorded:
            self.earlier_turns[site] = self.all_turns[site]
            self.note("step", site, self.call_in(sys._getframe(1), site))
        elif (is_rare := self.budget.is_rare(runs, self.values.size)) or self.has_peeked:
            self.peek(site, self.call_by_frame.get(sys._getframe(1)) if is_rare else None)
        self.turn_of_last_step = self.turn

    def peek(self, site: int, call: Call | None) -> None:
        """Records a rare statement in an unrecorded turn of `call`, or else that those go on."""
        if not self.skipping:
            return
        if call:
            self.note("step", site, call)
            self.has_peeked = True
        elif self.has_peeked:
            self.note("skip", *self.skipping)

    def branch(self, site: int, value: object) -> bool:
        outcome = bool(value)
        if not self.unrecorded and not (outcome and self.is_loop_skipped):
            self.note("yes" if outcome else "no", site, self.call_in(sys._getframe(1), site))
        return outcome

    def open(self, site: int) -> None:
        self.all_turns[site] += 1
        self.turn = site, self.all_turns[site], self.turn
        if not self.unrecorded and not self.is_loop_skipped:
            frame = sys._getframe(1)
            is_too_long = self.is_long_inner_loop(self.turn)
            if not is_too_long and self.budget.take_turn(site, self.values.size):
                self.note("open", site, self.call_in(frame, site))
                return
            is_loop = frame in self.call_by_frame
            # A function that goes unrecorded is part of the statement that called it.
            owner = self.call_around(frame) or self.call_in(frame, site)
            own_site = site if owner.frame is frame else owner.site
            self.skipping = own_site, owner
            if self.events[-1][:2] != ("skip", own_site):
                self.note("skip", own_site, owner)
            self.is_loop_skipped = is_loop
        else:
            self.stop_if_spent()
        self.unrecorded += 1

    def is_long_inner_loop(self, turn: Turn) -> bool:
        site, count, outer = turn
        is_long = count - self.earlier_turns.get(site, count) > MOST_INNER_TURNS
        # A function that is called more often than once for each part is a loop too.
        return is_long and any(it in self.earlier_turns or n > 2 for it, n in turns_from(outer))

    def close(self, site: int) -> None:
        self.turn = self.turn and self.turn[2]
        if self.unrecorded:
            self.unrecorded -= 1
        else:
            self.note("close", site, self.call_in(sys._getframe(1), site))

    def give(self, site: int, value: object) -> object:
        # A recorded call may return from a turn that is not.
        call = self.call_by_frame.get(sys._getframe(1))
        if call and self.observation["kind"] == "variables":
            self.unrecorded += 1
            self.values.begin_look()
            self.returns.append((call.index, self.values.read(value)))
            self.unrecorded -= 1
        return value

    def exit_call(self, site: int) -> None:
        self.turn = self.turn and self.turn[2]
        if self.unrecorded:
            self.unrecorded -= 1
            return
        call = self.call_in(sys._getframe(1), site)
        self.note("close", site, call)
        if call.caller:
            self.note("back", call.caller.site, call.caller)
        del self.call_by_frame[call.frame]

    def finish(self) -> dict[str, object]:
        last_turns = list(turns_from(self.turn_of_last_step))
        if self.running and not self.unrecorded:
            self.look(self.running)
        self.unrecorded, self.skipping = math.inf, None
        names = ["sites", "calls", "events", "returns", "views"]
        lists = {name: getattr(self, name) for name in names}
        lists |= {"variables": list(self.watch.variables), "changes": self.watch.changes}
        lists["reached"] = list(self.reached)
        lists |= {"prints": list(self.prints), "lastTurns": last_turns, "passes": [], "held": []}
        lists["reads"] = [site["reads"] for site in self.sites]
        lists["exits"] = [at for at, site in enumerate(self.sites) if site["exits"]]
        lists["loops"] = [at for at, site in enumerate(self.sites) if site["loops"]]
        lists["additions"] = [at for at, site in enumerate(self.sites) if site["adds"]]
        lists["computations"] = [at for at, site in enumerate(self.sites) if site["computes"]]
        lists["hasRunOut"] = self.budget.has_run_out
        return lists | {"values": self.values.listed(), "isCutShort": self.is_cut_short}

    def call_around(self, frame: FrameType | None) -> Call | None:
        """The innermost recorded call on Python's own stack."""
        while frame and frame not in self.call_by_frame:
            frame = frame.f_back
        return self.call_by_frame[frame] if frame else None

    def call_in(self, frame: FrameType, site: int) -> Call:
        if frame not in self.call_by_frame:
            # An import is no statement of the recording, so a module has no caller.
            is_module = frame.f_locals is frame.f_globals
            caller, place = None if is_module else self.call_around(frame), self.sites[site]
            self.calls.append((caller.index, caller.site) if caller else (-1, -1))
            outer, scope = caller or self.main, place["name"] or place["file"]
            frames = (outer.frames if outer else {}) | {scope: frame}
            call = Call(frame, len(self.calls) - 1, caller, scope, frames, site)
            self.call_by_frame[frame] = call
            if is_module and frame.f_globals["__name__"] == "__main__":
                self.main = call
        return self.call_by_frame[frame]

    def note(self, kind: str, site: int, call: Call) -> None:
        self.has_peeked = False
        self.is_loop_skipped &= self.unrecorded > 0
        self.look(call)
        self.events.append((kind, site, call.index))
        call.site, self.running = site, call
        self.stop_if_spent()

    def stop_if_spent(self) -> None:
        if self.budget.is_spent(len(self.events), self.values.size):
            self.stop()

    def stop(self) -> None:
        self.is_cut_short = True
        self.unrecorded, self.skipping = math.inf, None
        end_run("timedOut")

    def look(self, call: Call) -> None:
        """Sees what the last event did. A method of the program's may run, and is not recorded."""
        event = len(self.events) - 1
        kind, site, _ = self.events[event] if self.events else ("skip", 0, 0)
        self.unrecorded += 1
        try:
            if self.observation["kind"] == "views":
                if self.running and event >= self.observation["from"]:
                    self.views.append((event, view_from(self.running.frame)))
            # Nothing runs between a test or an opening and the next event.
            elif kind not in ("yes", "no", "open"):
                may_have_mutated = kind == "skip" or self.sites[site]["mutates"]
                frames = call.frames if may_have_mutated else {call.scope: call.frame}
                self.watch.look(frames, max(event, 0), may_have_mutated)
        finally:
            self.unrecorded -= 1
