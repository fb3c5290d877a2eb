from pathlib import Path

rows = Path("input.txt").read_text().split()
OPENS = {"|": (-1j, 1j), "-": (-1, 1), "L": (-1j, 1), "J": (-1j, -1), "7": (1j, -1), "F": (1j, 1)}
tiles = {x + y * 1j: tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
start = next(place for place in tiles if tiles[place] == "S")
ways = [way for way in (-1j, 1, 1j, -1) if -way in OPENS.get(tiles[start + way], ())]
tiles[start] = next(pipe for pipe in OPENS if set(OPENS[pipe]) == set(ways))
loop, place, way = set(), start, ways[0]
while place not in loop:
    loop.add(place)
    place += way
    way = sum(OPENS[tiles[place]]) + way
enclosed = 0
for y in range(len(rows)):
    is_inside = False
    for x in range(len(rows)):
        if x + y * 1j in loop:
            is_inside ^= tiles[x + y * 1j] in "|LJ"
        elif is_inside:
            enclosed += 1
print("Part 2:", enclosed)
