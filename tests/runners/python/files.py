import os
import subprocess

with open("input.txt", "r+") as file:
    print(file.readline(), end="")
with open("input.txt", "a+") as file:
    file.write("one more line\n")
    file.seek(0)
    print(file.read().splitlines())
for mode in ["a+", "a+", "w+"]:
    with open("notes.log", mode) as file:
        file.write("x")
        file.seek(0)
        print(file.read())
print(os.system(""), subprocess.run("sleep 0", shell=True).returncode)
