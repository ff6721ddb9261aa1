import { readFileSync } from "node:fs";
import jpeg from "jpeg-js";
import { createLab } from "#api/lab.ts";
import { complete } from "#api/work.ts";
import { builtInTraits } from "#web/base/data/catalogue.ts";
import { fromPixels } from "#web/base/data/image.ts";
import { loadLateSet } from "#web/base/data/late-sets.ts";
import { resolve } from "#web/base/settings/resolve.ts";
import { loadLanguage } from "#web/base/text/index.ts";
import { Answerer } from "#web/engine/answer.ts";
import { computations, loadComputations } from "#web/lessons/computations.ts";
import { loadLesson, rulesOf } from "#web/lessons/index.ts";

export const lab = await createLab(readFileSync(new URL("../../build/wasm/wasm/core.wasm", import.meta.url)));
const answerer = new Answerer(lab, computations);

let photo;

/** What the page loads for some built-in data. Node has no decoder of images, so the photograph goes through another. */
export function lateSet(id) {
  if (id !== "photo") return loadLateSet(id);
  photo ??= fromPixels(jpeg.decode(readFileSync(new URL("../../web/src/base/data/sets/coffee.jpg", import.meta.url))));
  return photo;
}

/** What a lesson shows for some settings once nothing is pending, with no browser. */
export async function show(id, raw = {}, code = "en", { wanted, ownData } = {}) {
  const { lesson, text } = await loadLesson(id, code);
  const { text: common, format } = await loadLanguage(code);
  const {
    settings,
    data: request,
    problems,
  } = resolve(rulesOf(id), raw, (name) =>
    ownData && name === raw.data
      ? { features: ownData.names.length, labelled: Boolean(ownData.labels) }
      : builtInTraits(name),
  );
  await loadComputations(id);
  let reply;
  answerer.supplied = ownData ?? (await lateSet(request.id));
  complete(
    answerer.answer({ id: 1, lesson: id, settings, data: request, wanted }, (latest) => {
      reply = { ...latest, output: latest.output ?? reply?.output };
    }),
  );
  const { data, facts, failure, offers, output } = reply;
  const view = { settings, data, facts, text, common, format };
  return {
    ...view,
    failure,
    offers,
    output,
    problems,
    scene: facts && lesson.scene(view),
    controls: data && lesson.controls(view),
  };
}

export async function experiment(id, name, more = {}) {
  const { lesson } = await loadLesson(id, "en");
  return show(id, { ...lesson.experiments[name], ...more });
}
