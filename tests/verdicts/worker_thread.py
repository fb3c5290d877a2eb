import queue
import threading

import patrol


def work():
    while True:
        found.append(patrol.loops(todo.get(), lab))
        todo.task_done()


lab, todo, found = patrol.read(), queue.Queue(), []
threading.Thread(target=work, daemon=True).start()
for spot in patrol.spots(lab):
    todo.put(spot)
todo.join()
print("Part 2:", sum(found))
