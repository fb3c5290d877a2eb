"""Adds the calls that focus.py takes to a syntax tree that is instrumented already."""

import ast

from .budget import Focus
from .purity import PURE
from .rewrites import name_of


def add_focus_hooks(tree: ast.Module, focus: Focus) -> None:
    hooks = HeldOnly(focus) if focus["paths"] else Passes(focus)
    ast.fix_missing_locations(hooks.visit(tree))


class Turns(ast.NodeTransformer):
    """Marks where each turn of the search begins, has its position, and ends."""

    def __init__(self, focus: Focus) -> None:
        self.site, self.at = focus["site"], focus["at"]

    def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.AST]:
        match node.value:
            case ast.Call(ast.Name("__open__"), [ast.Constant(self.site)]):
                return [bare_hook("__begin_turn__", node), self.statement(node)]
            case ast.Call(ast.Name("__close__" | "__exit_call__"), [ast.Constant(self.site)]):
                return [self.statement(node), bare_hook("__end_turn__", node)]
            case ast.Call(ast.Name("__step__"), [ast.Constant(self.at)]):
                return [bare_hook("__hold__", node), self.statement(node)]
        return self.statement(node)

    def statement(self, node: ast.Expr) -> ast.AST:
        return self.generic_visit(node)


class HeldOnly(Turns):
    """Takes out the hooks that would be idle. Those of the top level give a print its event."""

    def statement(self, node: ast.Expr) -> ast.AST:
        match node.value:
            case ast.Call(ast.Name("__step__")) if node.col_offset == 0:
                return node
            case ast.Call(ast.Name("__step__" | "__open__" | "__close__" | "__exit_call__")):
                return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[1] if name_of(node.func) in ("__branch__", "__give__") else node


class Passes(Turns):
    """Shows the recorder the values that may be in no variable."""

    def statement(self, node: ast.Expr) -> ast.AST:
        if isinstance(node.value, ast.Call):
            self.visit_Call(node.value, "kept")
            return node
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call, role: str = "handed") -> ast.Call:
        self.generic_visit(node)
        name = name_of(node.func)
        if name == "__give__":
            node.args[1] = handed("handed", node.args[1])
        elif node.args and name not in PURE and not name.startswith("__"):
            node.args = [ast.Starred(handed(role, ast.Tuple(node.args, ast.Load())), ast.Load())]
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.Yield:
        node.value = node.value and handed("handed", self.visit(node.value))
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return handed("product", node) if isinstance(node.op, ast.Mult) else node


def handed(role: str, value: ast.expr) -> ast.expr:
    return ast.Call(ast.Name("__hand__", ast.Load()), [ast.Constant(role), value], [])


def bare_hook(name: str, node: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.Expr(ast.Call(ast.Name(name, ast.Load()), [], [])), node)
