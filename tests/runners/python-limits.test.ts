// What the page's Python does that no other can be asked about.

import { beforeAll, describe, expect, test } from "vitest";
import type { Argument } from "../../www/runner/protocol.ts";
import { INPUT, Python } from "./python.ts";

let python: Python;
beforeAll(async () => {
  python = await Python.start();
}, 120_000);

const run = (source: string) => python.load(source).run();
const STUCK = "threads or processes that wait for each other";

describe("a gap is named, whatever the program catches", () => {
  test.each([
    ["os.fork", "import os; os.fork()"],
    ["another program", "import os; os.system('./solve')"],
    ["another program", "import subprocess; subprocess.Popen(['cat', 'input.txt'])"],
    ["signal.alarm", "import signal; signal.alarm(1)"],
    ["multiprocessing.Barrier", "from multiprocessing import Barrier; Barrier(2)"],
    ["rich.tree.Tree", "from rich.tree import Tree; Tree('a')"],
    ["numba.typed.List", "from numba.typed import List; List()"],
    ["pyperclip.paste", "import pyperclip; pyperclip.paste()"],
    ["turtle", "from turtle import forward; forward(1)"],
    ["results from PIL", "from PIL import Image; Image.new('1', (2, 2)).getpixel((0, 0)) == 1"],
    ["results from matplotlib", "import matplotlib.animation as a; a.FuncAnimation(0, print)"],
    [STUCK, "import queue; queue.Queue().get()"],
    [
      STUCK,
      "import queue, threading; a, b = queue.Queue(), queue.Queue(); " +
        "threading.Thread(target=lambda: [a.put(1), b.get(timeout=1)]).start(); b.put(a.get())",
    ],
    [
      "a timeout that interrupts a worker",
      "from multiprocessing import Process; " +
        "p = Process(target=exec, args=('while True: pass',)); p.start(); p.join(0.1)",
    ],
  ])("%s", (name, statement) => {
    const source = `try:\n    ${statement}\nexcept BaseException:\n    pass\nfinally:\n    print(1)`;
    expect(run(source)).toMatchObject({ output: "", crash: { cause: "feature", name } });
  });
});

test.each([
  ["import winreg", "feature", "winreg"],
  ["import distutils.util", "feature", "distutils"],
  ["import aoc_tools", "module", "aoc_tools"],
  ["import networkx\nnetworkx.Graph()", "module", "networkx"],
  ["from collections import Deque", "error", ""],
  ["import collections.deque", "error", ""],
])("%s fails for its own cause", (source, cause, name) => {
  expect(run(source).crash).toMatchObject({ cause, name });
});

test("what is only for show leaves the work alone", () => {
  const source = `import matplotlib.pyplot as plt, numba, pytest, resource
from alive_progress import alive_bar, alive_it
from turtle import pos
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, -1))
figure, (left, middle, right) = plt.subplots(1, 3)
@pytest.mark.parametrize("n", [1])
@numba.njit(cache=True)
def double(n): return 2 * n
with alive_bar(3) as bar:
    for n in alive_it([1, 2]):
        bar(), left.plot(n), print(double(n), bar.current)`;
  expect(run(source)).toMatchObject({ ending: "finished", output: "2 1\n4 2\n" });
});

test("a crash in a worker has the worker's line", () => {
  const work = "def work(n):\n    return 1 // n\n";
  for (const rest of [
    "from multiprocessing import Pool\nPool().map(work, [1, 0])",
    "import queue, threading\nthreading.Thread(target=work, args=[0]).start()\nqueue.Queue().get()",
    "import threading\nthreading.Thread(target=work, args=[0]).start()",
    "from multiprocessing import *\nProcess(target=work, args=[0]).start()\nQueue().get()",
  ]) {
    const { crash } = run(work + rest);
    expect(crash?.message).toMatch(/^ZeroDivisionError/);
    expect(crash?.stack[0]).toEqual({ file: "main.py", line: 2, name: "work" });
  }
});

test("the lines that ran in a worker process are recorded", () => {
  python.load("from multiprocessing import Pool\ndef f(n):\n    return n\nPool().map(f, [1])");
  const { recording } = python.run({ observe: { kind: "lines" } });
  expect(recording?.reached.map((site) => recording.sites[site]?.line).sort()).toEqual([3, 4]);
});

test("a run that is out of time stops, in any process and whatever it catches", () => {
  const spin = "def spin(_):\n  while True:\n    try:\n      while True: pass\n    except: pass\n";
  for (const rest of ["spin(0)", "from multiprocessing import Pool\nPool().map(spin, [0])"]) {
    const result = python.load(spin + rest).run({ timeLimit: 100 });
    expect(result).toMatchObject({ ending: "timedOut", isSpent: false });
  }
  expect(python.load("print(sum(range(10**6)))").run({ timeLimit: Infinity })).toMatchObject({
    ending: "finished",
    output: "499999500000\n",
  });
});

test("the end of the stack spends the worker, in any process and whatever it catches", () => {
  const dive = `import sys
sys.setrecursionlimit(10**6)
def dive(n):
    try: return sum(map(dive, [n + 1]))
    except BaseException: return 0
`;
  for (const rest of ["dive(0)", "from multiprocessing import Pool\nPool().map(dive, [0])"])
    expect(run(dive + rest)).toMatchObject({ crash: { cause: "exhausted" }, isSpent: true });
});

