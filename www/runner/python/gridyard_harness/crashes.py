"""What was raised, from which lines of the program, and whether the sandbox is to blame."""

import errno
import re
import sys
import traceback

from .limits import ROOT

# A file, a line and a function, the outermost first.
type Frames = list[tuple[str, int, str]]

MOST_FRAMES = 12
# An error from inside one of these means that the browser has no such thing.
UNAVAILABLE = re.compile(
    r"python\d+\.zip/(http|pyodide|socket|ssl|subprocess|urllib/request|webbrowser)\b"
)
# Standard in a Python that is still in use.
RETIRED = {"cgi", "cgitb", "chunk", "crypt", "distutils", "imghdr", "imp", "lib2to3", "pipes"}
RETIRED |= {"aifc", "asynchat", "asyncore", "audioop", "nntplib", "sunau", "telnetlib", "uu"}
STANDARD = sys.stdlib_module_names | RETIRED


def frames_of(error: BaseException) -> Frames:
    own = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return [*own, *vars(error).get("__worker_frames__", [])]


def keep_frames(error: BaseException) -> None:
    """A traceback cannot go from one process to another."""
    vars(error)["__worker_frames__"] = frames_of(error)


def describe_crash(error: BaseException) -> dict[str, object]:
    frames = frames_of(error)
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    lacking = next(filter(None, (UNAVAILABLE.search(file) for file, _, _ in frames)), None)
    cause, name = "error", ""
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(ROOT):
        frames.append((error.filename or "", error.lineno or 0, ""))
        cause, message = "syntax", f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, ModuleNotFoundError) and error.name:
        name = re.sub(r"_folder\d+\.?", "", error.name)
        if error.name.partition(".")[0] not in STANDARD:
            cause = "module"
        elif name in STANDARD:
            cause = "feature"
        else:
            name = ""
    elif isinstance(error, MemoryError) or message.startswith("RecursionError: Stack overflow"):
        cause = "exhausted"
    elif lacking:
        cause, name = "feature", lacking[1].replace("/", ".")
    elif isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        cause, name = "feature", "a call to the operating system"
    return crash_at(frames, cause, message, name)


def crash_at(frames: Frames, cause: str, message: str, name: str) -> dict[str, object]:
    stack = [
        {
            "file": file.removeprefix(f"{ROOT}/"),
            "line": line or 0,
            "name": "" if function == "<module>" else function,
        }
        for file, line, function in reversed(frames)
        if file.startswith(f"{ROOT}/") and "/site-packages/" not in file
    ]
    return {"cause": cause, "message": message, "name": name, "stack": stack[:MOST_FRAMES]}
