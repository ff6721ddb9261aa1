#!/usr/bin/env node
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

// Serves the tutorial on loopback: on PORT or 5173, or on any free port if that is taken.

const server = createServer(sirv(fileURLToPath(new URL("../dist/site", import.meta.url)), { dev: true }));
server.once("error", () => server.listen(0, "127.0.0.1"));
server.on("listening", () =>
  console.log(`\nDensity Lab is at http://127.0.0.1:${server.address().port}/  (Ctrl+C stops it)`),
);
server.listen(Number(process.env.PORT ?? 5173), "127.0.0.1");
