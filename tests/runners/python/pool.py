import itertools
import multiprocessing as mp
from multiprocessing.pool import ThreadPool

calls = 0
late = "at the start"


class Tally:
    seen = []  # noqa: RUF012


def square(n):
    global calls
    calls += 1
    Tally.seen.append(n)
    return n * n


def scale(n, factor=1):
    return n * factor + offset


def set_offset(n):
    global offset
    offset = n


def spoil(row):
    row.append(0)
    return len(row)


def count_calls(_):
    square(0)
    return calls


def read_late():
    return late


def growing():
    row = []
    for n in range(3):
        row.append(n)
        yield row


with mp.Pool(2, set_offset, (100,)) as pool:
    late = "after the pool was made"
    print(pool.apply(read_late))
    print(pool.map(square, range(5)), pool.map(square, []), calls, Tally.seen)
    print(pool.starmap(scale, [(1, 2), (3, 4)]), "offset" in globals())
    print(pool.apply_async(scale, (1,), {"factor": 5}).get(timeout=60))
    print(pool.map_async(square, range(3)).get(), pool.starmap_async(scale, [(1,)]).get())
    print(list(pool.imap(square, range(7), 3)), sorted(pool.imap_unordered(square, range(4))))
    print(list(pool.imap(sum, growing())))
    row = [1]
    print(pool.map(spoil, [row] * 4, chunksize=2), row)
    print(sum(job.get() for job in [pool.apply_async(square, (n,)) for n in range(3000)]))
    try:
        pool.map(int, ["1", "x"])
    except ValueError as error:
        print(error)
    try:
        pool.map(lambda n: n, [1])
    except Exception:
        print("a lambda cannot be sent")

pool, heard = mp.get_context("fork").Pool(1), []
pool.apply_async(square, (3,), callback=heard.append)
pool.apply_async(int, ("x",), error_callback=lambda error: heard.append(type(error)))
pool.close()
pool.join()
print(heard)

with mp.Pool(1) as pool:
    print(pool.apply(count_calls, (0,)), pool.apply(count_calls, (0,)))
    print(next(it for it in pool.imap(square, itertools.count(), 50) if it > 500))
with mp.Pool(1, maxtasksperchild=1) as pool:
    print(pool.map(count_calls, range(3), 1))
with ThreadPool(3) as pool:
    print(pool.map(square, range(4)), calls)
