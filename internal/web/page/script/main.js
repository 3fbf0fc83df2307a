// Loads the game and starts it. This file comes last, while the parts are still on their way.

/** The share of the loading bar that is filled when the page has arrived, and when it is unpacked. */
const [arrivedShare, unpackedShare] = [0.6, 0.9];

/** Fills the loading bar as the page arrives, and returns when all of it has. */
async function awaitParts() {
  const observer = new MutationObserver(() => {
    progress.value = (arrivedShare * chunks().length) / description.chunks;
  });
  observer.observe(document.body, { childList: true });
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  observer.disconnect();
}

async function start() {
  speak(navigator.languages);
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    lowerCurtain("page.old_browser");
    return;
  }
  lowerCurtain("page.loading");
  await awaitParts();
  try {
    if (chunks().length < description.chunks) throw new Error("some of the file is missing");
    await unpackParts((share) => (progress.value = arrivedShare + share * (unpackedShare - arrivedShare)));
  } catch (error) {
    lowerCurtain("page.damaged", { details: String(error), again: () => location.reload() });
    return;
  }
  progress.value = unpackedShare;
  const run = await loadRuntime();
  progress.value = 1;

  startScreen();
  startKeys();
  startMouse();
  startMenu();
  startTouch();
  startGamepads();
  startSound();
  startPausing();
  addEventListener("error", (event) => {
    const isOfRuntime = event.error instanceof WebAssembly.RuntimeError || event.error instanceof RangeError;
    if (isOfRuntime) fail(printed + event.message);
  });
  await run();
}

start().catch((error) => fail(printed + String(error)));
