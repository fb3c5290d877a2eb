// A program reaches nothing, breaks nothing, and costs a visitor nothing until it is tested.

import { once } from "node:events";
import { createServer } from "node:http";
import { serve } from "../../bin/serve.js";
import { Yard } from "./fixtures.js";
import { probe, replyFromSandbox } from "./probe.js";
import { expect, INPUTS, PATIENT, program, Tester, test } from "./tester.js";

test("the sandbox holds Python and scripts", async ({ tester, page, yard }) => {
  await test.step("a program reaches no server, no storage and not the page, and prints only text", async () => {
    let connections = 0;
    const server = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
    server.on("connection", () => connections++);
    await once(server, "listening");
    const address = `http://127.0.0.1:${server.address().port}/`;
    try {
      await tester.open("warehouse");
      const python = `import js\nrequest = js.XMLHttpRequest.new()\nrequest.open("GET", "${address}", False)\nrequest.send()`;
      await tester.expectVerdict(python, /^Cannot test.*NetworkError/);
      expect(await page.evaluate(replyFromSandbox, probe(address))).toBe(
        "origin null, reached nothing",
      );
      expect(connections).toBe(0);

      // The server does count what reaches it.
      await fetch(address);
      expect(connections).toBe(1);
    } finally {
      server.close().closeAllConnections();
    }
    await tester.expectVerdict(
      `throw new Error("<img src=x id=markup>");`,
      /<img src=x id=markup>/,
    );
    await expect(page.locator("#markup")).toHaveCount(0);
  });

  await test.step("an endless loop or a memory hog ends its own run only", async () => {
    // Buffers take memory without writing to it, which is slow on a busy machine.
    const buffers = `open("in").read()
import io; hoard = []
while True:
    hoard.append(io.BufferedReader(io.BytesIO(), 1 << 27))`;
    await tester.expectVerdict(buffers, /^Crash.*MemoryError/);
    await expect(tester.line).toHaveText("4");

    await tester.start("while True:\n    pass");
    await expect(tester.findings).toContainText("Finding out how it reads its input", PATIENT);
    await yard.button("Stop").click();
    await expect(tester.findings).toContainText("Stopped.");

    const hog = `require("fs").readFileSync("in");\nconst hoard = [];\nfor (;;) hoard.push(Array(1e6).fill(0));`;
    await tester.expectVerdict(hog, /^Crash.*memory/);
    await expect(tester.line).toHaveText("3");
    await expect(yard.input).toHaveValue(INPUTS.warehouse);
    await tester.expectVerdict(program("warehouse-rows.js", "100 * y", "10 * y"), /^Wrong answer/);
  });
});

test("a link carries the failing input and, if asked, a program that waits for Run", async ({
  tester,
  yard,
  page,
  stranger,
}) => {
  const source = program("warehouse-rows.js", '!== ".") return', '=== "#") return');
  await tester.open("warehouse");
  await tester.expectVerdict(source, /^Wrong answer/);
  const [failing, address] = [
    await tester.failing.inputValue(),
    page.getByLabel("Address to send"),
  ];
  await yard.button("Copy a link to ask for help").click();
  await expect(tester.findings).toContainText("holds the failing input, and none of your code");
  const plain = await address.inputValue();
  await page.getByLabel("with my code").check();
  await expect(tester.findings).toContainText("holds the failing input and program.js");
  const link = await address.inputValue();
  expect(link.startsWith(`${plain}.program.`)).toBe(true);

  const reader = new Tester(await stranger(link));
  await expect(reader.yard.input).toHaveValue(failing);
  await expect(reader.editor).toContainText("function shove");
  await expect(reader.findings).toContainText("has not run");
  await expect(reader.page.locator("iframe")).toHaveCount(0);
  await reader.expectVerdict(undefined, /^Wrong answer/);

  const cutOff = await stranger(link.slice(0, -20));
  await expect(cutOff.input).toHaveValue(failing);
  await expect(
    cutOff.page.getByText("The input is whole, but not the program").first(),
  ).toBeVisible();
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the runners are fetched on first use, and work offline after it", async ({
    page,
    context,
  }) => {
    test.setTimeout(300_000);
    const { url, close } = await serve({ base: "/fork/" });
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    const tester = new Tester(await new Yard(page).visit(url));
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(asked.filter((it) => it.includes("/runner/"))).toEqual([]);

    const source = program("warehouse_sets.py", "100 * y", "10 * y");
    await tester.open("warehouse");
    await tester.expectVerdict(source, /^Wrong answer/);
    expect(asked.filter((it) => !it.startsWith(url) && !it.startsWith("data:"))).toEqual([]);
    close();
    await page.reload();
    await tester.show();
    await tester.expectVerdict(undefined, /^Wrong answer/);
  });
});
