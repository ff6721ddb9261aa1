import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "./shell.mjs";

/** Serves dist/site on loopback: on PORT or 5173, or on any free port if that is taken. */
export function serveSite() {
  const server = createServer(sirv(join(root, "dist/site"), { dev: true }));
  server.once("error", () => server.listen(0, "127.0.0.1"));
  server.on("listening", () =>
    console.log(`\nDensity Lab is at http://127.0.0.1:${server.address().port}/  (Ctrl+C stops it)`),
  );
  server.listen(Number(process.env.PORT ?? 5173), "127.0.0.1");
}
