// Files that are dropped on the page or chosen in its menu. Package keeper works out what each is.

/** The most bytes in such a file. */
let maxDrop = 0;

/**
 * Hands files to the runtime, one after another.
 * @param {File[]} files
 */
async function takeFiles(files) {
  for (const file of files) {
    const refuse = (/** @type {string} */ key) => toast(words(key).replace("{file}", () => file.name));
    if (file.size > maxDrop) {
      refuse("page.too_large");
      continue;
    }
    const contents = await file.arrayBuffer().catch(() => null); // which is what a folder gives
    if (contents) tell("drop", file.name, new Uint8Array(contents));
    else refuse("page.unreadable");
  }
}

const chooser = Object.assign(newElement("input"), { type: "file", multiple: true, hidden: true, id: "chooser" });

function chooseFiles() {
  chooser.value = ""; // so that the same file can be chosen again
  chooser.click();
}

function startDrops() {
  const target = newElement("div", "drop-target");
  target.hidden = true;
  document.body.append(target, chooser);
  chooser.addEventListener("change", () => void takeFiles([...(chooser.files ?? [])]));
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    event.preventDefault(); // or the browser would leave the game for whatever is dropped
    target.textContent = words("page.drop_here");
    target.hidden = !hasFiles(event);
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) target.hidden = true;
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    target.hidden = true;
    if (!hasFiles(event)) return;
    closeMenu();
    void takeFiles([...(event.dataTransfer?.files ?? [])]);
  });
}
