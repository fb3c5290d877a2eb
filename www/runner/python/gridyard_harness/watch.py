"""Notes how each variable of a program changes. javascript/watch.ts does the same."""

from collections import defaultdict
from dataclasses import dataclass, field
from types import FrameType

from .values import Values


@dataclass
class Scope:
    """The variables of one function or module, as they were last seen."""

    frame: FrameType | None = None
    values: dict[str, object] = field(default_factory=dict)
    places: dict[str, int] = field(default_factory=dict)
    # Those whose values can change without being rebound.
    changeable: set[str] = field(default_factory=set)


class Watch:
    def __init__(self) -> None:
        self.values = Values()
        self.variables: dict[str, int] = {}
        self.changes: list[tuple[int, int, int]] = []
        self.scopes: defaultdict[str, Scope] = defaultdict(Scope)

    def look(self, frames: dict[str, FrameType], event: int, may_have_mutated: bool) -> None:
        """Puts what has changed in these scopes down to this event."""
        self.values.begin_look()
        for title, frame in frames.items():
            scope = self.scopes[title]
            # An object may have changed since an earlier call had it.
            doubtful = scope.changeable if may_have_mutated or scope.frame is not frame else ()
            held, scope.frame = scope.values.get, frame
            for name, value in frame.f_locals.items():
                if held(name, self) is not value or name in doubtful:
                    self.see(title, name, value, event)

    def see(self, title: str, name: str, value: object, event: int) -> None:
        scope = self.scopes[title]
        place = self.values.read(None if name.startswith("__") else value)
        scope.values[name] = value
        if place == scope.places.get(name):
            return
        scope.places[name] = place
        if place in self.values.changeable:
            scope.changeable.add(name)
        else:
            scope.changeable.discard(name)
        variable = self.variables.setdefault(f"{title}:{name}", len(self.variables))
        self.changes.append((event, variable, place))
