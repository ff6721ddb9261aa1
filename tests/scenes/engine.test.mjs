import { expect, onTestFinished, test, vi } from "vitest";
import { complete } from "#api/work.ts";
import { Scheduler } from "#web/engine/scheduler.ts";
import { Memo } from "#web/lesson/memo.ts";

test("a newer job cancels an endless one, and those in between never start", async () => {
  const log = [];
  const scheduler = new Scheduler(() => {});
  const job = (name, slices) =>
    function* () {
      log.push(`${name} began`);
      try {
        for (let n = 0; n < slices; n++) yield 0;
      } finally {
        log.push(`${name} ended`);
      }
    };
  scheduler.submit((shown) => {
    scheduler.submit(job("outdated", 1));
    scheduler.submit(job("latest", 1));
    return job("endless", Infinity)(shown);
  });
  await expect.poll(() => log).toEqual(["endless began", "endless ended", "latest began", "latest ended"]);
  scheduler.stop();
});

test("a drag shows results, even if each takes far longer than the gap between requests", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const scheduler = new Scheduler(() => {});
  const finished = [];
  let requests = 0;
  // Each job takes 10 slices of 16 ms, and the hand asks for another in every slice.
  function* job(shown) {
    for (let slice = 0; slice < 10; slice++) {
      vi.advanceTimersByTime(16);
      if (++requests < 100) scheduler.submit(job);
      yield 0;
    }
    finished.push(requests);
    shown();
  }
  scheduler.submit(job);
  await expect.poll(() => finished.at(-1)).toBeGreaterThan(100);
  expect(finished.filter((at) => at < 100).length).toBeGreaterThanOrEqual(8);
  scheduler.stop();
});

test("background work goes on across passes, and starts again only when its inputs change", () => {
  const memo = new Memo();
  const start = vi.fn(function* (report) {
    report("rough");
    yield 0.5;
    return "exact";
  });
  const pass = (k) => {
    memo.beginPass();
    return memo.later("curve", [{ k }], start);
  };
  expect([pass(1), pass(1), memo.pending]).toEqual(["rough", "rough", true]);
  complete(memo.workFor(Infinity));
  expect([pass(1), memo.pending]).toEqual(["exact", false]);
  expect(start).toHaveBeenCalledTimes(1);
  expect(pass(2)).toBe("rough");
});

test("labs take turns, and one with nothing to show goes first", async () => {
  const log = [];
  const scheduler = new Scheduler(() => {});
  const endless = (name) =>
    function* (shown) {
      shown();
      for (;;) {
        if (log.at(-1) !== name) log.push(name);
        if (log.length === 4 && name === "b") scheduler.submit(quick, 3);
        yield 0;
      }
    };
  // biome-ignore lint/correctness/useYield: a job of a single slice
  function* quick() {
    log.push("quick");
  }
  scheduler.submit(endless("a"), 1);
  scheduler.submit(endless("b"), 2);
  await expect.poll(() => log.slice(0, 7)).toEqual(["a", "b", "a", "b", "quick", "a", "b"]);
  scheduler.stop();
});
