"""Takes the calls of instrumented code, and records what ran and how each variable changed.

javascript/recorder.ts does the same, and protocol.ts describes the result.
"""

import builtins
import math
import reprlib
import sys
from dataclasses import dataclass
from time import monotonic
from types import FrameType
from typing import NotRequired, TypedDict

from .ending import end_run
from .instrument import Site
from .limits import (
    CALLS_READ,
    LONGEST_RECORDING,
    LONGEST_VALUE,
    MOST_EVENTS,
    MOST_PARTS,
    MOST_TURNS,
)
from .values import Values, attributes_of, is_data

Observation = TypedDict(
    "Observation", {"kind": str, "from": NotRequired[int], "to": NotRequired[int]}
)


@dataclass
class Call:
    """One call of a function, or a module's top level."""

    frame: FrameType
    index: int
    caller: Call | None
    scope: str
    # The statement that it is at.
    site: int


class Recorder:
    def __init__(self, sites: list[Site], observation: Observation) -> None:
        self.sites, self.observation = sites, observation
        self.calls: list[tuple[int, int]] = []
        self.events: list[tuple[str, int, int]] = []
        self.variables: dict[str, int] = {}
        self.changes: list[tuple[int, int, int]] = []
        self.returns: list[tuple[int, int]] = []
        self.values = Values()
        self.views: list[tuple[int, list[tuple[str, str]]]] = []
        self.reached: set[int] = set()
        self.is_cut_short = False
        self.call_by_frame: dict[FrameType, Call] = {}
        self.running: Call | None = None
        self.main: Call | None = None
        # How many turns and calls that are not recorded have begun and not ended.
        self.unrecorded = math.inf if observation["kind"] == "lines" else 0
        self.turns: dict[int, int] = {}
        # Each variable's value, and its place among the values.
        self.held: dict[str, tuple[object, int]] = {}
        self.deadline = monotonic() + LONGEST_RECORDING / 1000

    def install(self) -> None:
        hooks = {"step": self.step, "branch": self.branch, "open": self.open, "close": self.close}
        hooks |= {"give": self.give, "exit_call": self.exit_call}
        vars(builtins).update({f"__{name}__": hook for name, hook in hooks.items()})

    def step(self, site: int) -> None:
        if site not in self.reached:
            self.reached.add(site)
            self.turns.clear()
        if not self.unrecorded:
            self.note("step", site, self.call_in(sys._getframe(1), site))

    def branch(self, site: int, value: object) -> bool:
        outcome = bool(value)
        if not self.unrecorded:
            self.note("yes" if outcome else "no", site, self.call_in(sys._getframe(1), site))
        return outcome

    def open(self, site: int) -> None:
        if not self.unrecorded:
            frame = sys._getframe(1)
            self.turns[site] = self.turns.get(site, 0) + 1
            if self.turns[site] <= MOST_TURNS:
                self.note("open", site, self.call_in(frame, site))
                return
            # A function that goes unrecorded is part of the statement that called it.
            owner = self.call_by_frame.get(frame) or self.running or self.call_in(frame, site)
            own_site = site if owner.frame is frame else owner.site
            if self.events[-1][:2] != ("skip", own_site):
                self.note("skip", own_site, owner)
        elif monotonic() > self.deadline:
            self.stop()
        self.unrecorded += 1

    def close(self, site: int) -> None:
        if self.unrecorded:
            self.unrecorded -= 1
        else:
            self.note("close", site, self.call_in(sys._getframe(1), site))

    def give(self, site: int, value: object) -> object:
        if not self.unrecorded and self.observation["kind"] == "variables":
            call = self.call_in(sys._getframe(1), site)
            self.unrecorded += 1
            self.values.begin_look()
            self.returns.append((call.index, self.values.read(value)))
            self.unrecorded -= 1
        return value

    def exit_call(self, site: int) -> None:
        if self.unrecorded:
            self.unrecorded -= 1
            return
        call = self.call_in(sys._getframe(1), site)
        self.note("close", site, call)
        if call.caller:
            self.note("back", call.caller.site, call.caller)
        del self.call_by_frame[call.frame]

    def finish(self) -> dict[str, object]:
        if self.running and not self.unrecorded:
            self.look(self.running)
        self.unrecorded = math.inf
        names = ["sites", "calls", "events", "changes", "returns", "views"]
        lists = {name: getattr(self, name) for name in names}
        lists |= {"variables": list(self.variables), "reached": list(self.reached)}
        return lists | {"values": self.values.listed(), "isCutShort": self.is_cut_short}

    def call_in(self, frame: FrameType, site: int) -> Call:
        if frame not in self.call_by_frame:
            caller, place = self.running, self.sites[site]
            self.calls.append((caller.index, caller.site) if caller else (-1, -1))
            call = Call(frame, len(self.calls) - 1, caller, place["name"] or place["file"], site)
            self.call_by_frame[frame] = call
            if frame.f_locals is frame.f_globals and frame.f_globals["__name__"] == "__main__":
                self.main = call
        return self.call_by_frame[frame]

    def note(self, kind: str, site: int, call: Call) -> None:
        self.look(call)
        self.events.append((kind, site, call.index))
        call.site, self.running = site, call
        is_full = len(self.events) > self.observation.get("to", MOST_EVENTS)
        if is_full or self.values.size > MOST_PARTS or monotonic() > self.deadline:
            self.stop()

    def stop(self) -> None:
        self.is_cut_short = True
        self.unrecorded = math.inf
        end_run("timedOut")

    def look(self, call: Call) -> None:
        """Sees what the last event did. A method of the program's may run, and is not recorded."""
        event = len(self.events) - 1
        self.unrecorded += 1
        try:
            if self.observation["kind"] != "views":
                self.read_variables(call, event)
            elif self.running and event >= self.observation["from"]:
                self.views.append((event, view_from(self.running.frame)))
        finally:
            self.unrecorded -= 1

    def read_variables(self, innermost: Call, event: int) -> None:
        kind, site, _ = self.events[event] if self.events else ("skip", 0, 0)
        may_have_mutated = kind == "skip" or self.sites[site]["mutates"]
        # A call that has just ended, or a `global` statement, may have rebound any of these.
        calls = [innermost]
        while calls[-1].caller and len(calls) < CALLS_READ:
            calls.append(calls[-1].caller)
        scopes = {it.scope: it.frame for it in [self.main, *reversed(calls)] if it}
        self.values.begin_look()
        for scope, frame in scopes.items():
            for name, value in frame.f_locals.items():
                key = f"{scope}:{name}"
                held, earlier = self.held.get(key, (self, -1))
                if held is value and not (may_have_mutated and earlier in self.values.changeable):
                    continue
                place = self.values.read(None if name.startswith("__") else value)
                self.held[key] = value, place
                if place != earlier:
                    variable = self.variables.setdefault(key, len(self.variables))
                    self.changes.append((max(event, 0), variable, place))


class Brief(reprlib.Repr):
    def repr_instance(self, x: object, level: int) -> str:
        if (
            type(x).__repr__ is not object.__repr__
            or not (fields := attributes_of(x))
            or level <= 0
        ):
            return super().repr_instance(x, level)
        listed = ", ".join(f"{name}={self.repr1(it, level - 1)}" for name, it in fields.items())
        return f"{type(x).__name__}({listed})"


BRIEF = Brief(maxlevel=3, maxlist=12, maxset=12, maxdict=8, maxstring=80, maxother=LONGEST_VALUE)


def view_from(frame: FrameType) -> list[tuple[str, str]]:
    """The frame's own variables, and the globals that its code names."""
    named = {it: frame.f_globals[it] for it in frame.f_code.co_names if it in frame.f_globals}
    values = named if frame.f_locals is frame.f_globals else dict(frame.f_locals) | named
    shown = [
        (name, BRIEF.repr(it))
        for name, it in values.items()
        if is_data(it) and not name.startswith("__")
    ]
    return [
        (name, text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…")
        for name, text in shown
    ]
