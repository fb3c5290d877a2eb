"""One run of the program. worker.ts calls `load` and `run`, with JSON both ways."""

import atexit
import contextlib
import gc
import json
import os
import signal
import sys
from collections.abc import Callable
from types import FrameType

from . import stand_ins, waiting
from .clean_start import CleanStart
from .crashes import describe_crash
from .functions import call_function, functions_of
from .imports import ProgramImporter
from .recorder import Recorder, RecordingFull
from .streams import open_standard_streams


class Stopped(BaseException):
    """The run is out of time, or has printed its answer."""


class Harness:
    def __init__(
        self, root: str, take_input: Callable[[], str], has_read_file: Callable[[], bool]
    ) -> None:
        self.take_input = take_input
        self.has_read_file = has_read_file
        self.is_running = False
        waiting.skip_waits()
        self.clean_start = CleanStart()
        self.importer = ProgramImporter(root, self.clean_start)
        sys.meta_path.insert(0, self.importer)
        sys.meta_path.append(stand_ins.StandInFinder(self.importer, take_input))
        sys.dont_write_bytecode = True
        self.clean_start.remember_new_modules()
        gc.freeze()

    def load(self, message: str) -> None:
        """Takes the paths of a program whose files are in place, and imports its libraries."""
        program = json.loads(message)
        self.importer.take(program["main"], program["paths"])
        self.clean_start.restore(self.importer.owns)
        self.importer.begin_run(None, skips_assertions=False)
        # The first run will report it.
        with contextlib.suppress(SyntaxError, ValueError):
            self.importer.code_of(self.importer.main)

    def run(self, message: str) -> str:
        request = json.loads(message)
        way, observation = request["way"], request.get("observe")
        self.clean_start.restore(self.importer.owns)
        recorder = observation and Recorder(self.importer.sites, observation)
        self.importer.begin_run(recorder, way["skipsAssertions"])
        os.chdir(os.path.dirname(self.importer.main))
        sys.argv = [self.importer.main, *way["args"]]
        signal.signal(signal.SIGINT, self.stop)
        with open_standard_streams(self.has_read_file):
            result = self.execute(way.get("calls"))
            if recorder:
                result["recording"] = recorder.finish()
        # A file that the program left open must close now, not during the next run.
        self.clean_start.restore(self.importer.owns)
        gc.collect()
        return json.dumps(result)

    def execute(self, call: dict[str, str] | None) -> dict[str, object]:
        functions = []
        try:
            try:
                self.is_running = True
                main = self.importer.run_main()
                functions = functions_of(main)
                if call:
                    call_function(main, call["name"], call["with"], self.take_input)
                atexit._run_exitfuncs()
            finally:
                self.is_running = False
        except Stopped, RecordingFull:
            return {"ending": "timedOut"}
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code not in (None, 0):
                return {"ending": "crashed", "crash": describe_crash(error, self.importer.root)}
        return {"ending": "finished", "functions": functions}

    def stop(self, _signal: int, _frame: FrameType | None) -> None:
        if self.is_running:
            raise Stopped
