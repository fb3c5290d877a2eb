"""What was raised, from which lines of the program, and whether the sandbox is to blame."""

import re
import traceback

MOST_FRAMES = 12
# An error from inside one of these means that the browser has no such thing.
UNAVAILABLE = re.compile(
    r"python\d+\.zip/(asyncio|http|pyodide|socket|ssl|subprocess|urllib/request|webbrowser)\b"
)


def describe_crash(error: BaseException, root: str) -> dict[str, object]:
    frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    lacking = next(filter(None, (UNAVAILABLE.search(file) for file, _, _ in frames)), None)
    cause, name = "error", ""
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(root):
        frames.append((error.filename or "", error.lineno or 0, ""))
        cause, message = "syntax", f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, ImportError):
        cause, name = "module", re.sub(r"_folder\d+\.?", "", error.name or "")
    elif isinstance(error, MemoryError):
        cause = "exhausted"
    elif lacking:
        cause, name = "feature", lacking[1].replace("/", ".")
    elif (
        isinstance(error, AttributeError)
        and getattr(error.obj, "__name__", "") == "multiprocessing"
    ):
        cause, name = "feature", f"multiprocessing.{error.name}"
    stack = [
        {
            "file": file.removeprefix(f"{root}/"),
            "line": line or 0,
            "name": "" if function == "<module>" else function,
        }
        for file, line, function in reversed(frames)
        if file.startswith(f"{root}/") and "/site-packages/" not in file
    ]
    return {"cause": cause, "message": message, "name": name, "stack": stack[:MOST_FRAMES]}
