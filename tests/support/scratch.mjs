import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** A folder that lasts until the test file is done. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "density-lab-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
