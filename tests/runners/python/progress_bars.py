import tqdm.auto
from tqdm import trange
from tqdm.contrib import itertools, tenumerate, tmap, tzip
from tqdm.contrib.concurrent import process_map, thread_map

seen = []


def note(n, m):
    seen.append(n)
    return n * m


print(process_map(note, range(4), range(4), chunksize=2, desc="apart"), seen)
print(thread_map(note, range(4), range(4), max_workers=1), seen)
print(list(tenumerate("ab", 1)), list(tzip("ab", "cd")), list(tmap(abs, [-1])))
print(list(itertools.product("ab", range(2))), sum(trange(1, 5, leave=False)))
with tqdm.auto.tqdm(total=3) as bar:
    while bar.n < bar.total:
        bar.update()
        bar.set_description("working")
        tqdm.tqdm.write(f"at {bar.n}")
print(len(tqdm.tqdm([1, 2])))
