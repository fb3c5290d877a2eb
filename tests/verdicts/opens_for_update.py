import patrol

print("Part 1:", len(patrol.visited(patrol.read("input.txt", "r+"))))
