import { join } from "node:path";
import { createServer } from "vite";
import { commonConfig } from "./bundle.mjs";
import { root } from "./shell.mjs";

/** Serves web/ from its sources on loopback, and reloads the page when one of them is saved. */
export async function startDevServer(port, config = {}) {
  const server = await createServer({
    ...commonConfig(),
    configFile: false,
    root: join(root, "web"),
    // Otherwise a missing file would be answered with the page.
    appType: "mpa",
    server: { host: "127.0.0.1", port },
    // Vite would meet the workers' packages only when they are first used, and reload the page then.
    optimizeDeps: { entries: ["src/**/*.ts"] },
    ...config,
  });
  return server.listen();
}
