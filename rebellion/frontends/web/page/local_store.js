// localStorage, as browser/local_storage.py wants it.

function attempt(use, otherwise) {
  try {
    return use(localStorage);
  } catch (error) {
    return otherwise(error);
  }
}

const isFull = (error) => error.name === "QuotaExceededError";

export const localStore = {
  keys: () => JSON.stringify(attempt(Object.keys, () => [])),
  get: (key) => attempt((store) => store.getItem(key) ?? "", () => ""),
  set: (key, value) => attempt((store) => store.setItem(key, value) ?? "", (error) => (isFull(error) ? "full" : "forbidden")),
  remove: (key) => attempt((store) => store.removeItem(key), () => {}),
};

export function storageIsForbidden() {
  const refusal = localStore.set("rebellion trial", "");
  localStore.remove("rebellion trial");
  return refusal === "forbidden";
}
