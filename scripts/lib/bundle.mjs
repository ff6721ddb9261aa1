import { rmSync } from "node:fs";
import { join } from "node:path";
import { announce, root } from "./shell.mjs";

/** The API hands Emscripten's glue its module, so the glue's own reference to the file must not bundle it again. */
const withoutOwnUrl = {
  name: "emscripten-without-own-url",
  enforce: "pre",
  transform: (code, id) => (id.endsWith("/wasm/core.js") ? code.replaceAll("import.meta.url", '""') : undefined),
};

/** What the bundles and the tests have in common. */
export const common = {
  assetsInclude: ["**/*.wasm"],
  plugins: [withoutOwnUrl],
  worker: { format: "iife", plugins: () => [withoutOwnUrl] },
  resolve: { alias: { "#api": join(root, "wasm/api"), "#web": join(root, "web/src") } },
};

const bundles = {
  "dist/estimators.js": {
    root,
    build: {
      emptyOutDir: false,
      lib: { entry: "wasm/api/index.ts", formats: ["es"], fileName: () => "estimators.js" },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  },
  "dist/site": {
    root: join(root, "web"),
    base: "./",
    build: { outDir: join(root, "dist/site"), emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
  },
};

export async function bundle() {
  const { build } = await import("vite");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  for (const [name, config] of Object.entries(bundles)) {
    announce(`Bundling ${name}`);
    await build({ configFile: false, logLevel: "warn", ...common, ...config });
  }
}
