// The system's clipboard, for the editors. A paste that the player starts comes by an event, in keys.js.

/** @param {string} text */
async function copyText(text) {
  hasCopiedInGame = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copyByCommand(text); // a page that is not served over HTTPS has no navigator.clipboard
  }
}

/** @param {string} text */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  document.execCommand("copy");
  removeEventListener("copy", fill);
}

async function askForPaste() {
  try {
    const text = await navigator.clipboard.readText();
    if (text) tell("paste", text);
  } catch {
    // It is not allowed, and the editor has said which keys paste.
  }
}

offer("copy", copyText);
offer("askForPaste", askForPaste);