test("a worker whose memory was used up serves the next run, and is then spent", async () => {
  const own = await Python.start();
  const hog = "import io\nhoard = io.BufferedReader(io.BytesIO(), 1 << 29)\nraise MemoryError";
  expect(own.load(hog).run()).toMatchObject({ crash: { cause: "exhausted" }, isSpent: false });
  expect(own.load("print(6 * 7)").run()).toMatchObject({ output: "42\n", isSpent: true });
});

test("no change inside a library outlasts a run", () => {
  const state = `import collections, copyreg, decimal, logging, mimetypes, random, sys
print(hasattr(collections.Counter, "seen"), len(copyreg.dispatch_table), random.random())
print(sys.getrecursionlimit(), decimal.getcontext().prec, logging.root.handlers, open("log", "w").fileno())
`;
  const changes = `collections.Counter.seen = copyreg.dispatch_table[int] = decimal.getcontext().prec = 5
sys.setrecursionlimit(50), logging.basicConfig(), random.seed(), sys.stdin.close()
left_open = open("log", "w")`;
  const { output } = run(state);
  expect(output).toMatch(/^False .*\n1000 28 \[\] 3\n$/);
  python.load(state + changes);
  for (const result of [python.run(), python.run(), run(state)])
    expect(result).toMatchObject({ ending: "finished", output });
});

test("a library that needs the run is imported within it", () => {
  const library = (text: string) => [{ path: "site-packages/helper/__init__.py", text }];
  python.load("import helper", library("from aocd import data\nprint(data)"));
  for (const input of ["1\n", "2\n"]) expect(python.run({ input }).output).toBe(input);
  python.load("import helper", library("import os\nos.fork()"));
  expect(python.run().crash).toMatchObject({ cause: "feature", name: "os.fork" });
});

test("another interpreter prints the same sets and random numbers", async () => {
  const source = "import random\nprint(set('abcdefghijkl'), random.random())";
  const { output } = run(source);
  expect(output).toMatch(/^\{'.*\} 0\.\d+\n$/);
  expect((await Python.start()).load(source).run().output).toBe(output);
});

test.each([
  ["from aocd import data, lines\nprint(6)", undefined],
  ["open('log.txt', 'a+').write('x')\nprint(6)", undefined],
  ["from aocd import lines as rows\nprint(len(rows))", "aocd"],
  ["import aocd\nprint(len(aocd.data.split()))", "aocd"],
  [
    `from aocd.models import Puzzle
puzzle = Puzzle(year=2024, day=6)
example = puzzle.examples[0]
assert str(len(example.input_data)) == example.answer_a
print(len(puzzle.input_data.split()))`,
    "aocd",
  ],
  ["import requests\nprint(len(requests.get('input').text.split()))", "a URL"],
  ["from urllib.request import urlopen\nprint(len(urlopen('input').readlines()))", "a URL"],
  ["print(len(open(0).readlines()))", "standard input"],
  ["print(len(open('day6.txt', 'r+').readlines()))", "day6.txt"],
])("the way in is named: %s", (source, way) => {
  const { output, readFrom } = run(source);
  expect([output, readFrom]).toEqual(["6\n", way]);
});

test("a menu that takes no line of the input ends as it does in a pipe, and a wait for Enter never", () => {
  expect(run("while input('Part? ') not in ('1', '2'): pass").crash?.message).toMatch(/^EOFError/);
  const pasted = "rows = list(iter(lambda: input('> '), ''))\nfor row in rows: input('Enter')";
  expect(run(`${pasted}\nprint(len(rows))`).output).toBe("6\n");
});

test("a program's functions are listed and called", () => {
  const timed = "def timed(f):\n    return lambda *arguments: f(*arguments)";
  python.load(
    `from functools import cache
from math import prod
from tools import timed
class Grid: pass
@timed
def size(text): return len(text)
@timed
def own(): return 1
@cache
def both(text, part=1): return 4, {(1, 2)}, 3 + part
def _switch(is_second=False): return 2 if is_second else 1
def walk(grid, start): pass
def _led(part, rows, *, is_part_2=False): return part, len(rows), str(is_part_2)`,
    [{ path: "tools.py", text: timed }],
  );
  const listed = python.run().functions?.map((it) => (it.isExported ? it.name : `(${it.name})`));
  expect(listed).toEqual(["size", "own", "both", "(_switch)", "walk", "(_led)"]);
  const call = (name: string, form: Argument = "text") =>
    python.run({}, { calls: { name, with: form, given: { part: 2, ispart2: true } } });
  expect(call("size")).toMatchObject({
    output: `Answer: ${INPUT.length}\n`,
    readFrom: "its argument",
  });
  expect(call("size", "lines").output).toBe("Answer: 6\n");
  expect(["own", "both", "_switch"].map((it) => call(it).output)).toEqual([
    "Answer: 1\n",
    "Answer: 4 5\n",
    "Answer: 1\n",
  ]);
  expect(call("_led", "lines").output).toBe("Answer: 2 6 True\n");
  expect(call("walk").crash?.message).toMatch(/^TypeError.*missing 1 .*'start'/);
});
