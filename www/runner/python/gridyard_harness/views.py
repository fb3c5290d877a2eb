"""A frame's variables, as they are shown to the program's author."""

import reprlib
from types import FrameType

from .limits import LONGEST_VALUE
from .values import attributes_of, is_data

# `reprlib` sorts a whole set or dictionary to show its first few members.
MOST_SORTED = 1_000


class Brief(reprlib.Repr):
    def repr1(self, x: object, level: int) -> str:
        if isinstance(x, set | frozenset | dict) and len(x) > MOST_SORTED:
            return f"{type(x).__name__} of {len(x):,}"
        return super().repr1(x, level)

    def repr_instance(self, x: object, level: int) -> str:
        if (
            type(x).__repr__ is not object.__repr__
            or not (fields := attributes_of(x))
            or level <= 0
        ):
            return super().repr_instance(x, level)
        listed = ", ".join(f"{name}={self.repr1(it, level - 1)}" for name, it in fields.items())
        return f"{type(x).__name__}({listed})"


BRIEF = Brief(
    maxlevel=3, maxtuple=12, maxlist=12, maxset=12, maxdict=8, maxstring=80, maxother=LONGEST_VALUE
)


def view_from(frame: FrameType) -> list[tuple[str, str]]:
    """The frame's own variables, and the globals that its code names."""
    named = {it: frame.f_globals[it] for it in frame.f_code.co_names if it in frame.f_globals}
    values = named if frame.f_locals is frame.f_globals else dict(frame.f_locals) | named
    shown = [
        (name, BRIEF.repr(it))
        for name, it in values.items()
        if is_data(it) and not name.startswith(("__", "."))
    ]
    return [
        (name, text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…")
        for name, text in shown
    ]
