"""Adds calls to the recorder to a module's syntax tree.

def f(a):        def f(a):
    if a:            __open__(3)
        g()          try:
                         __step__(4)
                         if __branch__(4, a):
                             __step__(5)
                             g()
                     finally:
                         __exit_call__(3)
"""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import TypedDict

from .operands import COMPUTATION, reads_in
from .purity import harmless_names, may_mutate

UNSEEN = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.FunctionDef, ast.ClassDef)
EXITS = (ast.Break, ast.Return, ast.Raise)


class Site(TypedDict):
    file: str
    line: int
    name: str
    # Whether it may change an object or another scope. If not, only what it rebinds is read again.
    mutates: bool
    # Whether it leaves a loop or a function.
    exits: bool
    loops: bool
    # Whether it adds to a number or a collection.
    adds: bool
    reads: list[str]
    # Whether it has arithmetic, a comparison or a call, and does not only hand a value on.
    computes: bool


def instrument(tree: ast.Module, file: str, sites: list[Site]) -> None:
    """Appends the module's sites to `sites`."""
    tree.body = Scope(file, sites, harmless_names(tree)).block(tree.body)
    ast.fix_missing_locations(tree)


@dataclass
class Scope:
    file: str
    sites: list[Site]
    # The functions whose call changes no object by itself.
    harmless: set[str]
    name: str = ""
    # A generator is left in mid-turn, so its turns and calls are not marked.
    is_generator: bool = False
    # The names that it declares `global` or `nonlocal`.
    outer_names: frozenset[str] = frozenset()

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [new for statement in statements for new in self.statement(statement)]

    def statement(self, node: ast.stmt) -> Iterator[ast.stmt]:
        if isinstance(node, UNSEEN) or is_docstring(node):
            self.definitions(node)
            yield node
            return
        site = self.site_of(node, mutates=self.mutates(node))
        for call in [it for it in own_parts(node) if isinstance(it, ast.Call)]:
            self.mark_terms(call)
        name_counted_sets(node)
        for holder in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
            for field in ("body", "orelse", "finalbody"):
                if statements := getattr(holder, field, None):
                    setattr(holder, field, self.block(statements))
        if isinstance(node, ast.If | ast.While):
            node.test = hook("__branch__", site, node, node.test)
        if isinstance(node, ast.Return) and node.value:
            node.value = hook("__give__", site, node, node.value)
        if isinstance(node, ast.For | ast.While):
            node.body = self.marked(node.body, site, node, "__close__")
        yield ast.copy_location(ast.Expr(hook("__step__", site, node)), node)
        yield node

    def mark_terms(self, call: ast.Call) -> None:
        """Makes each turn of a comprehension in `sum` or `len` a call, which gives its term."""
        match call:
            case ast.Call(
                ast.Name("sum" | "len" as function),
                [ast.GeneratorExp() | ast.ListComp() as terms, *_],
            ):
                last = terms.generators[-1]
            case _:
                return
        if any(it.is_async for it in terms.generators):
            return
        scope = replace(self, name=f"the `{function}` on line {call.lineno}", is_generator=False)
        own, term = scope.site_of(terms, mutates=False), terms.elt
        ending = hook("__exit_call__", own, term)
        tests: list[ast.expr] = [ast.UnaryOp(ast.Not(), hook("__open__", own, term))]
        for test in last.ifs:
            site = scope.site_of(test, mutates=self.mutates(test))
            branch = hook("__branch__", site, test, test)
            tests.append(ast.BoolOp(ast.Or(), [hook("__step__", site, test), branch, ending]))
        last.ifs = tests
        site = scope.site_of(term, mutates=self.mutates(term))
        parts = [hook("__step__", site, term), hook("__give__", site, term, term), ending]
        given = ast.Subscript(ast.Tuple(parts, ast.Load()), ast.Constant(1), ast.Load())
        # Unlike a list's, a generator's variables have a frame of their own.
        lazy = ast.copy_location(ast.GeneratorExp(given, terms.generators), terms)
        whole = ast.List([ast.Starred(lazy, ast.Load())], ast.Load())
        call.args[0] = whole if isinstance(terms, ast.ListComp) else lazy

    def definitions(self, node: ast.stmt) -> None:
        if isinstance(node, ast.ClassDef):
            for member in node.body:
                self.definitions(member)
        elif isinstance(node, ast.FunctionDef):
            yields = any(isinstance(it, ast.Yield | ast.YieldFrom) for it in ast.walk(node))
            outer = [it.names for it in ast.walk(node) if isinstance(it, ast.Global | ast.Nonlocal)]
            names = frozenset(chain.from_iterable(outer))
            scope = replace(self, name=node.name, is_generator=yields, outer_names=names)
            site = scope.site_of(node, mutates=False)
            docstring = [it for it in node.body[:1] if is_docstring(it)]
            body = scope.block(node.body[len(docstring) :]) or [ast.Pass()]
            node.body = docstring + scope.marked(body, site, node, "__exit_call__")

    def marked(self, body: list[ast.stmt], site: int, node: ast.stmt, close: str) -> list[ast.stmt]:
        if self.is_generator:
            return body
        ending: list[ast.stmt] = [ast.copy_location(ast.Expr(hook(close, site, node)), node)]
        guarded = ast.copy_location(ast.Try(body, [], [], ending), node)
        return [ast.copy_location(ast.Expr(hook("__open__", site, node)), node), guarded]

    def mutates(self, node: ast.AST) -> bool:
        return any(may_mutate(it, self.harmless, self.outer_names) for it in own_parts(node))

    def site_of(self, node: ast.stmt | ast.expr, mutates: bool) -> int:
        site = Site(
            file=self.file,
            line=node.lineno,
            name=self.name,
            mutates=mutates,
            exits=isinstance(node, EXITS),
            loops=isinstance(node, ast.For | ast.While),
            adds=is_addition(node),
            reads=list(dict.fromkeys(reads_in(node))),
            computes=any(isinstance(it, COMPUTATION) for it in own_parts(node)),
        )
        self.sites.append(site)
        return len(self.sites) - 1


def name_counted_sets(statement: ast.stmt) -> None:
    """In `len({...})` or `len(set(...))`, makes the set a variable, so that it is followed."""
    match statement:
        case ast.Return(value) | ast.Assign(_, value) | ast.Expr(value) if value:
            parts = [value]
        case _:
            return
    while parts:
        match part := parts.pop():
            case ast.Call(ast.Name("len"), [ast.SetComp() | ast.Call(ast.Name("set")) as counted]):
                name = ast.Name(f"len(…) on line {part.lineno}", ast.Store())
                part.args[0] = ast.copy_location(ast.NamedExpr(name, counted), counted)
            # Python allows no assignment within some other expressions.
            case ast.Call() | ast.BinOp() | ast.Tuple() | ast.JoinedStr() | ast.FormattedValue():
                parts += [it for it in ast.iter_child_nodes(part) if isinstance(it, ast.expr)]


def hook(name: str, site: int, node: ast.AST, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(site), *arguments], [])
    return ast.copy_location(call, node)


def is_addition(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr="add" | "append"))) | ast.AugAssign(op=ast.Add()):
            return True
    return False


def is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def own_parts(node: ast.AST) -> Iterator[ast.AST]:
    """What a statement evaluates itself, leaving out the statements within it."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt):
            yield from own_parts(child)
