import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const read = (...path) => readFileSync(join(...path), "utf8").trim();

/** A plugin that notes which npm packages go into the bundles. */
export function packageCollector(folders) {
  return {
    name: "collect-packages",
    transform(_, id) {
      const [folder] = id.match(/^.*\/node_modules\/(@[^/]+\/)?[^/]+/) ?? [];
      if (folder && !id.startsWith("\0")) folders.add(folder);
    },
  };
}

function packageNotice(folder) {
  const { name, version, license } = JSON.parse(read(folder, "package.json"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? read(folder, file) : ""}`;
}

/** Our licence, and those of all that the built files contain. */
export function notices(folders, toolchainPrefix) {
  const lib = join(toolchainPrefix, "lib");
  const emscripten = join(
    lib,
    readdirSync(lib).find((name) => name.startsWith("emscripten")),
  );
  return `${[
    `Density Lab\n\n${read(root, "LICENSE")}`,
    read(root, "NOTICE"),
    read(root, "web/src/base/data/sets/README.md"),
    `Emscripten\n\n${read(emscripten, "LICENSE")}`,
    `musl\n\n${read(emscripten, "system/lib/libc/musl/COPYRIGHT")}`,
    ...[...folders].sort().map(packageNotice),
  ].join(`\n\n${"-".repeat(72)}\n\n`)}\n`;
}
