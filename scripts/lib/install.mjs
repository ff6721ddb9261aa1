import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { announce, fail, findProgram, root, run } from "./shell.mjs";

const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "density-lab");

function fingerprint(file) {
  return createHash("sha256")
    .update(readFileSync(join(root, file)))
    .digest("hex")
    .slice(0, 12);
}

/** Runs `npm ci`, unless node_modules already matches the lock file. */
export function installPackages() {
  const stamp = join(root, "node_modules", `.installed-${fingerprint("package-lock.json")}`);
  if (existsSync(stamp)) return;
  announce("Installing the npm packages");
  // The two settings undo what an outer `npm pack --dry-run` or `npm install -g` hands down.
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--dry-run=false", "--global=false"]);
  writeFileSync(stamp, "");
}

/** Creates the conda environment that `file` describes, once per version of that file. Returns its folder. */
export function installEnvironment(file, description) {
  const prefix = join(cacheFolder, fingerprint(file));
  const stamp = join(prefix, ".complete");
  if (existsSync(stamp)) return prefix;

  // A shell that has conda or mamba as a function names the program in one of these variables.
  const manager = findProgram(["micromamba", "mamba", "conda"]) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!manager) {
    fail(
      `Installing ${description} needs micromamba, mamba or conda, and none is on PATH.\n` +
        "  Install one (https://mamba.readthedocs.io explains micromamba), then run this command again.",
    );
  }
  announce(`Installing ${description} into ${prefix}. This happens once and may take a few minutes`);
  rmSync(prefix, { recursive: true, force: true });
  const create = basename(manager) === "micromamba" ? ["create"] : ["env", "create"];
  run(manager, [...create, "--yes", "--quiet", "--prefix", prefix, "--file", join(root, file)]);
  writeFileSync(stamp, "");
  return prefix;
}

/** Installs the C++ toolchain. Returns its folder, and a function that runs one of its programs. */
export function installToolchain() {
  installPackages();
  const prefix = installEnvironment("environment.yml", "the C++ toolchain (3 GB)");
  const env = {
    ...process.env,
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
    CONDA_PREFIX: prefix,
    // The Binaryen that comes with this Emscripten is too old to link at -O3.
    EM_BINARYEN_ROOT: join(root, "node_modules/binaryen"),
  };
  return { prefix, env, tool: (program, args, options) => run(program, args, { env, ...options }) };
}

/** Installs scikit-learn, SciPy and pandas, which the tests and the benchmark compare with. Returns their Python. */
export function installPython() {
  return join(installEnvironment("tests/peers.yml", "scikit-learn, SciPy and pandas"), "bin/python");
}

/** Installs clang-tidy and actionlint. Returns their folder. */
export function installLinters() {
  return installEnvironment("tests/linters.yml", "clang-tidy and actionlint (1 GB)");
}

/** Does nothing unless this is root on a system whose apt has the packages. */
export function installWithApt(...names) {
  if (process.getuid?.() !== 0 || !findProgram(["apt-get"])) return;
  announce(`Installing ${names.join(", ")} with apt`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  run("apt-get", ["update", "-qq"], options);
  if (spawnSync("apt-get", ["install", "--simulate", ...names]).status !== 0) return;
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...names], options);
}
