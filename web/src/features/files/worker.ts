import { type Jobs, jobs } from "./jobs.ts";

addEventListener("message", ({ data: { name, args } }) => {
  const job = jobs[name as keyof Jobs] as (...args: unknown[]) => Promise<unknown>;
  job(...args).then(
    (result) => postMessage({ result }),
    (error) => postMessage({ error: String(error) }),
  );
});
