// The mouse. A finger or a pen on the picture is one too.

/** The bit in a PointerEvent's buttons of each input.Button, from 1 up: left, middle and right. */
const buttonBits = [1, 4, 2];

const mouse = {
  column: NaN,
  row: NaN,
  /** Those that the runtime knows to be down, as in a PointerEvent. */
  buttons: 0,
  modifiers: 0,
  /** How far the wheel has turned without making a notch, in pixels. */
  turned: 0,
};

/** @param {"down" | "up" | "move" | "wheel"} kind */
function tellMouse(kind, button = 0, notches = 0) {
  tell("mouse", kind, mouse.column, mouse.row, mouse.modifiers, button, notches);
}

/**
 * Tells of the mouse's cell, if it is in another.
 * @param {MouseEvent} event
 */
function moveMouse(event) {
  const box = canvas.getBoundingClientRect();
  const column = Math.floor(((event.clientX - box.left) / Math.max(box.width, 1)) * picture.columns);
  const row = Math.floor(((event.clientY - box.top) / Math.max(box.height, 1)) * picture.rows);
  mouse.modifiers = modifiersOf(event);
  if (column === mouse.column && row === mouse.row) return;
  Object.assign(mouse, { column, row });
  const dragged = buttonBits.findIndex((bit) => mouse.buttons & bit) + 1;
  tellMouse("move", dragged);
}

/**
 * Tells of each button that has changed. A second button makes no event of its own but a move.
 * @param {number} buttons
 */
function setMouseButtons(buttons) {
  const changed = buttons ^ mouse.buttons;
  mouse.buttons = buttons;
  for (const [index, bit] of buttonBits.entries()) {
    if (changed & bit) tellMouse(buttons & bit ? "down" : "up", index + 1);
  }
}

function releaseMouse() {
  setMouseButtons(0);
}

/** @type {number | null} The pointer that has gone down on the picture, and is the mouse until it is lifted. */
let pressingPointer = null;

/** @param {PointerEvent} event */
function takePointer(event) {
  if (event.type === "pointerdown" && pressingPointer === null) {
    pressingPointer = event.pointerId;
    stage.setPointerCapture(event.pointerId);
  }
  const isPressing = pressingPointer === event.pointerId;
  const isHovering = pressingPointer === null && event.pointerType !== "touch";
  if (!isPressing && !isHovering) return;
  if (event.type !== "pointercancel") moveMouse(event);
  if (!isPressing) return;
  setMouseButtons(event.buttons);
  if (event.buttons === 0) pressingPointer = null;
}

/** @param {WheelEvent} event */
function takeWheel(event) {
  const pixelsPerNotch = 50;
  if (event.ctrlKey) return; // which zooms
  event.preventDefault();
  moveMouse(event);
  // A wheel sends one large step for each notch, and a touchpad many small ones.
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  mouse.turned += isInPixels ? event.deltaY : Math.sign(event.deltaY) * pixelsPerNotch;
  if (Math.abs(mouse.turned) < pixelsPerNotch) return;
  tellMouse("wheel", 0, Math.sign(mouse.turned));
  mouse.turned = 0;
}

/** Gives the page the keys, which one in a frame does not have at first. */
function takeFocus() {
  if (!document.hasFocus()) focus();
  followAttentionWithTypist();
}

function startMouse() {
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    stage.addEventListener(type, takePointer);
  }
  stage.addEventListener("wheel", takeWheel, { passive: false });
  const game = element("game", HTMLDivElement);
  game.addEventListener("contextmenu", (event) => event.preventDefault());
  game.addEventListener("mousedown", (event) => event.preventDefault()); // or the typist would lose the focus
  game.addEventListener("pointerdown", takeFocus, { capture: true });
}
