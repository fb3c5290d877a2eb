from multiprocessing import Pool

import patrol

if __name__ == "__main__":
    lab = patrol.read()
    with Pool(2) as pool:
        jobs = [pool.apply_async(patrol.loops, (spot, lab)) for spot in patrol.spots(lab)]
        print("Part 2:", sum(job.get() for job in jobs))
