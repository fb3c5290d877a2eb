import multiprocessing as mp
import sys

found = []


def work(todo, done, count):
    while (n := todo.get()) is not None:
        found.append(n)
        with count.get_lock():
            count.value += n
        done.put(n * n)
        todo.task_done()


def fill(n, rows, table, value, lock):
    rows.append([n])
    table[n] = [n]
    table[n].append("lost, as it changes a copy")
    with lock:
        value.value += n


class Echo(mp.Process):
    def __init__(self, end, cells):
        super().__init__()
        self.end, self.cells = end, cells

    def run(self):
        for word in iter(self.end.recv, "stop"):
            self.cells[len(word)] = 7
            self.end.send(word.upper())
        sys.exit(3)


todo, done, count = mp.JoinableQueue(), mp.Queue(), mp.Value("l", 2**40)
workers = [mp.Process(target=work, args=(todo, done, count)) for _ in range(3)]
for worker in workers:
    worker.start()
for size in [4, 500]:
    for n in range(size):
        todo.put(n)
    print(sum(done.get() for _ in range(size)))
    todo.join()
for _ in workers:
    todo.put(None)
for worker in workers:
    worker.join()
print(count.value, found, [it.exitcode for it in workers], mp.active_children())

with mp.Manager() as manager, mp.Pool(2) as pool:
    shared = manager.list(), manager.dict(), manager.Value("i", 0), manager.Lock()
    pool.starmap(fill, [(n, *shared) for n in range(4)])
    print(sorted(shared[0]), len(shared[0]), sorted(shared[1].items()), shared[2].value)

here, there = mp.Pipe()
echo = Echo(there, mp.Array("i", 4))
echo.start()
for word in ["a", "abc"]:
    here.send(word)
    print(here.recv())
here.send("stop")
while echo.is_alive():
    pass
print(echo.exitcode, echo.cells[:])
mp.Process(target=print, args=("nobody waits for this",)).start()
