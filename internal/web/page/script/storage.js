// The browser's storage, for package webstore, which says what is in it. Even to name localStorage
// throws where the browser refuses it.

/**
 * Returns the keys that start with a prefix, each followed by its value, or null if storage is refused.
 * @param {string} prefix
 */
function storedItems(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.flatMap((key) => [key, localStorage.getItem(key) ?? ""]);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value  "" removes the item
 * @returns {"stored" | "full" | "refused"}
 */
function storeItem(key, value) {
  try {
    if (value === "") localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return "stored";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
}

/** Has the game store all that it would if its tab were hidden. */
function keepAll() {
  tell("hide");
}

function startStorage() {
  // A hidden tab takes in the others' changes when it shows again, and not at each of their saves.
  const catchUp = () => {
    if (!document.hidden) tell("storageChanged");
  };
  addEventListener("storage", (event) => {
    if (event.key === null || event.key.startsWith("halfcell:")) catchUp();
  });
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pagehide", (event) => {
    if (!event.persisted) tell("leave");
  });
  addEventListener("beforeunload", (event) => {
    keepAll();
    if (ask("wouldLose") === "true") event.preventDefault(); // the browser asks whether to leave
  });
}

offer("storedItems", storedItems);
offer("storeItem", storeItem);
