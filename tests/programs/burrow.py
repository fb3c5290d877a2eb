from heapq import heappop, heappush

ENERGY = {"A": 1, "B": 10, "C": 100, "D": 1000}
STOPS = (0, 1, 3, 5, 7, 9, 10)


def is_clear(hall, start, end):
    way = range(start + 1, end + 1) if start < end else range(end, start)
    return all(hall[x] == "." for x in way)


def put(items, at, item):
    return (*items[:at], item, *items[at + 1 :])


def moves(hall, rooms, depth):
    for x, kind in enumerate(hall):
        own = "ABCD".find(kind)
        if own < 0 or set(rooms[own]) - {kind}:
            continue
        if is_clear(hall, x, 2 * own + 2):
            steps = abs(x - 2 * own - 2) + depth - len(rooms[own])
            yield steps * ENERGY[kind], put(hall, x, "."), put(rooms, own, kind + rooms[own])
    for at, room in enumerate(rooms):
        if set(room) <= {"ABCD"[at]}:
            continue
        for x in STOPS:
            if is_clear(hall, 2 * at + 2, x):
                steps = abs(x - 2 * at - 2) + depth + 1 - len(room)
                yield steps * ENERGY[room[0]], put(hall, x, room[0]), put(rooms, at, room[1:])


def least(rows):
    queue = [(0, (".",) * 11, tuple(map("".join, zip(*rows, strict=True))))]
    best = {}
    while queue:
        cost, hall, rooms = heappop(queue)
        if rooms == tuple(kind * len(rows) for kind in "ABCD"):
            return cost
        for price, new_hall, new_rooms in moves(hall, rooms, len(rows)):
            after = (new_hall, new_rooms)
            if after not in best or cost + price < best[after]:
                best[after] = cost + price
                heappush(queue, (cost + price, new_hall, new_rooms))


with open("input.txt") as file:
    top, bottom = (line[3:10:2] for line in file.read().split("\n")[2:4])
print("Part 1:", least([top, bottom]))
