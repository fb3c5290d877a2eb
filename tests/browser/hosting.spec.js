// The site on other hosts than its own, and what a copy of it must carry.

import { once } from "node:events";
import { createServer } from "node:http";
import { clean, expect, read, test, Yard } from "./fixtures.js";
import { program, Tester } from "./tester.js";

/** Stands in front of `site`, and sends `x.html` to `x` as Cloudflare Pages does. */
async function hostWithCleanUrls(site) {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, site);
    const cleaned = pathname.replace(/(index)?\.html$/, "");
    if (cleaned !== pathname) return response.writeHead(308, { location: cleaned + search }).end();
    const file = await fetch(new URL(pathname.replace(/\/[^./]+$/, "$&.html"), site));
    const headers = {
      "content-type": file.headers.get("content-type"),
      "cache-control": "no-store",
    };
    response.writeHead(file.status, headers).end(Buffer.from(await file.arrayBuffer()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = Object.assign(new URL(site), { port: server.address().port }).href;
  return { url, close: () => server.close().closeAllConnections() };
}

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the sandbox and embeds work, online and offline, where x.html is redirected to x", async ({
    page,
    context,
    site,
  }) => {
    test.slow();
    const host = await hostWithCleanUrls(site);
    const yard = await new Yard(page).visit(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await yard.paste(clean("sand-two-paths"));
    const { hash } = new URL(await yard.share());
    const tester = new Tester(yard);
    await tester.open("warehouse");
    await tester.expectVerdict(program("warehouse-rows.js", "100 * y", "10 * y"), /^Wrong answer/);

    const embed = new Yard(await context.newPage());
    const expectAllToWork = async () => {
      for (const name of ["embed.html", "embed"]) {
        await embed.visit(`${host.url}${name}?to=30${hash}`);
        await expect(embed.timeline).toHaveAttribute("max", "30");
      }
      await page.bringToFront();
      await page.reload();
      await tester.show();
      await tester.expectVerdict(undefined, /^Wrong answer/);
    };
    await expectAllToWork();
    host.close();
    await expectAllToWork();
  });
});

test("Help links the notices of what each of the builds holds", async ({ yard, page, context }) => {
  await yard.button("Help").click();
  const [opened] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "licences" }).click(),
  ]);
  const notices = await opened.locator("pre").textContent();
  // The page's, the editor's, the clips', and those of the two workers that are bundled apart.
  const packages = ["preact", "@codemirror/view", "mediabunny", "gifenc", "readable-stream"];
  for (const name of [...packages, "pyodide"]) {
    const { version } = JSON.parse(read(`../node_modules/${name}/package.json`));
    expect(notices).toContain(`\n${name} ${version} (`);
  }
  expect(notices).toMatch(/^wasm-bindgen \S+ \(crate\)$/m);
  expect(notices).toContain("Python Software Foundation");
});
