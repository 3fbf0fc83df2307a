// The buttons in the corner, and the page's own menu, which has what only a page can do.

const pageMenu = element("menu", HTMLDialogElement);

/** @type {{key: string, action: () => void}[]} */
const menuItems = [];

/**
 * Adds a row to the page's menu. Its action is called within the click, when the menu has closed.
 * @param {string} key  of its words
 * @param {() => void} action
 */
function addMenuItem(key, action) {
  menuItems.push({ key, action });
}

function openMenu() {
  const rows = [{ key: "page.resume", action: () => {} }, ...menuItems].map(({ key, action }) => {
    const row = newElement("button", "", words(key));
    row.addEventListener("click", () => {
      closeMenu();
      action();
    });
    return row;
  });
  element("menu-items", HTMLDivElement).replaceChildren(...rows);
  pageMenu.showModal();
  followPause();
}

function closeMenu() {
  pageMenu.close();
}

/** @param {KeyboardEvent} event */
function moveInMenu(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const rows = [...pageMenu.querySelectorAll("button")];
  const lit = rows.findIndex((row) => row === document.activeElement);
  rows.at((lit + step) % rows.length)?.focus();
}

async function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen({ navigationUI: "hide" });
  // Where the browser allows it, these keys are now the game's. Esc leaves full screen only when it is held.
  return navigator.keyboard?.lock(["Escape", ...keptByBrowsers]);
}

function startMenu() {
  const nearCorner = 120; // in pixels of CSS
  const fullScreen = element("full-screen", HTMLButtonElement);
  const tryFullScreen = () => void toggleFullScreen().catch(() => {}); // a refusal leaves all as it was
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener("click", tryFullScreen);
  if (document.fullscreenEnabled) addMenuItem("page.full_screen", tryFullScreen);

  element("open-menu", HTMLButtonElement).addEventListener("click", openMenu);
  pageMenu.addEventListener("keydown", moveInMenu);
  pageMenu.addEventListener("click", (event) => {
    if (event.target === pageMenu) closeMenu(); // the click was outside it
  });
  pageMenu.addEventListener("close", () => {
    followPause();
    followAttentionWithTypist();
  });
  addEventListener("pointermove", (event) => {
    const isNear = event.clientX > innerWidth - nearCorner && event.clientY < nearCorner / 2 && event.buttons === 0;
    document.body.classList.toggle("near-corner", isNear);
  });
}
