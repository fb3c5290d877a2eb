from multiprocessing import Pool

import patrol

count = 0


def attempt(spot, lab):
    # The fault: a worker process has its own.
    global count
    count += patrol.loops(spot, lab)


if __name__ == "__main__":
    lab = patrol.read()
    with Pool(2) as pool:
        pool.starmap(attempt, [(spot, lab) for spot in patrol.spots(lab)])
    print("Part 2:", count)
