// Putting results into a profile, and reading what it holds. These run in the page.

/** As release 1.0.0 stored them or, with `archived`, as they are kept now. */
export async function addResults({ from = 0, count, archived = false }) {
  const rankings = ["link/classic", "memory/classic", "link/journey/1", "link/daily/20000"];
  const entries = Array.from({ length: count }, (_, index) => {
    const number = from + index;
    const result = {
      id: `${number.toString(36)}-end`,
      ranking: rankings[number % 4],
      at: 1.7e12 + number,
      won: true,
      helped: false,
      time: 30_000 + number,
      score: 20,
      mark: 3,
    };
    return {
      id: `lianlian.result.${result.id}`,
      text: JSON.stringify({ format: "lianlian-save", version: 1, results: [result] }),
    };
  });
  if (!archived) return entries.forEach(({ id, text }) => localStorage.setItem(id, text));
  const opening = indexedDB.open("lianlian");
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  const transaction = opening.result.transaction("results", "readwrite");
  entries.forEach((entry) => transaction.objectStore("results").put(entry));
  await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
  opening.result.close();
}

export async function recordsIn(store) {
  const opening = indexedDB.open("lianlian");
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  const request = opening.result.transaction(store).objectStore(store).getAll();
  await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
  opening.result.close();
  return request.result;
}

/** As a tab of release 1.1.0 writes to one of its databases. Gives the error's name, if it is refused. */
export function writeAsRelease110([store, records]) {
  return new Promise((done) => {
    const opening = indexedDB.open(`lianlian-${store}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store, { keyPath: "id" });
    opening.onerror = () => done(opening.error.name);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(store, "readwrite");
      records.forEach((record) => transaction.objectStore(store).put(record));
      transaction.oncomplete = () => done();
      opening.result.close();
    };
  });
}

export const databases = async () => (await indexedDB.databases()).map(({ name }) => name);
export const resultsInStorage = () => Object.keys(localStorage).filter((key) => key.includes(".result."));

/** Keeps a store busy until the page goes or sets `isLetGo`, so that no write to it ends. */
export async function holdUp(store) {
  const opening = indexedDB.open("lianlian");
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  const records = opening.result.transaction(store, "readwrite").objectStore(store);
  const again = () => window.isLetGo || Object.assign(records.count(), { onsuccess: again });
  again();
}
