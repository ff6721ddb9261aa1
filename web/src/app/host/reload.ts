import type { OwnId } from "../../base/data/catalogue.ts";
import type { Dataset } from "../../base/data/dataset.ts";
import type { Results } from "../../features/exercises/homework.ts";
import type { DensityLab } from "../density-lab.ts";
import type { DialogRequest } from "../view/screen.ts";

// A browser may remember that an import failed, and a site that was updated no longer has the old files. Then only a
// reload helps. The address and the browser's storage hold most of a lab; the rest is carried in the history entry.

interface Carried {
  sets: [OwnId, Dataset][];
  results: Results;
  editing: boolean;
  dialog?: DialogRequest;
}

/** Offline, a reload would replace the lab with the browser's own page of error. */
const isSiteThere = () =>
  fetch(location.href, { cache: "reload" }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Reloads when trying a download again has not helped. */
export function reloadWhenStuck(lab: DensityLab, writeAddress: () => void): void {
  const { own, homework } = lab.model;
  lab.model.addEventListener("stuck", async () => {
    if (!(await isSiteThere())) return;
    writeAddress();
    const carried: Carried = {
      sets: own.store.unsaved,
      results: homework.results,
      editing: own.editing,
      dialog: lab.dialogs.request,
    };
    try {
      history.replaceState({ memory: { ...history.state.memory, left: lab.model.state.left }, carried }, "");
      // A step of Play would write the entry again.
      lab.model.stop();
      lab.warnsBeforeLeaving = false;
    } catch {
      // It is more than the browser will carry, so the usual warning lets the reader stay.
    }
    location.reload();
  });
}

/** What a reload has carried, if it was one of ours. The first reading of the address clears it. */
export const carriedOver = (): Carried | undefined => history.state?.carried;

export function takeUp({ model: { own, homework }, dialogs }: DensityLab, carried: Carried): void {
  for (const [id, dataset] of carried.sets) own.keep(dataset, id);
  if (homework.keeping === "page") homework.set({ results: carried.results });
  own.set({ editing: carried.editing });
  if (carried.dialog) dialogs.open(carried.dialog);
}
