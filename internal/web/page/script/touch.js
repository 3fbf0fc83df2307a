// Controls on the screen, for fingers. They show on a device that has nothing better, and after any touch.

/** The most buttons that are laid over the picture. With more, the picture makes room for them. */
const fewButtons = 4;

/** @type {boolean | null} What the player has chosen in the menu, if anything. */
let wantsTouchControls = null;

function isTouching() {
  return document.body.classList.contains("touch");
}

/** @param {boolean} isShown */
function showTouchControls(isShown) {
  document.body.classList.toggle("touch", wantsTouchControls ?? isShown);
}

/** Makes the controls on the screen those of controls. */
function buildTouchControls() {
  const [moving, aiming] = controls.sticks.map(newStick);
  const buttons = newElement("div", controls.buttons.length > fewButtons ? "buttons many" : "buttons few");
  buttons.append(...controls.buttons.map(newButton));
  buttons.dataset.count = String(controls.buttons.length);
  element("left-hand", HTMLDivElement).replaceChildren(...(moving ? [moving] : []));
  element("right-hand", HTMLDivElement).replaceChildren(buttons, ...(aiming ? [aiming] : []));
  // The picture keeps its place when a menu opens, so this goes by the controls of play.
  document.body.classList.toggle("crowded", gameControls.buttons.length > fewButtons);
}

/**
 * Has a control follow the finger that lands on it, until that is lifted.
 * @param {HTMLElement} control
 * @param {(holder: string, at: PointerEvent | null) => void} follow  at is null once the finger has gone
 */
function followFinger(control, follow) {
  /** @type {number | null} */
  let finger = null;
  control.addEventListener("pointerdown", (event) => {
    if (finger !== null) return;
    finger = event.pointerId;
    control.setPointerCapture(finger);
    control.classList.add("held");
    follow(`finger ${finger}`, event);
  });
  control.addEventListener("pointermove", (event) => {
    if (event.pointerId === finger) follow(`finger ${finger}`, event);
  });
  control.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId !== finger) return;
    control.classList.remove("held");
    follow(`finger ${finger}`, null);
    finger = null;
  });
}

/** @param {Button} button */
function newButton({ key, label, cap }) {
  const control = newElement("div", "button");
  control.setAttribute("role", "button");
  control.setAttribute("aria-label", label);
  const [firstWords] = label.split(/[,，、]/); // "Talk, open, log in" would not fit
  control.append(newElement("span", "label", firstWords), newElement("kbd", "", cap));
  followFinger(control, (holder, at) => holdKeys(holder, at ? [key] : []));
  return control;
}

/** @param {Stick} stick */
function newStick(stick) {
  const deadZone = 0.22; // of the radius
  const control = newElement("div", "stick");
  const knob = newElement("div", "knob");
  const arrows = stick.keys.map((key, direction) => {
    const arrow = newElement("div", "arrow");
    arrow.hidden = key === 0;
    arrow.style.rotate = `${direction * 45}deg`;
    return arrow;
  });
  control.append(...arrows, knob);
  control.hidden = arrows.every((arrow) => arrow.hidden);

  /** @type {number[]} */
  let directions = [];
  followFinger(control, (holder, at) => {
    const box = control.getBoundingClientRect();
    const x = at ? ((at.clientX - box.left) / box.width) * 2 - 1 : 0;
    const y = at ? ((at.clientY - box.top) / box.height) * 2 - 1 : 0;
    const reach = Math.hypot(x, y);
    directions = reach > deadZone ? directionsOf(stick, Math.atan2(y, x), directions) : [];
    arrows.forEach((arrow, direction) => arrow.classList.toggle("held", directions.includes(direction)));
    const travel = 50 / Math.max(reach, 1); // in hundredths of the knob
    knob.style.translate = `${x * travel}% ${y * travel}%`;
    holdKeys(holder, directions.map((direction) => stick.keys[direction]), true);
  });
  return control;
}

function startTouch() {
  showTouchControls(matchMedia("(pointer: coarse)").matches);
  // Showing the controls moves the picture, so it waits until the finger is off that.
  addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch") showTouchControls(true);
  });
  // A control that has gone from under a finger cannot tell that it was lifted.
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => holdKeys(`finger ${event.pointerId}`, []));
  }
  followFinger(element("pause", HTMLButtonElement), (holder, at) => holdKeys(holder, at ? [escapeKey] : []));
  element("show-keyboard", HTMLButtonElement).addEventListener("click", () => {
    if (document.activeElement === typist) typist.blur();
    else typist.focus({ preventScroll: true });
  });
  addMenuItem("page.touch_controls", () => {
    wantsTouchControls = !isTouching();
    showTouchControls(wantsTouchControls);
  });
}
