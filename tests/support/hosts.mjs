import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dist, serve } from "./browser.mjs";

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** A browser insists on these three types. Everything else goes out as the plainest host would send it. */
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css" };

/** A host with the site in /course/week 3/lab/ and whatever pages a test gives it. It records what is asked of it. */
export async function host(headers = {}) {
  const pages = new Map();
  const asked = [];
  const origin = await serve((request, response) => {
    const path = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html");
    asked.push(path);
    const inSite = path.match(/^\/course\/week 3\/lab\/(.*)/)?.[1];
    try {
      const body = pages.get(path) ?? (path === "/favicon.ico" ? "" : readFileSync(join(dist, "site", inSite)));
      response
        .writeHead(200, { "content-type": TYPES[path.split(".").at(-1)] ?? "application/octet-stream", ...headers })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  return {
    asked,
    lab: `${origin}/course/week%203/lab/`,
    put(path, body) {
      pages.set(path, body);
      return origin + path;
    },
  };
}
