"""`hash` has 32 bits here, so a program that keeps hashes in place of states would mix them up.

The wide one is slow, and a program gets it only if it looks at hashes itself.
"""

import ast
import builtins
import sys
from types import FunctionType

from .rewrites import name_of

MODULUS = sys.hash_info.modulus
OTHER_PRIME = 2**31 - 19
narrow_hash = hash


def widen_hash_if_used(node: ast.AST) -> None:
    if name_of(node) == "__hash__" or (isinstance(node, ast.Name) and node.id == "hash"):
        vars(builtins).update(hash=wide_hash)
    elif not (isinstance(node, ast.FunctionDef) and node.name == "__hash__"):
        for child in ast.iter_child_nodes(node):
            widen_hash_if_used(child)


def wide_hash(value: object, /) -> int:
    """Returned from `__hash__`, it is reduced to the narrow one, so equal keys still meet."""
    if isinstance(value, int) and abs(value) < 2**61 - 1 and value != -1:
        return int(value)
    if isinstance(type(value).__hash__, FunctionType):
        return value.__hash__()
    low = narrow_hash(value)
    high = abs(second_hash(value)) * MODULUS
    return low - high if low < 0 else low + high


def second_hash(value: object) -> int:
    """It is unlikely to be the same for two values whose narrow hashes are."""
    if isinstance(value, (str, bytes)):
        return narrow_hash(value[::-1])
    if isinstance(value, (tuple, frozenset)):
        parts = [it % OTHER_PRIME if type(it) is int else second_hash(it) for it in value]
        return narrow_hash((*parts, 1) if isinstance(value, tuple) else frozenset(zip(parts)))
    if isinstance(value, (int, float)):
        return narrow_hash(value % OTHER_PRIME)
    is_own = isinstance(type(value).__hash__, FunctionType)
    return value.__hash__() % OTHER_PRIME if is_own else 0
