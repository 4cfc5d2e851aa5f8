// The player's own themes, in IndexedDB. `docs/formats.md` describes a record.

/** @typedef {{type: string, bytes: ArrayBuffer}} Image */
/**
 * A face without a tile is a word.
 * @typedef {{name: string, tile?: Image, source?: Image, crop?: number[], thumbnail?: Uint8ClampedArray}} StoredFace
 */
/** @typedef {{id: string, version: number, name: string, faces: StoredFace[]}} Theme */

export const VERSION = 1;
const STORE = "themes";

/** Themes that could not be stored last as long as the page. @type {Map<string, Theme>} */
const unsaved = new Map();

/**
 * One transaction: all of it happens or none, so a full disk loses no earlier theme.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T> | void} work
 * @returns {Promise<T | undefined>}
 */
function transact(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("lianlian", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      transaction.onabort = reject;
      try {
        const request = work(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request?.result);
      } catch {
        transaction.abort();
      }
      opening.result.close();
    };
  });
}

/** Records of another version are left alone, unread. @returns {Promise<Theme[]>} */
export async function readAll() {
  /** @type {Theme[]} */
  const stored = (await transact("readonly", (store) => store.getAll()).catch(() => [])) ?? [];
  const readable = stored.filter((theme) => theme.version === VERSION && Array.isArray(theme.faces));
  return [...readable.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
}

/** Stores themes whose ids are new. @param {Theme[]} themes */
export async function addAll(themes) {
  const known = (await transact("readonly", (store) => store.getAllKeys())) ?? [];
  await transact("readwrite", (store) => themes.forEach((theme) => known.includes(theme.id) || store.add(theme)));
}

/** @param {Theme} theme */
export async function put(theme) {
  unsaved.set(theme.id, theme);
  await transact("readwrite", (store) => store.put(theme));
  unsaved.delete(theme.id);
}

/** @param {string} id */
export async function remove(id) {
  unsaved.delete(id);
  await transact("readwrite", (store) => store.delete(id));
}
