import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { announce, root } from "./shell.mjs";

// Stages of `npm test` that may run side by side. Once one has failed, those that are running end by themselves
// and no other starts.

const failed = [];

async function runStage(title, [program, ...args], { env, quiet, low }) {
  if (failed.length > 0) return;
  announce(title);
  const started = performance.now();
  const child = spawn(program, args, { cwd: root, env, stdio: quiet ? "pipe" : "inherit" });
  if (low) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const output = [];
  if (quiet) for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.push(chunk));

  const [status] = await once(child, "close");
  if (status === 0) {
    console.log(`\n✓ ${title} (${Math.round((performance.now() - started) / 1000)} s)`);
  } else {
    console.error(`\n${Buffer.concat(output)}\n✗ ${title}`);
    failed.push(title);
  }
}

/** A stage that prints as it goes. */
export const inFront = (title, command, env) => runStage(title, command, { env });

/** A stage that prints only if it fails. */
export const beside = (title, command) => runStage(title, command, { quiet: true });

/** The same, on the processor time that the others leave, so that it does not hold up a browser. */
export const behind = (title, command) => runStage(title, command, { quiet: true, low: true });

export const failedStages = () => failed;
