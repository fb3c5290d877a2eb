"""What a statement works with. javascript/operands.ts does the same."""

import ast
from collections.abc import Iterator

COMPUTATION = ast.BinOp | ast.Compare | ast.AugAssign | ast.USub | ast.Call


def reads_in(node: ast.AST) -> Iterator[str]:
    """Its variables and fields, as `guard.x`. What it adds to comes first."""
    parts: list[ast.AST]
    match node:
        case ast.Name(ctx=context) | ast.Attribute(ctx=context) if path := path_of(node):
            if isinstance(context, ast.Load):
                yield path
            return
        case ast.AugAssign(target, _, value) if path := path_of(target):
            yield path
            parts = [value]
        case ast.Call(function, arguments, keywords):
            owner = [function.value] if isinstance(function, ast.Attribute) else []
            parts = [*owner, *arguments, *keywords]
        case _:
            parts = [it for it in ast.iter_child_nodes(node) if not isinstance(it, ast.stmt)]
    for part in parts:
        yield from reads_in(part)


def path_of(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(value, field) if owner := path_of(value):
            return f"{owner}.{field}"
    return None
