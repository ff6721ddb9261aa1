import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { announce, fail, root } from "./shell.mjs";

const execute = promisify(execFile);

export function cppFiles() {
  const inside = (folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
  return ["core", "wasm", "tests"].flatMap(inside).filter((file) => /\.[ch]pp$/.test(file));
}

const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The sources of a build that were compiled, or whose rules changed, since clang-tidy last passed them. */
function stale(folder, extraArguments) {
  const rules = modified(join(root, ".clang-tidy"));
  return JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"))
    .map(({ file, output }) => ({
      file,
      object: resolve(folder, output),
      args: ["--quiet", "-p", folder, ...extraArguments, file],
    }))
    .filter(({ object }) => modified(`${object}.tidy`) < Math.max(rules, modified(object)));
}

/** Runs clang-tidy on the core and its tests as the native build has them, and on the bindings as Emscripten does. */
export async function tidy({ env }, nativeFolder, wasmFolder) {
  const { stdout: flags } = await execute("em++", ["--cflags", "-fwasm-exceptions"], { env });
  const asEmscripten = flags
    .trim()
    .split(/\s+/)
    .map((flag) => `--extra-arg=${flag}`);
  const jobs = [
    ...stale(nativeFolder, []),
    ...stale(wasmFolder, asEmscripten).filter(({ file }) => file.includes("/wasm/bindings/")),
  ];
  announce(`clang-tidy: ${jobs.length} files to check, some seconds each`);

  let failures = 0;
  async function work() {
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      try {
        await execute("clang-tidy", job.args, { env, cwd: root, maxBuffer: 2 ** 26 });
        writeFileSync(`${job.object}.tidy`, "");
        console.log(`  ${relative(root, job.file)}`);
      } catch (error) {
        console.error(error.stdout || error.message);
        failures++;
      }
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) fail(`clang-tidy found faults in ${failures} files`);
}
