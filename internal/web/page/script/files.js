// The rows of the page's menu that are about the player's things, and the list of their files.

/** @typedef {{path: string, size: number, isUnkept: boolean, canResume: boolean}} PlayerFile  keeper.File */

/** Shows the list in the page's menu, in place of its rows, so that the game stays paused. */
function showFiles() {
  /** @type {PlayerFile[]} */
  const files = JSON.parse(ask("files") ?? "[]");
  const back = newElement("button", "", words("page.resume"));
  back.addEventListener("click", closeMenu);
  const rows = files.length > 0 ? files.map(fileRow) : [newElement("p", "file", words("page.no_files"))];
  element("menu-items", HTMLDivElement).replaceChildren(back, ...rows);
  if (!pageMenu.open) pageMenu.showModal();
  back.focus();
  followPause();
}

/** @param {PlayerFile} file */
function fileRow(file) {
  const row = newElement("div", "file");
  const size = words("page.kilobytes").replace("{count}", String(Math.ceil(file.size / 1000)));
  const about = file.isUnkept ? newElement("small", "unkept", words("page.unkept")) : newElement("small", "", size);
  row.append(newElement("span", "", file.path || words("page.of_dropped")), about);
  /** @type {(key: string, action: () => void) => HTMLButtonElement} */
  const addButton = (key, action) => {
    const button = newElement("button", "", words(key));
    button.addEventListener("click", action);
    return row.appendChild(button);
  };

  if (file.canResume) {
    addButton("page.use_save", () => {
      closeMenu();
      tell("resumeFile", file.path);
    });
  }
  if (file.path) addButton("page.download", () => tell("downloadFile", file.path));
  const remove = addButton("page.remove", () => {
    if (remove.classList.contains("asking")) {
      tell("removeFile", file.path);
      showFiles();
    }
    remove.classList.add("asking");
    remove.textContent = words("page.remove_for_good");
  });
  return row;
}

/**
 * Starts all that has to do with the player's things, once the runtime listens.
 * @param {number} largestDrop
 */
function beginKeeping(largestDrop) {
  /** @type {(action: () => void) => () => void} */
  const afterKeeping = (action) => () => {
    keepAll();
    action();
  };
  maxDrop = largestDrop;
  startStorage();
  startDrops();
  addMenuItem("page.download_data", afterKeeping(() => tell("downloadData")));
  addMenuItem("page.download_mod", afterKeeping(() => tell("downloadMod")));
  addMenuItem("page.load", chooseFiles);
  addMenuItem("page.files", afterKeeping(showFiles));
}

offer("beginKeeping", beginKeeping);
