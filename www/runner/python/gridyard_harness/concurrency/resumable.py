"""Compiles a thread's function again as a generator, so that it can wait and let others go on.

    item = todo.get()

becomes

    item = (yield from __steps__(f)) if (f := todo.get).__class__ in __waiters__ else f()

Only the function's own statements change. One that it calls waits where it stands.
"""

import ast
import builtins
import functools
import inspect
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, MethodType
from typing import cast

from ..imports import importer, is_own_path
from ..rewrites import name_of
from .turns import GENERATORS, Steps

WAITS = {"acquire", "get", "get_nowait", "join", "put", "recv", "result", "sleep", "wait"}
WAITS |= {"done", "empty", "full", "is_alive", "is_set", "poll", "qsize", "ready", "__pause__"}
CANNOT_RESUME = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
OWN_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def steps_of(
    function: Callable[..., object], /, *arguments: object, **options: object
) -> Steps[object]:
    if isinstance(function, functools.partial):
        arguments, options = (*function.args, *arguments), function.keywords | options
        return (yield from steps_of(function.func, *arguments, **options))
    if isinstance(function, MethodType):
        return (yield from steps_of(function.__func__, function.__self__, *arguments, **options))
    if isinstance(function, FunctionType):
        if function in GENERATORS:
            return (yield from GENERATORS[function](*arguments, **options))
        if code := generator_code(function.__code__):
            twin = FunctionType(
                code, function.__globals__, None, function.__defaults__, function.__closure__
            )
            twin.__kwdefaults__ = function.__kwdefaults__
            return (yield from twin(*arguments, **options))
    return function(*arguments, **options)


vars(builtins).update(__steps__=steps_of, __waiters__={FunctionType, MethodType})


@functools.cache
def generator_code(code: CodeType) -> CodeType | None:
    is_plain = is_own_path(code.co_filename) and not code.co_flags & CANNOT_RESUME
    if not is_plain or WAITS.isdisjoint(code.co_names):
        return None
    tree = importer.tree_of(code.co_filename)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
            if (node.name, first_line) == (code.co_name, code.co_firstlineno):
                node.body = cast(ast.Module, Yielding().visit(ast.Module(node.body, []))).body
    for twin in codes_in(importer.compile(ast.fix_missing_locations(tree), code.co_filename)):
        is_same = (twin.co_qualname, twin.co_firstlineno) == (code.co_qualname, code.co_firstlineno)
        if is_same and twin.co_flags & inspect.CO_GENERATOR:
            return twin
    return None


def codes_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from codes_in(constant)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def store(name: str, value: ast.expr) -> ast.NamedExpr:
    return ast.NamedExpr(ast.Name(name, ast.Store()), value)


class Yielding(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        changed: ast.AST = (
            node if isinstance(node, OWN_SCOPES + COMPREHENSIONS) else super().visit(node)
        )
        return changed

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if name_of(node.func) not in WAITS:
            return node
        kind = ast.Attribute(store("__called__", node.func), "__class__", ast.Load())
        called = load("__called__")
        choice = ast.IfExp(
            ast.Compare(kind, [ast.In()], [load("__waiters__")]),
            ast.YieldFrom(ast.Call(load("__steps__"), [called, *node.args], node.keywords)),
            ast.Call(called, node.args, node.keywords),
        )
        return ast.copy_location(choice, node)

    def visit_For(self, node: ast.For) -> ast.AST:
        """`for item in iter(todo.get, None)` would wait inside `iter`."""
        match node.iter:
            case ast.Call(ast.Name("iter"), [get, last]) if name_of(get) in WAITS:
                item = store("__item__", ast.copy_location(ast.Call(get, [], []), node))
                body = [ast.Assign([node.target], load("__item__")), *node.body]
                loop = ast.While(ast.Compare(item, [ast.NotEq()], [last]), body, node.orelse)
                return self.generic_visit(ast.fix_missing_locations(ast.copy_location(loop, node)))
        return self.generic_visit(node)
