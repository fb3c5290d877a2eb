"""Which code may change an object. After any other, only variables that are rebound are read."""

import ast
from collections import deque

PURE = {"abs", "all", "any", "complex", "enumerate", "int", "isinstance", "len", "max", "min"}
PURE |= {"print", "range", "reversed", "sorted", "str", "sum", "tuple", "zip", "hash", "list"}
PURE |= {"set", "dict", "copy", "deepcopy", "count", "get", "index", "items", "keys", "values"}
CONTAINER_METHODS = {name for kind in (list, set, dict, deque) for name in dir(kind)}


def harmless_names(tree: ast.Module) -> set[str]:
    """With the module's own functions and classes, whose statements answer for themselves."""
    kinds = ast.FunctionDef | ast.ClassDef
    own = {it.name for it in ast.walk(tree) if isinstance(it, kinds)}
    return PURE | (own - CONTAINER_METHODS)


def may_mutate(node: ast.AST, harmless: set[str], outer_names: frozenset[str]) -> bool:
    match node:
        case ast.Name(name, ast.Store()):
            return name in outer_names
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name not in harmless
        case ast.Subscript() | ast.Attribute():
            return not isinstance(node.ctx, ast.Load)
    return isinstance(node, ast.Call | ast.AugAssign)
