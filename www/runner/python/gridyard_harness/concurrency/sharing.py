"""What processes share: queues, pipes, locks, values, and a manager's lists and dictionaries."""

import ctypes
import pickle
from collections.abc import Callable, Iterable, Iterator
from typing import Self, cast

from ..ending import give_up
from . import signalling
from .forks import Shared
from .turns import GENERATORS, Steps, until, waiting

# A long has 32 bits here, and 64 on the program's own machine.
C_TYPES = "char wchar int8 uint8 int16 uint16 int32 uint32 int64 uint64 int64 uint64 float double"
TYPE_CODES: dict[object, Callable[..., ctypes._SimpleCData[object]]] = {
    code: getattr(ctypes, f"c_{name}")
    for code, name in zip("cubBhHiIlLqQfd", C_TYPES.split(), strict=True)
}


class Lock(Shared, signalling.Lock):
    pass


class RLock(Shared, signalling.RLock):
    pass


class Semaphore(Shared, signalling.Semaphore):
    pass


class Event(Shared, signalling.Event):
    pass


class Queue(Shared, signalling.Queue):
    def _put(self, item: object) -> None:
        super()._put(pickle.dumps(item))

    def _get(self) -> object:
        self._note_change()
        return pickle.loads(cast(bytes, super()._get()))

    def close(self) -> None:
        """No thread feeds this queue, so there is none to end or to wait for."""

    join_thread = cancel_join_thread = close


class Connection:
    def __init__(self, inbox: Queue, outbox: Queue) -> None:
        self._inbox, self._outbox = inbox, outbox

    def send(self, item: object) -> None:
        self._outbox.put(item)

    @waiting
    def recv(self) -> Steps[object]:
        return (yield from GENERATORS[Queue.get](self._inbox))

    @waiting
    def poll(self, timeout: float | None = 0) -> Steps[bool]:
        return (yield from until(self._inbox._qsize, timeout))

    def close(self) -> None:
        """Whoever reads on in wait for the end of the pipe is stuck, and the run says so."""


def pipe(duplex: bool = True) -> tuple[Connection, Connection]:
    there, back = Queue(), Queue()
    return Connection(back, there), Connection(there, back)


class Synchronized(Shared):
    def __init__(self, kind: object, lock: object) -> None:
        self._kind = TYPE_CODES[kind] if isinstance(kind, str) else cast(type, kind)
        self._lock = lock if isinstance(lock, signalling.Semaphore) else RLock()

    def _fitted(self, value: object) -> object:
        return self._kind(value).value

    def get_lock(self) -> signalling.Semaphore:
        return self._lock

    def get_obj(self) -> Self:
        return self

    def acquire(self) -> bool:
        return self._lock.acquire()

    def release(self, *_error: object) -> None:
        self._lock.release()

    __enter__, __exit__ = acquire, release


class Value(Synchronized):
    def __init__(self, typecode_or_type: object, *value: object, lock: object = True) -> None:
        super().__init__(typecode_or_type, lock)
        self._value = self._kind(*value).value

    @property
    def value(self) -> object:
        return self._value

    @value.setter
    def value(self, value: object) -> None:
        self._value = self._fitted(value)


class Array(Synchronized):
    def __init__(
        self,
        typecode_or_type: object,
        size_or_initializer: int | Iterable[object],
        lock: object = True,
    ) -> None:
        super().__init__(typecode_or_type, lock)
        given = size_or_initializer
        self._items = (
            [self._kind().value] * given if isinstance(given, int) else [*map(self._fitted, given)]
        )

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: int | slice) -> object:
        return self._items[index]

    def __setitem__(self, index: int | slice, value: object) -> None:
        if isinstance(index, slice):
            self._items[index] = map(self._fitted, cast(Iterable[object], value))
        else:
            self._items[index] = self._fitted(value)
        self._note_change()

    def __buffer__(self, _flags: int) -> memoryview:
        give_up("the memory of a multiprocessing.Array")


def copied[T](value: T) -> T:
    return cast(T, pickle.loads(pickle.dumps(value)))


class Proxy(Shared):
    """A manager's list or dictionary. What goes in or comes out is a copy."""

    def __init__(self, held: Iterable[object]) -> None:
        self._held = copied(held)

    def __iter__(self) -> Iterator[object]:
        return iter(copied(list(self._held)))

    def __iadd__(self, items: Iterable[object]) -> Self:
        forwarded("extend")(self, items)
        return self

    def _getvalue(self) -> object:
        return copied(self._held)


def forwarded(name: str) -> Callable[..., object]:
    def method(proxy: Proxy, *arguments: object, **options: object) -> object:
        result = getattr(proxy._held, name)(*copied(arguments), **copied(options))
        proxy._note_change()
        return copied(list(result) if name in ("keys", "values", "items") else result)

    return method


for name in {*dir(list), *dir(dict)}:
    if not name.startswith("_"):
        setattr(Proxy, name, forwarded(name))
for name in ["len", "contains", "getitem", "setitem", "delitem", "add", "str"]:
    setattr(Proxy, f"__{name}__", forwarded(f"__{name}__"))


class Namespace(Shared):
    def __init__(self, **values: object) -> None:
        vars(self).update(copied(values))

    def __getattribute__(self, name: str) -> object:
        value = super().__getattribute__(name)
        return copied(value) if name in super().__getattribute__("__dict__") else value

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, copied(value))


class ManagedValue(Namespace):
    def __init__(self, typecode: object, value: object, lock: bool = True) -> None:
        self.value = value

    def get(self) -> object:
        return self.value

    def set(self, value: object) -> None:
        self.value = value
