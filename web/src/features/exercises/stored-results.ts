import * as v from "valibot";
import { parseStored, storedUnder } from "../../base/stored.ts";
import { draftSchema, type Homework, type Result, type Results, resultSchema, writtenGiven } from "./homework.ts";

// Version 3 has an item in localStorage for each result, so that tabs never overwrite one another's.
// So has each answer that is typed and not checked. In version 2 an answer was one number.
// Version 1 had one item for them all, in sessionStorage.

const ITEM = /^density-lab-result (\d+) (\S+)$/;
const DRAFT = "density-lab-draft ";
const FIRST_VERSION_KEY = "density-lab-homework";

const firstVersion = v.object({ homework: v.record(v.string(), v.record(v.string(), resultSchema)) });

/** An exercise only ever moves on: through its tries, to an end that then stands. */
const progress = (result?: Result) => (!result ? -1 : result.state === "open" ? result.tries : Infinity);

function read(): Results {
  const results: Results = {};
  for (const key of Object.keys(localStorage)) {
    const [, variant, exercise] = ITEM.exec(key) ?? [];
    const result = exercise && parseStored(resultSchema, localStorage.getItem(key));
    if (result) results[Number(variant)] = { ...results[Number(variant)], [exercise]: result };
  }
  return results;
}

function write(results: Results): void {
  const stored = read();
  for (const [variant, byExercise] of Object.entries(results)) {
    for (const [exercise, result] of Object.entries(byExercise)) {
      const known = stored[Number(variant)]?.[exercise];
      const isRewritten = result.unchecked && known?.state === "open" && writtenGiven(result) !== writtenGiven(known);
      if (isRewritten || progress(result) > progress(known))
        localStorage.setItem(`density-lab-result ${variant} ${exercise}`, JSON.stringify({ version: 3, ...result }));
    }
  }
}

/** Keeps results in the browser, the same in every tab. */
export function keepInBrowser(homework: Homework): void {
  function sync(change: () => void): void {
    try {
      change();
      homework.set({ results: read(), drafts: new Map(storedUnder(DRAFT, draftSchema)), keeping: "browser" });
    } catch {
      // Storage is full, or is refused, as in a sandboxed frame.
      homework.set({ keeping: "page" });
    }
  }
  const unsavedDrafts = new Set<string>();
  const save = () =>
    sync(() => {
      write(homework.results);
      for (const key of unsavedDrafts) {
        const draft = homework.drafts.get(key);
        if (draft) localStorage.setItem(DRAFT + key, JSON.stringify({ version: 3, ...draft }));
        else localStorage.removeItem(DRAFT + key);
      }
      unsavedDrafts.clear();
    });
  const saveDraft = (key: string) => {
    unsavedDrafts.add(key);
    save();
  };
  const erase = () =>
    sync(() => {
      for (const key of Object.keys(localStorage))
        if (ITEM.test(key) || key.startsWith(DRAFT)) localStorage.removeItem(key);
    });
  // Results that storage refused must not give way to what it has.
  const refresh = () => (homework.keeping === "browser" ? sync(() => {}) : save());

  homework.set({ keeper: { save, saveDraft, erase } });
  sync(() => {
    homework.results = { ...read(), ...parseStored(firstVersion, sessionStorage.getItem(FIRST_VERSION_KEY))?.homework };
    write(homework.results);
    sessionStorage.removeItem(FIRST_VERSION_KEY);
  });
  for (const type of ["storage", "pageshow"]) addEventListener(type, refresh);
}
