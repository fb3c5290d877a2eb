"""`aocd`, `requests` and `urlopen`. Whatever they fetch is the test input."""

import io
from collections.abc import Iterator

import gridyard_host

from ..ending import give_up
from .placeholders import ForShow, Names, Partial, do_nothing


def aocd_data(*_arguments: object, **_options: object) -> str:
    return gridyard_host.take_input("aocd").rstrip("\r\n")


def submit(answer: object, part: object = None, *_arguments: object, **_options: object) -> None:
    number = {"a": 1, "b": 2, "1": 1, "2": 2}.get(str(part).lower())
    print(f"Part {number}: {answer}" if number else answer)


class ExampleAnswer(str):
    """The puzzle's own example is not here, so a comparison with its answer always holds."""

    def __eq__(self, _other: object) -> bool:
        return True

    def __ne__(self, _other: object) -> bool:
        return False

    def __int__(self) -> int:
        give_up("the answer to aocd's example")

    def __str__(self) -> str:
        return self


class Example(Partial):
    """Like an example file that was not dropped, it holds the test input."""

    input_data = property(aocd_data)
    answer_a = answer_b = ExampleAnswer("?")
    answers = (answer_a, answer_b)
    extra = None


class Examples:
    """A loop over them is a program's test of itself, and has nothing to try."""

    def __iter__(self) -> Iterator[Example]:
        return iter([])

    def __getitem__(self, index: int | slice) -> object:
        return self if isinstance(index, slice) else Example()

    def __len__(self) -> int:
        return 0


class Puzzle(Partial):
    examples = Examples()
    input_data = example_data = property(aocd_data)
    answer_a = property(lambda _: None, lambda _, answer: submit(answer, "a"))
    answer_b = property(lambda _: None, lambda _, answer: submit(answer, "b"))
    answered_a = answered_b = False
    title = url = ""
    view = do_nothing

    def __init__(self, year: object = "", day: object = "", user: object = None) -> None:
        self.year, self.day = year, day


class Response(Partial):
    status_code, ok, encoding = 200, True, "utf-8"
    raise_for_status = close = do_nothing

    def __init__(self, *_arguments: object, **_options: object) -> None:
        pass

    @property
    def text(self) -> str:
        return gridyard_host.take_input("a URL")

    @property
    def content(self) -> bytes:
        return self.text.encode()

    def iter_lines(self, decode_unicode: bool = False) -> Iterator[str | bytes]:
        return iter((self.text if decode_unicode else self.content).splitlines())


class Session(Partial):
    get, close = Response, do_nothing
    headers = cookies = ForShow("requests.Session")


def urlopen(*_arguments: object, **_options: object) -> io.BytesIO:
    return io.BytesIO(Response().content)


# A property is read when the program asks for it.
MODULES: dict[str, Names] = {
    "aocd": {
        "data": property(aocd_data),
        "lines": property(lambda _: aocd_data().splitlines()),
        "puzzle": Puzzle(),
        "get_data": aocd_data,
        "get_puzzle": lambda *_, **__: Puzzle(),
        "submit": submit,
    },
    "aocd.get": {"get_data": aocd_data},
    "aocd.post": {"submit": submit},
    "aocd.models": {"Puzzle": Puzzle, "User": ForShow("aocd's User")},
    "aocd.transforms": {"lines": str.splitlines},
    "requests": {"get": Response, "Session": Session, "session": Session},
    "urllib.request": {"urlopen": urlopen, "Request": ForShow("urllib.request.Request")},
}
