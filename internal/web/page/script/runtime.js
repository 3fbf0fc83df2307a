// Starts the WebAssembly, gives it the screen's refreshes, and says so if it fails.

/** @type {WebAssembly.Memory} */
let memory;

/** The start of what the runtime has printed lately, which after a failure is its cause. */
let printed = "";

/** Returns the runtime, ready to run. */
async function loadRuntime() {
  const go = new Go();
  go.argv = [description.program || "game"];
  go.exit = (code) => {
    forgetRuntime();
    if (code !== 0) fail(printed);
    else lowerCurtain("page.ended", { again: () => location.reload() });
  };
  keepWhatIsPrinted();
  const { instance } = await WebAssembly.instantiate(parts.get("runtime") ?? new Uint8Array(), go.importObject);
  parts.delete("runtime");
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  return () => go.run(instance);
}

function keepWhatIsPrinted() {
  const mostKept = 16_000;
  const decoder = new TextDecoder();
  const write = fs.writeSync.bind(fs);
  fs.writeSync = (file, bytes) => {
    if (printed.length < mostKept) printed += decoder.decode(bytes, { stream: true });
    return write(file, bytes);
  };
}

/**
 * Stops the game for good, and shows why.
 * @param {string} cause
 */
function fail(cause) {
  if (curtain.dataset.reason === "page.failed") return;
  forgetRuntime();
  closeMenu();
  lowerCurtain("page.failed", { details: cause.trim(), again: () => location.reload() });
}

/** Whether the runtime is waiting for a refresh. */
let isRefreshWanted = false;

/** The last request for one that the browser has been given. */
let refreshRequest = 0;

/** Whether the game stands still, because the player cannot see it or has the page's menu open. */
function isPaused() {
  return document.hidden || pageMenu.open;
}

function requestRefresh() {
  isRefreshWanted = true;
  cancelAnimationFrame(refreshRequest);
  refreshRequest = requestAnimationFrame((time) => {
    if (isPaused()) return;
    isRefreshWanted = false;
    printed = "";
    pollGamepads();
    tell("refresh", time);
    feedSound();
  });
}

/** Acts on a change of isPaused. */
function followPause() {
  releaseAll();
  followPauseWithSound();
  if (isPaused()) return;
  tell("resume");
  if (isRefreshWanted) requestRefresh();
}

function startPausing() {
  document.addEventListener("visibilitychange", () => {
    followPause();
    if (document.hidden) tell("hide");
  });
  addEventListener("pagehide", () => tell("hide"));
}

offer("awaitRefresh", requestRefresh);
offer("begin", () => {
  // The runtime is in the middle of a call, and hears of the room when that is over.
  queueMicrotask(measureRoom);
});
