import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { root } from "./shell.mjs";

// Which of the site's modules share a file. Left alone, the bundler makes dozens of tiny files, which gzip badly.

const source = (file) => join(root, "web/src", file).replaceAll("\\", "/");

/** What only the other lessons share is kept out of the files that these need. */
const LARGEST_LABS = ["parzen", "parzen-classifier", "compare"];

/** Names the file of a module, or leaves that to the bundler. */
function placing(graph) {
  /** All that these files import at once, directly or not, and themselves. */
  function closure(...files) {
    const found = new Set(files.map(source));
    for (const id of found) for (const imported of graph.getModuleInfo(id).importedIds) found.add(imported);
    return found;
  }
  const all = readdirSync(source("lessons"), { recursive: true }).map((file) => join("lessons", file));
  const named = (name) => all.filter((file) => basename(file) === name);
  const [language, page] = [closure("app/host/early-language.ts"), closure("main.ts")];
  const worker = closure("app/worker.ts", "lessons/repeats.ts", ...named("compute.ts"));
  const scenes = closure(...named("lesson.ts"));
  const [figure, lab] = [closure("app/view/book/figure-body.ts"), closure("app/view/lesson-page.ts")];
  const [formulas, book] = [closure("app/view/typeset.ts"), closure("app/view/book/index.ts")];
  const isOfLargestLab = (file) => LARGEST_LABS.some((lesson) => dirname(file) === join("lessons", lesson));
  const [computing, largest] = ["compute.ts", "lesson.ts"].map((name) =>
    closure(...named(name).filter(isOfLargestLab)),
  );
  const [server, problems] = [closure("app/server.ts"), closure("app/problems.ts")];

  // The first that fits. What the worker loads must not share a file with what needs a document.
  return (id) => {
    if (page.has(id)) return language.has(id) ? "index-text" : worker.has(id) ? "index-base" : "index-page";
    if (server.has(id) || (computing.has(id) && !id.includes("/lessons/")))
      return [scenes, figure, lab, book].some((part) => part.has(id)) ? "common" : "server";
    if (worker.has(id)) return null;
    if (formulas.has(id)) return "formula";
    if (book.has(id)) return lab.has(id) || figure.has(id) || scenes.has(id) ? "formula" : "book";
    if (scenes.has(id)) return id.includes("/lessons/") ? null : largest.has(id) ? "scenes" : "more-scenes";
    if (figure.has(id)) return "plots";
    return problems.has(id) && !lab.has(id) && id.includes("/features/exercises/") ? "marking" : null;
  };
}

let fileOf;

function name(id, graph) {
  fileOf ??= placing(graph);
  return fileOf(id);
}

export const codeSplitting = { groups: [{ name, debugName: "parts", includeDependenciesRecursively: false }] };
