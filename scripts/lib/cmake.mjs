import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, root } from "./shell.mjs";

const native = ["-DCMAKE_CXX_COMPILER=clang++", "-DDENSITY_TESTS=ON"];

const variants = {
  wasm: { title: "for WebAssembly (the first link takes a minute or two)", flags: ["-DCMAKE_BUILD_TYPE=Release"] },
  native: { title: "natively, with its tests", flags: [...native, "-DCMAKE_BUILD_TYPE=Release"] },
  sanitized: { title: "under ASan and UBSan", flags: [...native, "-DDENSITY_SANITIZE=ON"] },
};

/** Builds one variant of the C++ into build/<variant>, and returns that folder. */
export function buildCpp({ prefix, tool }, variant) {
  const folder = join(root, "build", variant);
  announce(`Building the C++ ${variants[variant].title}`);

  const configure = [
    ...(variant === "wasm" ? ["emcmake"] : []),
    ...["cmake", "-S", root, "-B", folder, "-G", "Ninja", "--log-level=WARNING", ...variants[variant].flags],
    ...["-DDENSITY_STRICT=ON", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", `-DEigen3_DIR=${prefix}/share/eigen3/cmake`],
  ];
  const stamp = join(folder, "configured-with.txt");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== configure.join(" ")) {
    rmSync(folder, { recursive: true, force: true });
    tool(configure[0], configure.slice(1));
    writeFileSync(stamp, configure.join(" "));
  }
  tool("cmake", ["--build", folder]);
  return folder;
}
