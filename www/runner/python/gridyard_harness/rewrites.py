"""Changes to a module's syntax tree that keep what its author meant."""

import ast
import re

AOCD_INPUTS = {"data", "lines", "numbers"}
IDLE_CALLS = {"active_count", "all", "any", "len", "print", "sum"}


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
    """A loop that does nothing, such as `while not done: pass`, waits for another thread."""
    for node in ast.walk(tree):
        if isinstance(node, ast.While) and all(map(is_idle, ast.walk(node))):
            pause = ast.Expr(ast.Call(ast.Name("__pause__", ast.Load()), [], []))
            node.body.insert(0, ast.fix_missing_locations(ast.copy_location(pause, node)))


def is_idle(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return name_of(node.func) in IDLE_CALLS
    return not isinstance(node, ast.Store | ast.Del)


def name_of(node: ast.AST) -> str:
    return getattr(node, "attr", None) or getattr(node, "id", "")


def accept_default_integers(tree: ast.Module) -> None:
    """NumPy's default integer is `int64` on the author's machine, and `int32` here."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and name_of(node.func) == "isinstance" and node.args[1:]:
            kinds = node.args[1]
            defaults = [
                ast.Attribute(it.value, "int_", ast.Load())
                for it in ast.walk(kinds)
                if isinstance(it, ast.Attribute) and it.attr == "int64"
            ]
            if defaults:
                node.args[1] = ast.copy_location(ast.Tuple([kinds, *defaults], ast.Load()), kinds)
                ast.fix_missing_locations(node)
