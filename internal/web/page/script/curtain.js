// What covers the game while it loads, and when it has ended or failed; and notices over it.

const curtain = element("curtain", HTMLDivElement);
const progress = element("progress", HTMLProgressElement);

/**
 * Covers the game with a message.
 * @param {string} key
 * @param {{details?: string, again?: () => void}} more  again is what the button does, if there is to be one
 */
function lowerCurtain(key, { details = "", again } = {}) {
  const [shown, button] = [element("details", HTMLPreElement), element("again", HTMLButtonElement)];
  element("message", HTMLParagraphElement).textContent = words(key);
  shown.textContent = details;
  shown.hidden = details === "";
  button.textContent = words("page.again");
  button.onclick = again ?? null;
  button.hidden = !again;
  progress.hidden = key !== "page.loading";
  curtain.dataset.reason = key;
  curtain.hidden = false;
  releaseAll();
  button.focus({ preventScroll: true });
}

function raiseCurtain() {
  curtain.hidden = true;
  delete curtain.dataset.reason;
}

/**
 * Shows a notice for long enough to read it. It takes the place of any that has the same text.
 * @param {string} text
 */
function toast(text) {
  const [leastTime, timePerLetter, mostToasts] = [3000, 50, 3];
  const toasts = element("toasts", HTMLDivElement);
  const others = [...toasts.children].filter((other) => other.textContent !== text);
  const notice = newElement("p", "toast", text);
  toasts.replaceChildren(...[...others, notice].slice(-mostToasts));
  setTimeout(() => notice.remove(), leastTime + timePerLetter * text.length);
}

/**
 * Hands the player a file.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const timeToStart = 60_000;
  const link = newElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), timeToStart);
}

offer("toast", toast);
offer("download", download);
offer("end", () => lowerCurtain("page.ended", { again: () => tell("again") }));
