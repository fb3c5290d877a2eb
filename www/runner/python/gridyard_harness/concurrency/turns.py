"""Threads and processes take turns, since the browser gives Python one stack.

Each is a generator that yields what it waits for. Code that is no generator, such as the main
thread's, waits by giving turns to the others from where it stands. Work takes no time on this
clock, which moves only when everyone is waiting.
"""

import contextvars
import functools
import math
from collections.abc import Callable, Generator
from dataclasses import dataclass, field

import gridyard_host

from ..ending import crash, give_up

type Steps[T] = Generator[Wait, None, T]

STUCK = "threads or processes that wait for each other"
# Seconds that asking, as with `is_alive`, is taken to last.
MOMENT = 1e-4
# How often the clock may move for a thread that stands in the way of one that could go on.
MOST_DELAYS = 100_000
# Real seconds. A worker that is busy past this and past its timeout was meant to be cut off.
SHORTEST_ALARM = 2


def never() -> bool:
    return False


@dataclass
class Wait:
    is_over: Callable[[], object]
    deadline: float = math.inf

    def is_due(self) -> bool:
        return self.deadline <= turns.now or bool(self.is_over())


@dataclass(eq=False)
class Task:
    steps: Steps[None]
    ident: int
    # Whether the program's end must wait for it.
    is_needed: Callable[[], object]
    wait: Wait = field(default_factory=lambda: Wait(never, 0))
    context: contextvars.Context = field(default_factory=contextvars.Context)
    is_done: bool = False


class Turns:
    def __init__(self, is_child: bool = False) -> None:
        self.is_child, self.has_main_ended = is_child, False
        self.now = 0.0
        self.tasks: list[Task] = []
        # Those that are on the stack, and what is being waited for there, the outermost first.
        self.running: list[Task] = []
        self.waits: list[Wait] = []
        self.delays = self.started = 0
        self.last_error: BaseException | None = None

    def start(self, steps: Steps[None], is_needed: Callable[[], object] = never) -> Task:
        self.started += 1
        self.tasks.append(Task(steps, self.started, is_needed))
        return self.tasks[-1]

    def give_turns(self) -> bool:
        """Tells whether anyone took one."""
        has_moved = False
        for task in self.tasks.copy():
            if task.is_done or task in self.running or not task.wait.is_due():
                continue
            has_moved = True
            if not self.running:
                self.delays = 0
            self.running.append(task)
            try:
                task.wait = task.context.run(next, task.steps)
            except StopIteration:
                self.stop(task)
            except BaseException as error:
                crash(error)
            self.running.pop()
        return has_moved

    def stop(self, task: Task) -> None:
        if not task.is_done:
            task.is_done = True
            self.tasks.remove(task)

    def next_deadline(self) -> float:
        deadlines = [it.wait.deadline for it in self.tasks if it not in self.running]
        return min(deadlines, default=math.inf)

    def wait_here(self, wait: Wait) -> None:
        self.waits.append(wait)
        try:
            while not wait.is_due():
                if not self.give_turns():
                    self.pass_time(wait)
        finally:
            self.waits.pop()

    def pass_time(self, wait: Wait) -> None:
        deadline = min(wait.deadline, self.next_deadline())
        outer = self.waits[:-1]
        is_in_the_way = self.is_child or any(it.is_over() or it.deadline < deadline for it in outer)
        if deadline == math.inf:
            # A worker that has died leaves the others waiting for ever, in any Python.
            if self.last_error and not is_in_the_way:
                crash(self.last_error)
            give_up(STUCK)
        if is_in_the_way:
            self.delays += 1
            would_time_out = deadline == wait.deadline and wait.is_over is not never
            if would_time_out or self.delays > MOST_DELAYS:
                give_up(STUCK)
        self.now = deadline

    def complete[T](self, steps: Steps[T]) -> T:
        try:
            while True:
                self.wait_here(next(steps))
        except StopIteration as end:
            result: T = end.value
            return result

    def is_finished(self) -> bool:
        return not any(it.is_needed() for it in self.tasks)

    def finish_all(self) -> None:
        self.has_main_ended = True
        self.wait_here(Wait(self.is_finished))
        # A program that wants a larger stack runs as a whole in one thread.
        if self.last_error and self.started == 1:
            crash(self.last_error)


turns = Turns()


def waiting[**P, T](steps: Callable[P, Steps[T]]) -> Callable[P, T]:
    """Makes an ordinary function of a generator. resumable.py calls the generator where it can."""

    @functools.wraps(steps)
    def function(*arguments: P.args, **options: P.kwargs) -> T:
        return turns.complete(steps(*arguments, **options))

    GENERATORS[function] = steps
    return function


GENERATORS: dict[object, Callable[..., Steps[object]]] = {}


def until(is_over: Callable[[], object], timeout: float | None = None) -> Steps[bool]:
    if is_over():
        return True
    if timeout is not None and timeout <= 0:
        yield from pause()
    else:
        yield Wait(is_over, math.inf if timeout is None else turns.now + timeout)
    return bool(is_over())


def until_done(is_done: Callable[[], object], timeout: float | None) -> Steps[bool]:
    """A timeout may be how a program finds an endless loop, and no worker can be interrupted."""
    if timeout is None or is_done():
        return (yield from until(is_done))
    gridyard_host.set_alarm(max(timeout, SHORTEST_ALARM))
    result = yield from until(is_done, timeout)
    gridyard_host.set_alarm(math.inf)
    return result


def pause(seconds: float = 0) -> Steps[None]:
    """Whoever asks in a loop whether something has happened must let it happen."""
    if turns.tasks or turns.is_child:
        yield Wait(never, turns.now + max(seconds, MOMENT))
