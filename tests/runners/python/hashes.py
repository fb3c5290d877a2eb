from dataclasses import dataclass


@dataclass(frozen=True)
class State:
    place: tuple
    heading: str


class Pair:
    def __eq__(self, other):
        return other == (1, "a")

    def __hash__(self):
        return hash((1, "a"))


# Among this many, 32 bits would give some two the same hash.
print(len({hash(str(n**3)) for n in range(200_000)}))
print(hash(State((1, 0), "^")) == hash(State((1 << 31, 0), "^")))
print(hash(1 << 31) == hash(1), hash(7), hash((1, 2)) == hash((1.0, 2)), Pair() in {(1, "a")})
print(hash(frozenset([1, "a"])) == hash(frozenset(["a", True])))
