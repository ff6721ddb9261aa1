import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { findChromium } from "../scripts/lib/browser.mjs";
import { root } from "../scripts/lib/shell.mjs";

// The built site on loopback, and a browser to open it in.

const server = createServer(sirv(join(root, "dist/site"))).listen(0, "127.0.0.1");
await once(server, "listening");

export const origin = `http://127.0.0.1:${server.address().port}`;
export const browser = await chromium.launch({ executablePath: await findChromium() });

export async function close() {
  await browser.close();
  server.close();
}
