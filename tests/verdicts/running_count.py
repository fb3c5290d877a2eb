import patrol

lab, count = patrol.read(), 0
for spot in patrol.spots(lab):
    if patrol.loops(spot, lab):
        count += 1
        print(count)
