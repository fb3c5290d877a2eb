"""`tqdm` and `alive_progress`, without the bar."""

import itertools
from collections.abc import Iterable, Iterator, Sized
from typing import TextIO, cast

from ..concurrency.executors import Function, ProcessPoolExecutor, ThreadPoolExecutor
from .placeholders import Names, Partial, do_nothing


class tqdm(Partial):
    def __init__(
        self,
        iterable: Iterable[object] | None = None,
        desc: str = "",
        total: float | None = None,
        *_arguments: object,
        initial: float = 0,
        **_options: object,
    ) -> None:
        if total is None and isinstance(iterable, Sized):
            total = len(iterable)
        self.iterable, self.desc, self.total, self.n = iterable, desc, total, initial

    def __iter__(self) -> Iterator[object]:
        for item in cast(Iterable[object], self.iterable):
            yield item
            self.n += 1

    def __len__(self) -> int:
        return len(self.iterable) if isinstance(self.iterable, Sized) else cast(int, self.total)

    def __bool__(self) -> bool:
        return bool(self.iterable if self.total is None else self.total)

    def update(self, n: float = 1) -> None:
        self.n += n

    def reset(self, total: float | None = None) -> None:
        self.n, self.total = 0, self.total if total is None else total

    @staticmethod
    def write(s: str, file: TextIO | None = None, end: str = "\n", nolock: bool = False) -> None:
        print(s, file=file, end=end)

    set_description = set_description_str = set_postfix = set_postfix_str = do_nothing
    close = clear = refresh = display = unpause = set_lock = get_lock = do_nothing


class AliveBar(Partial):
    text = title = staticmethod(do_nothing)

    def __init__(self, *_arguments: object, **_options: object) -> None:
        self.current = 0

    def __call__(self, count: int = 1, **_options: object) -> None:
        self.current += count


def mapper(kind: type[ThreadPoolExecutor | ProcessPoolExecutor]) -> Function:
    def map_all(
        fn: Function,
        *iterables: Iterable[object],
        max_workers: int | None = None,
        chunksize: int = 1,
        **_options: object,
    ) -> list[object]:
        with kind(max_workers) as executor:
            return list(executor.map(fn, *iterables, chunksize=chunksize))

    return map_all


BARS: Names = {"tqdm": tqdm, "trange": lambda *limits, **_: tqdm(range(*limits))}
MODULES: dict[str, Names] = {
    **{f"tqdm{it}": BARS for it in ["", ".auto", ".autonotebook", ".notebook", ".rich", ".std"]},
    "alive_progress": {"alive_bar": AliveBar, "alive_it": lambda it, *_, **__: tqdm(it)},
    "tqdm.contrib": {
        "tenumerate": lambda iterable, start=0, *_, **__: enumerate(iterable, start),
        "tzip": lambda *iterables, **_: zip(*iterables, strict=False),
        "tmap": lambda function, *iterables, **_: map(function, *iterables, strict=False),
    },
    "tqdm.contrib.itertools": {
        "product": lambda *iterables, repeat=1, **_: itertools.product(*iterables, repeat=repeat)
    },
    "tqdm.contrib.concurrent": {
        "process_map": mapper(ProcessPoolExecutor),
        "thread_map": mapper(ThreadPoolExecutor),
    },
}
