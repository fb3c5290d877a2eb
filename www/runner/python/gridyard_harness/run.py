"""Obeys interpreter.ts. A run tidies nothing up, since the memory is put back after it."""

import atexit
import gc
import json
import os
import random
import signal
import sys
from typing import NoReturn, TypedDict

import gridyard_host

from . import caches, system
from .budget import Observation
from .concurrency import forks, threads
from .concurrency.executors import ProcessPoolExecutor
from .concurrency.turns import turns
from .ending import crash, end_run, give_up, reporters
from .focus import FocusedRecorder
from .functions import Call, call_function, functions_of
from .imports import importer, is_preloadable, preload
from .packages.stand_ins import install_stand_ins
from .recorder import Recorder
from .streams import open_standard_streams


class Invocation(TypedDict, total=False):
    args: list[str]
    skipsAssertions: bool
    calls: Call


def start() -> int:
    """Gives the address of the function that takes commands."""
    for module in [caches, system, threads]:
        module.install()
    open_standard_streams()
    install_stand_ins()
    sys.dont_write_bytecode = True
    signal.signal(signal.SIGINT, lambda *_: None)
    gc.freeze()
    return id(obey)


def obey() -> None:
    match json.loads(gridyard_host.command()):
        case {"load": {"main": main, "paths": paths}}:
            importer.take(main, paths)
        case {"preload": names}:
            preload(names)
        case {"run": request}:
            if changed := request.get("changed"):
                importer.change(changed["path"], changed["text"])
            run(request["way"], request.get("observe"))
    # What is here now lasts, so the collector need not look through it in every run.
    gc.collect()
    gc.freeze()


def run(way: Invocation, observation: Observation | None) -> NoReturn:
    known = set(sys.modules)
    reporters.append(lambda: {"imported": imported_since(known)})
    if observation:
        sites, focus = importer.sites, observation.get("focus")
        importer.focus = focus
        recorder = (
            FocusedRecorder(sites, observation, focus) if focus else Recorder(sites, observation)
        )
        recorder.install()
        ProcessPoolExecutor.works_in_place = observation["kind"] != "lines"
        forks.shared_sets.append(recorder.reached)
        reporters.append(lambda: {"recording": recorder.finish()})
    importer.is_instrumented, importer.skips_assertions = bool(observation), way["skipsAssertions"]
    os.chdir(os.path.dirname(importer.main))
    sys.argv = [importer.main, *way["args"]]
    random.seed(0)
    signal.signal(signal.SIGINT, lambda *_: end_run("timedOut"))
    signal.signal(signal.SIGALRM, lambda *_: give_up("a timeout that interrupts a worker"))
    functions = []
    try:
        try:
            main = importer.run_main()
            functions = functions_of(main)
            if call := way.get("calls"):
                call_function(main, call)
        except SystemExit as request:
            if request.code not in (None, 0):
                raise
        turns.finish_all()
        atexit._run_exitfuncs()
    except BaseException as error:
        crash(error)
    end_run("finished", functions=functions)


def imported_since(known: set[str]) -> list[str]:
    return [name for name in sys.modules if name not in known and is_preloadable(name)]
