import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

export function cppFiles() {
  const inside = (folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
  return ["core", "wasm", "tests"].flatMap(inside).filter((file) => /\.[ch]pp$/.test(file));
}
