import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { installToolchain } from "../../scripts/lib/install.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { scratchFolder } from "../support/scratch.mjs";

// The product as others get it, outside the checkout.

const scratch = scratchFolder();

function project(name, files) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return { folder, run: (program, args, env) => execFileSync(program, args, { cwd: folder, encoding: "utf8", env }) };
}

describe("the installed tarball", () => {
  const { folder, run } = project("npm", {
    "package.json": '{ "type": "module" }',
    "fit.js": `import { load } from "density-lab/estimators";
      console.log(JSON.stringify((await load()).em([0, 1, 2, 10, 11, 12], { k: 2 }).finish().means.flat().sort()));`,
    "typed.ts": `import "density-lab";
      import { load } from "density-lab/estimators";
      const lab = await load();
      export const likelihood: number = lab.em([0, 1], { k: 1 }).finish().logLikelihood;
      export const label: "a" | "b" | null | undefined = lab.classifier([0, 1], ["a", "b"], { method: "frequency" }).predict([0])[0];
      document.querySelector("density-lab")?.step();
      // @ts-expect-error There is no such family.
      lab.em([0, 1], { k: 1, family: "cauchy" });`,
  });
  const tarball = run("npm", ["pack", root, "--ignore-scripts", "--silent"]).trim().split("\n").at(-1);
  run("npm", ["install", "--prefer-offline", "--silent", `./${tarball}`]);

  test("fits a mixture in Node", () => {
    expect(JSON.parse(run("node", ["fit.js"]))).toEqual([expect.closeTo(1, 9), expect.closeTo(11, 9)]);
  });

  test("has types", () => {
    expect(
      run(join(root, "node_modules/.bin/tsc"), [
        "--noEmit",
        "--strict",
        "--module",
        "nodenext",
        "--target",
        "esnext",
        "typed.ts",
      ]),
    ).toBe("");
  });

  test("serves the tutorial", async () => {
    const server = spawn(join(folder, "node_modules/.bin/density-lab"), { env: { ...process.env, PORT: "0" } });
    onTestFinished(() => server.kill());
    const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
    expect(await (await fetch(address)).text()).toContain("<title>Density Lab</title>");
    expect(await (await fetch(`${address}NOTICES.txt`)).text()).toMatch(/Eigen.*Old Faithful.*chart\.js.*katex/s);
  });
});

test("the C++ core installs, and find_package finds it", () => {
  const { env } = installToolchain();
  const { folder, run } = project("cmake", {
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.25)
      project(user CXX)
      set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
      find_package(density 0.1 REQUIRED)
      add_executable(user user.cpp)
      target_link_libraries(user density::density)`,
    "user.cpp": `#include <density/em_start.hpp>
      #include <density/families/poisson.hpp>
      #include <iostream>
      int main() {
        const density::Sample sample(density::Points{{0}, {1}, {2}, {100}, {101}, {102}});
        std::cout << fit_mixture(sample, std::make_shared<density::Poisson>(), 2, 1).finish().end.mixture.means().maxCoeff();
      }`,
  });
  run("cmake", ["--install", join(root, "build/native"), "--prefix", "installed"], env);
  run(
    "cmake",
    ["-B", "build", "-G", "Ninja", "-DCMAKE_CXX_COMPILER=clang++", `-DCMAKE_PREFIX_PATH=${folder}/installed`],
    env,
  );
  run("cmake", ["--build", "build"], env);
  expect(run(join(folder, "build/user"), [])).toBe("101");
});
