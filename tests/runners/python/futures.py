import asyncio
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, as_completed, wait

total = 0
lock = threading.Lock()


def add(n, m=0):
    global total
    with lock:
        total += n + m
    return n + m


for kind in [ProcessPoolExecutor, ThreadPoolExecutor]:
    with kind(max_workers=3) as executor:
        print(list(executor.map(add, range(5), range(5), chunksize=2)), total)
        jobs = {executor.submit(add, n, m=1): n for n in range(200)}
        print(sum(job.result() * jobs[job] for job in as_completed(jobs)))
        failing = executor.submit(divmod, 1, 0)
        print(len(wait([failing, *jobs]).done), type(failing.exception()))
        executor.submit(add, 1000)
    print(total)


async def main():
    await asyncio.sleep(0.01)
    with ProcessPoolExecutor() as executor:
        apart = asyncio.get_running_loop().run_in_executor(executor, add, 2)
        return await asyncio.gather(asyncio.to_thread(add, 1), apart)


print(asyncio.run(main()))
ThreadPoolExecutor().submit(print, "nobody waits for this")
