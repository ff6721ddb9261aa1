/** Puts the records of a fixture into the browser's storage, and reloads the lab. */
export async function storeSets(lab, records, [database, store] = ["density-lab", "own-data"]) {
  await lab.page.evaluate(
    async ([all, database, store]) => {
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => opening.result.createObjectStore(store);
      await new Promise((resolve) => Object.assign(opening, { onsuccess: resolve }));
      const transaction = opening.result.transaction(store, "readwrite");
      for (const [key, record] of Object.entries(all)) {
        // A piece of a set has a list for its key.
        if (key.startsWith("[")) {
          transaction.objectStore(store).put(Float64Array.from(record), JSON.parse(key));
          continue;
        }
        const { points, labels } = record.dataset ?? record.rest ?? {};
        if (points) points.values = Float64Array.from(points.values);
        if (labels) (record.dataset ?? record.rest).labels = Int32Array.from(labels);
        transaction.objectStore(store).put(record, key);
      }
      await new Promise((resolve) => Object.assign(transaction, { oncomplete: resolve }));
    },
    [records, database, store],
  );
  await lab.page.reload();
}
