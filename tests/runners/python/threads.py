import queue
import threading
import time

todo, results, stop = queue.Queue(maxsize=5), queue.PriorityQueue(), threading.Event()
own = threading.local()
own.name = "main"


def serve():
    own.name = "worker"
    while True:
        try:
            results.put(-todo.get())
        except BaseException:
            continue
        todo.task_done()


def watch():
    while not stop.is_set():
        time.sleep(0.01)
    print("stopped", threading.current_thread().name)


class Drain(threading.Thread):
    total = 0

    def run(self):
        while True:
            try:
                self.total += results.get(timeout=0.2)
            except queue.Empty:
                return


watcher = threading.Thread(target=watch, name="watcher")
watcher.start()
for _ in range(2):
    threading.Thread(target=serve, daemon=True).start()
for size in [20, 50]:
    for n in range(size):
        todo.put(n)
    todo.join()
    print(results.qsize(), results.get(), own.name)
stop.set()
watcher.join()

drain = Drain()
drain.start()
while drain.is_alive():
    time.sleep(0.01)
print(drain.total)

flags = []
timer = threading.Timer(60, print, ["too late"])
timer.start()
threading.Thread(target=lambda: flags.append(1)).start()
while not flags:
    pass

timer.cancel()

failing = threading.Thread(target=divmod, args=(1, 0))
failing.start()
failing.join()
threading.stack_size(1 << 26)


def outlive():
    while threading.main_thread().is_alive():
        time.sleep(0.01)
    print("nobody waits for this")


threading.Thread(target=outlive).start()
