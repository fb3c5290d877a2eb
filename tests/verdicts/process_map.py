from functools import partial

import patrol
from tqdm.contrib.concurrent import process_map

if __name__ == "__main__":
    lab = patrol.read()
    found = process_map(partial(patrol.loops, lab=lab), patrol.spots(lab), chunksize=50)
    print("Part 2:", sum(found))
