"""Two changes to a module's syntax tree that leave its meaning alone."""

import ast
import re

AOCD_INPUTS = {"data", "lines", "numbers"}


def drop_unused_inputs(tree: ast.Module, importers: list[str]) -> None:
    """`from aocd import data` reads the input, which is no sign that the program uses it."""
    nodes = list(ast.walk(tree))
    used = {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Load)}
    used |= {word for text in importers for word in re.findall(r"\w+", text)}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == "aocd":
            for alias in node.names:
                bound = alias.asname or alias.name
                if alias.name in AOCD_INPUTS and bound not in used:
                    alias.name, alias.asname = "__name__", bound


def pause_in_busy_waits(tree: ast.Module) -> None:
    """`while not done: pass` must let other threads have their turns."""
    for node in ast.walk(tree):
        match node:
            case ast.While(body=[ast.Pass() | ast.Continue() as idle]):
                pause = ast.Expr(ast.Call(ast.Name("__pause__", ast.Load()), [], []))
                node.body = [ast.fix_missing_locations(ast.copy_location(pause, idle))]
