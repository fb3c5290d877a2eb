#!/usr/bin/env node
import { parseArgs } from "node:util";
import { serve } from "./serve.js";

const USAGE = `Serves the Gridyard playground on this computer only.

Usage: gridyard-web [--port PORT] [--base /PATH/]
  --port  default: 4173, or any free port if that is taken
  --base  serve under a sub-path, as GitHub Pages does`;

try {
  const { values } = parseArgs({
    options: {
      port: { type: "string", short: "p" },
      base: { type: "string", default: "/" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(USAGE);
  } else {
    const base = `/${values.base}/`.replace(/\/+/g, "/");
    const { url } = await (values.port === undefined
      ? serve({ port: 4173, base }).catch(() => serve({ base }))
      : serve({ port: Number(values.port), base }));
    console.log(`Gridyard is at ${url} (Ctrl+C stops it)`);
  }
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  process.exit(2);
}
