import type { Work } from "#api/work.ts";

// Long work on the page's thread, cut into tasks so that the page answers meanwhile.

const TASK_MS = 10;

/** How many numbers to go through between looks at the clock. */
export const STRETCH = 2 ** 16;

/** By a message, since a timer is slowed to one a second in a hidden tab. */
export const nextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Goes on with some work until it is done, or has had its time. */
export function advance<T>(work: Work<T>, milliseconds = TASK_MS): IteratorResult<number, T> {
  for (const deadline = performance.now() + milliseconds; ; ) {
    const slice = work.next();
    if (slice.done || performance.now() >= deadline) return slice;
  }
}

/** Work that is short is all done in the task that asked for it. */
export async function inTasks<T>(work: Work<T>): Promise<T> {
  for (;;) {
    const slice = advance(work);
    if (slice.done) return slice.value;
    await nextTask();
  }
}
