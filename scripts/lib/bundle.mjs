import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { chapters, zippedChapters } from "./chapters.mjs";
import { codeSplitting } from "./chunks.mjs";
import { notices, packageCollector } from "./notices.mjs";
import { packedTables } from "./packed-tables.mjs";
import { announce, fail, root, runPackage } from "./shell.mjs";
import { missingTranslations } from "./translations.mjs";

const dist = (...path) => join(root, "dist", ...path);

/** The API hands Emscripten's glue its module, so the glue's own reference to the file must not bundle it again. */
const withoutOwnUrl = {
  name: "emscripten-without-own-url",
  enforce: "pre",
  transform: (code, id) => (id.endsWith("/wasm/core.js") ? code.replaceAll("import.meta.url", '""') : undefined),
};

/** Chromium refuses a worker's file from disk or in a sandbox, but not a worker made from a blob. */
const inlineWorkers = {
  name: "inline-workers",
  enforce: "pre",
  transform: (code, id) =>
    id.includes("/web/src/") ? code.replaceAll('.ts?worker"', '.ts?worker&inline"') : undefined,
};

/** No getter here is read for its effect. Without this, Chart.js keeps scales that are never used. */
const treeshake = { propertyReadSideEffects: false };

/** Starts the download of the reader's language beside that of the program, and not after it. */
const earlyLanguage = {
  name: "early-language",
  buildStart() {
    this.emitFile({ type: "chunk", id: join(root, "web/src/app/host/early-language.ts"), name: "index-language" });
  },
  transformIndexHtml: {
    order: "post",
    handler(_, { bundle }) {
      const { fileName } = Object.values(bundle).find(({ name }) => name === "index-language");
      return [{ tag: "script", attrs: { type: "module", async: true, crossorigin: true, src: `./${fileName}` } }];
    },
  },
};

/** On the site the engine's worker is a module of the page's own build, so that what both use is downloaded once. */
const workerAsModule = {
  name: "worker-as-module",
  enforce: "pre",
  load(id) {
    if (!id.endsWith("/app/worker.ts?worker")) return undefined;
    const file = this.emitFile({ type: "chunk", id: id.replace("?worker", ""), name: "worker" });
    return `export default function () { return new Worker(import.meta.ROLLUP_FILE_URL_${file}, { type: "module" }); }`;
  },
};

/** What the bundles and the tests have in common. */
export function commonConfig(...plugins) {
  return {
    assetsInclude: ["**/*.bin"],
    plugins: [withoutOwnUrl, chapters, packedTables, ...plugins],
    worker: {
      format: "iife",
      plugins: () => [withoutOwnUrl, ...plugins],
      rolldownOptions: { treeshake, output: { codeSplitting: false } },
    },
    resolve: { alias: { "#api": join(root, "wasm/api"), "#web": join(root, "web/src") } },
  };
}

/** Preloading needs a document, which the server's worker does not have. */
const resolveDependencies = (_, files, { hostId }) => (hostId.includes("/server-") ? [] : files);

const site = {
  plugins: [earlyLanguage, workerAsModule],
  root: join(root, "web"),
  base: "./",
  build: {
    outDir: dist("site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false, resolveDependencies },
    rolldownOptions: { treeshake, output: { codeSplitting } },
  },
};

function oneFile(entry, format, file) {
  const lib = { entry, name: "DensityLab", formats: [format], fileName: () => file };
  return {
    root,
    build: {
      emptyOutDir: false,
      lib,
      rolldownOptions: { treeshake, output: { codeSplitting: false }, checks: { emptyImportMeta: false } },
    },
  };
}

function writeTypes() {
  runPackage("tsc", ["-p", "tsconfig.types.json"]);
  mkdirSync(dist("types/build/wasm/wasm"), { recursive: true });
  copyFileSync(join(root, "build/wasm/wasm/core.d.ts"), dist("types/build/wasm/wasm/core.d.ts"));
  writeFileSync(dist("estimators.d.ts"), 'export * from "./types/wasm/api/index.js";\n');
  writeFileSync(dist("density-lab.d.ts"), 'export * from "./types/web/src/app/api.js";\n');
}

async function writeAll(toolchain) {
  // Vite keeps the first mode that it sees, and importing a source file would make that "development".
  process.env.NODE_ENV = "production";
  const { build, mergeConfig, runnerImport } = await import("vite");
  const load = async (file) => (await runnerImport(file)).module;
  const missing = await missingTranslations(load);
  if (missing.length > 0)
    fail(`These translations are missing, or do not match the English:\n  ${missing.join("\n  ")}`);

  const packages = new Set();
  const make = (name, config, ...plugins) => {
    announce(`Bundling ${name}`);
    const common = commonConfig(packageCollector(packages), ...plugins);
    return build(mergeConfig({ configFile: false, logLevel: "warn", ...common }, config));
  };
  await make("dist/site", site);
  await make("dist/estimators.js", oneFile("wasm/api/index.ts", "es", "estimators.js"));
  await make(
    "dist/density-lab.js",
    oneFile("web/src/main.ts", "iife", "density-lab.js"),
    inlineWorkers,
    zippedChapters,
  );
  writeTypes();

  const legal = notices(packages, toolchain.prefix);
  const withNotices = (file) => `${readFileSync(dist(file), "utf8")}\n/*!\n${legal.replaceAll("*/", "* /")}*/\n`;
  // The byte-order mark makes a browser read the script as UTF-8, whatever the host page is in.
  const script = `\ufeff${withNotices("density-lab.js")}`;
  const { savedPage } = await load(join(root, "web/src/features/share/saved-page.ts"));
  writeFileSync(dist("estimators.js"), withNotices("estimators.js"));
  for (const folder of [dist(), dist("site")]) {
    writeFileSync(join(folder, "density-lab.js"), script);
    writeFileSync(join(folder, "density-lab.html"), savedPage(script));
    writeFileSync(join(folder, "NOTICES.txt"), legal);
  }
}

/** The name and age of everything that goes into dist. */
function inputs() {
  const inside = (folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
  const files = [
    ...["web", "core", "wasm/api", "scripts"].flatMap(inside),
    "build/wasm/wasm/core.bin",
    "package-lock.json",
    "LICENSE",
    "NOTICE",
  ];
  return files.map((file) => `${file} ${statSync(join(root, file)).mtimeMs}`).join("\n");
}

export async function bundle(toolchain) {
  const [stamp, now] = [join(root, "build/bundled.txt"), inputs()];
  if (existsSync(dist("site/NOTICES.txt")) && existsSync(stamp) && readFileSync(stamp, "utf8") === now) return;
  rmSync(dist(), { recursive: true, force: true });
  await writeAll(toolchain);
  writeFileSync(stamp, now);
}
