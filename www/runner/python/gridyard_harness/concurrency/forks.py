"""A child process is a copy of the whole interpreter, which forks.ts keeps.

It runs only while its parent asks it something. The question, the answer and all that is shared
pass through a file, since the disk is not part of the copy.
"""

import os
import pickle
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self, cast

import gridyard_host

from ..ending import crash, exit_now, flush_streams
from .turns import Turns, turns

MAILBOX = "/dev/shm/gridyard"
MAIN_PID = os.getpid()


@dataclass
class ThisProcess:
    pid: int = MAIN_PID
    # In a child, what answers its parent.
    answer: Callable[..., object] = print
    is_new: bool = False
    shared: dict[tuple[int, int], Shared] = field(default_factory=dict)
    # How often anything that is shared has changed, in any process.
    changes: int = 0


this = ThisProcess()
# The harness's own, to which every process adds.
shared_sets: list[set[int]] = []


class Shared:
    """Its attributes are the same in every process. To change one in place, call `_note_change`."""

    __slots__ = ("__dict__", "_key")
    _key: tuple[int, int]

    def __new__(cls, *_arguments: object, **_options: object) -> Self:
        return shared_object(cls, (this.pid, len(this.shared)))

    def __reduce__(self) -> tuple[object, ...]:
        return shared_object, (type(self), self._key)

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        self._note_change()

    def _note_change(self) -> None:
        this.changes += 1


def shared_object[T: Shared](kind: type[T], key: tuple[int, int]) -> T:
    found = this.shared.get(key)
    if not isinstance(found, kind):
        found = this.shared[key] = object.__new__(kind)
        object.__setattr__(found, "_key", key)
    return found


def post(message: object) -> None:
    flush_streams()
    states = [(it, vars(it)) for it in this.shared.values()]
    with open(MAILBOX, "wb") as file:
        file.write(pickle.dumps((message, states, this.changes, shared_sets)))


def collect() -> object:
    with open(MAILBOX, "rb") as file:
        message, states, this.changes, sets = pickle.loads(file.read())
    for it, state in states:
        vars(it).clear()
        vars(it).update(state)
    for own, other in zip(shared_sets, sets, strict=True):
        own |= other
    return message


class Fork[Question, Answer]:
    def __init__(self, answer: Callable[[Question], Answer]) -> None:
        flush_streams()
        own_answer, this.answer, this.is_new = this.answer, answer, True
        self.id = gridyard_host.fork() or exit_now(0)
        this.answer, this.is_new = own_answer, False

    def ask(self, question: Question, keeps_changes: bool = True) -> Answer:
        post((self.id, question))
        if not gridyard_host.visit(self.id, id(serve), keeps_changes):
            exit_now(0)
        return cast(Answer, collect())

    def drop(self) -> None:
        gridyard_host.drop(self.id)


class InPlace[Question, Answer]:
    """Answers as a fork would, but with the parent's own globals."""

    def __init__(self, answer: Callable[[Question], Answer]) -> None:
        self.answer = answer

    def ask(self, question: Question, keeps_changes: bool = True) -> Answer:
        return self.answer(question)

    def drop(self) -> None:
        pass


# Dropping the parent's tasks would run their `finally` blocks in the child.
inherited: list[object] = []


def serve() -> None:
    try:
        child, question = cast(tuple[int, object], collect())
        if this.is_new:
            this.pid, this.is_new = MAIN_PID + child, False
            inherited.append(vars(turns).copy())
            vars(turns).update(vars(Turns(is_child=True)), started=turns.started)
            random.seed(child)
        post(this.answer(question))
    except BaseException as error:
        crash(error)
