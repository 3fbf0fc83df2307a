// The keyboard, input methods and pastes. keyboard.go in package web makes keys of the names.

/** Has the focus while text is wanted, since only such an element gets input methods and a phone's keyboard. */
const typist = element("typist", HTMLTextAreaElement);

/** What the typist holds at rest. A phone's Backspace tells of itself only by deleting something. */
const restingText = "\u200b";

/** The bits of an input.Mod. */
const [shiftBit, altBit, ctrlBit] = [1, 2, 4];

const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** The keys that browsers keep when Ctrl is down. Consoles and editors use them, so Alt stands in for Ctrl. */
const keptByBrowsers = ["KeyN", "KeyT", "KeyW"];

let hasExplainedKeptKeys = false;

/** Whether the last cut or copy was in an editor, which keeps more of it than the system's clipboard has. */
let hasCopiedInGame = false;

function isTextWanted() {
  return attention === "typing" || attention === "editing";
}

/** Whether keys and clicks are the game's, and not those of something that the page has put over it. */
function isGameInFront() {
  return curtain.hidden && !document.querySelector("dialog[open]");
}

/**
 * Returns the modifiers of an event as an input.Mod. Command counts as Ctrl.
 * @param {KeyboardEvent | MouseEvent} event
 */
function modifiersOf(event) {
  const isOptionText = isApple && attention === "typing" && event instanceof KeyboardEvent;
  const choosesCharacter = event.getModifierState("AltGraph") && !isApple;
  const hasAlt = event.altKey && !choosesCharacter && !isOptionText;
  const hasCtrl = (event.ctrlKey && !choosesCharacter) || event.metaKey;
  return (event.shiftKey ? shiftBit : 0) | (hasAlt ? altBit : 0) | (hasCtrl ? ctrlBit : 0);
}

/**
 * Returns the Latin letter on a key in lower case, or else its code.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/**
 * Whether a key is left to the browser.
 * @param {KeyboardEvent} event
 */
function isBrowsers(event) {
  const { key, shiftKey } = event;
  const letter = letterOf(event);
  if (key === "F11" || key === "F12" || (key === "Insert" && shiftKey)) return true;
  if (key === "F5") return !isTextWanted();
  const leavesPage = (event.ctrlKey || event.altKey) && /^[0-9l]$/.test(key); // for a tab, or the address
  if (leavesPage && !isTextWanted()) return true;
  if (!(event.ctrlKey || event.metaKey) || event.getModifierState("AltGraph")) return false;
  const hasOwnClipboard = isTextWanted() && hasCopiedInGame;
  if (letter === "v") return shiftKey || !hasOwnClipboard;
  if (event.metaKey) return attention !== "editing" || !/^[acsxyz]$/.test(letter);
  const isZoom = ["+", "-", "=", "0"].includes(key);
  return isZoom || (shiftKey && /^[cijkr]$/.test(letter));
}

/** @param {KeyboardEvent} event */
function takeKeyDown(event) {
  const takenByInputMethod = 229;
  const isComposing = event.isComposing || event.keyCode === takenByInputMethod || event.key === "Dead";
  if (!isGameInFront() || isBrowsers(event) || (isComposing && event.target === typist)) return;
  event.preventDefault();
  if (event.key === "ContextMenu" || (event.key === "F10" && event.shiftKey)) {
    openMenu();
    return;
  }
  if (event.target !== typist) showTouchControls(false);
  if (event.key === "Control") explainKeptKeys();
  const letter = letterOf(event);
  const isKept = isTextWanted() && !isApple && keptByBrowsers.includes(`Key${letter.toUpperCase()}`);
  const modifiers = isKept && modifiersOf(event) === altBit ? ctrlBit : modifiersOf(event);
  const copyingLetters = attention === "typing" ? /^[kd]$/ : /^[cx]$/;
  if (isTextWanted() && modifiers === ctrlBit && copyingLetters.test(letter)) hasCopiedInGame = true;
  tell("keyDown", event.code, event.key, modifiers, event.repeat);
}

/** @param {KeyboardEvent} event */
function takeKeyUp(event) {
  tell("release", event.code);
  if (event.key === "Meta") releaseAll(); // macOS tells of no release while Command is down
}

/** Passes on what has been entered in the typist, and puts it to rest. */
function takeText() {
  const text = typist.value;
  restTypist();
  tell("enter", text === "" ? "\x7f" : text.replace(restingText, ""));
}

function restTypist() {
  typist.value = restingText;
  typist.classList.remove("composing");
}

/** Gives the typist the focus if text is wanted. A phone's keyboard waits to be asked for. */
function followAttentionWithTypist() {
  if (!isTextWanted()) typist.blur();
  else if (!isTouching() && isGameInFront() && document.hasFocus()) typist.focus({ preventScroll: true });
}

/**
 * Says once, in a console or an editor, which keys to press in place of those that would close the page.
 * A console hears of it only when Ctrl goes down: most programs have no use for it, and it hides their last rows.
 */
function explainKeptKeys() {
  if (hasExplainedKeptKeys || !isTextWanted() || isApple || isTouching()) return;
  hasExplainedKeptKeys = true;
  toast(words("page.kept_keys"));
}

/** Lets go of every key, button and control. */
function releaseAll() {
  releaseControls();
  releaseMouse();
  tell("releaseAll");
}

function followFocus() {
  releaseAll();
  hasCopiedInGame = false;
  followAttentionWithTypist();
  // A page in a frame can be in plain view, while its keys scroll the page around it.
  const hint = element("focus-hint", HTMLParagraphElement);
  hint.textContent = words("page.click");
  hint.hidden = document.hasFocus() || window === top;
}

function startKeys() {
  restTypist();
  addEventListener("keydown", takeKeyDown);
  addEventListener("keyup", takeKeyUp);
  addEventListener("blur", followFocus);
  addEventListener("focus", followFocus);
  followFocus();
  addEventListener("paste", (event) => {
    if (!isGameInFront()) return;
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain");
    if (text) tell("paste", text);
  });
  typist.addEventListener("compositionstart", () => typist.classList.add("composing"));
  typist.addEventListener("compositionend", takeText);
  typist.addEventListener("input", (event) => {
    const isComposing = event instanceof InputEvent && event.isComposing;
    if (!isComposing) takeText();
  });
}
