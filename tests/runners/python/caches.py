import doctest
import sys
from functools import cache, lru_cache


@lru_cache(maxsize=2)
def double(n, times=2):
    """
    >>> double(2)
    4
    """
    return n * times


class Walker:
    @cache  # noqa: B019
    def depth(self, n):
        return n and 1 + self.depth(n - 1)


print([double(n) for n in [1, 2, 1, 3, 2]], double(1, times=3), double.cache_info())
print(*doctest.testmod())
double.cache_clear()
print(double.cache_info(), double.__name__, double.__wrapped__(4))
try:
    double([1])
except TypeError:
    print("a list is no key")
try:
    Walker().depth(1100)
except RecursionError:
    print("too deep for the usual limit")
sys.setrecursionlimit(20_000)
print(Walker().depth(6000), sys.getrecursionlimit())
