// How the script and the runtime call each other. The other side is bridge_js.go in package web.
//
// The files of this folder are joined in the order of their names, with main.js last. So at its top
// level a file may use only this one; all else waits for main.js to call it.

/** @typedef {string | number | boolean | Uint8Array | null} Plain  What crosses the bridge. */
/** @typedef {(...args: Plain[]) => string | null} Listener */

/** @type {Record<string, Function>} What the runtime can call, by name. */
const offered = {};

/** @type {Map<string, Set<Listener>>} The runtime's functions, by what they listen for. */
const listeners = new Map();

/**
 * Lets the runtime call a function, with web.Call.
 * @param {string} name
 * @param {Function} action
 */
function offer(name, action) {
  offered[name] = action;
}

/**
 * Tells the runtime of something. Nothing happens unless it listens for that, with web.Offer.
 * @param {string} name
 * @param {Plain[]} args
 */
function tell(name, ...args) {
  // The runtime may go on to add a listener, which is not for this news, or to take one away.
  const listening = listeners.get(name) ?? new Set();
  for (const listener of [...listening]) {
    if (listening.has(listener)) listener(...args);
  }
}

/**
 * Returns the runtime's answer to a question, or null if it has none. See web.Answer.
 * @param {string} name
 */
function ask(name) {
  const [listener] = listeners.get(name) ?? [];
  return listener ? listener() : null;
}

/** Stops all calls to a runtime that has ended. */
function forgetRuntime() {
  for (const listening of listeners.values()) listening.clear();
}

Object.assign(globalThis, {
  halfcell: {
    script: offered,
    ask,
    /** @type {(name: string, listener: Listener) => void} */
    listen: (name, listener) => void listeners.set(name, (listeners.get(name) ?? new Set()).add(listener)),
    /** @type {(name: string, listener: Listener) => void} */
    unlisten: (name, listener) => void listeners.get(name)?.delete(listener),
  },
});

/**
 * Returns the element of page.html that has an id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} "${id}"`);
  return found;
}

/**
 * Returns a new element, whose text stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
function newElement(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/**
 * The type description of page.go.
 * @type {{name: string, program: string, chunks: number, words: Record<string, Record<string, string>>}}
 */
const description = JSON.parse(element("description", HTMLScriptElement).text);
