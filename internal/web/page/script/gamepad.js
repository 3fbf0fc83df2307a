// Gamepads, in the standard mapping of browsers. All that are plugged in play as one.

/** The buttons that the controls' buttons are given, in order: each one's number in the mapping, and its name. */
const padButtons = /** @type {const} */ ([
  [0, "A"], [1, "B"], [2, "X"], [3, "Y"], [5, "RB"], [4, "LB"], [7, "RT"], [6, "LT"],
]);

/** With a second stick the right thumb is busy, so the shoulders come first. */
const padButtonsBesideStick = [...padButtons.slice(4), ...padButtons.slice(0, 4)];

const [padSelect, padStart, padUp, padDown, padLeft, padRight] = [8, 9, 12, 13, 14, 15];

/** @type {Map<string, number[]>} The directions that each stick held when it was last looked at. */
const padDirections = new Map();

/** @type {Map<string, Controls>} For each part of a gamepad that is in use, the controls when that began. */
const padPartsInUse = new Map();

let hasGamepad = false;

/** @param {Controls} these */
function padButtonsOf(these) {
  return these.sticks.length > 1 ? padButtonsBesideStick : padButtons;
}

/**
 * Makes a part of a gamepad hold some keys. One that was down when a menu opened or closed must be let go first.
 * @param {string} holder
 * @param {number[]} keys
 * @param {boolean} isDown
 */
function holdWithPad(holder, keys, isDown, repeats = false) {
  if (!isDown) padPartsInUse.delete(holder);
  else if (!padPartsInUse.has(holder)) padPartsInUse.set(holder, controls);
  holdKeys(holder, padPartsInUse.get(holder) === controls ? keys : [], repeats);
}

/** @type {(holder: string, stick: Stick | undefined, x: number, y: number) => void} */
function pushStick(holder, stick, x, y) {
  const before = padDirections.get(holder) ?? [];
  const deadZone = before.length > 0 ? 0.35 : 0.5;
  const isPushed = Math.hypot(x, y) > deadZone;
  const directions = stick && isPushed ? directionsOf(stick, Math.atan2(y, x), before) : [];
  padDirections.set(holder, directions);
  holdWithPad(holder, directions.map((direction) => stick?.keys[direction] ?? 0), isPushed, true);
}

/** @param {Gamepad} pad */
function readGamepad(pad) {
  const isDown = (/** @type {number} */ number) => pad.buttons[number]?.pressed ?? false;
  const axis = (/** @type {number} */ number) => pad.axes[number] ?? 0;
  const name = `pad ${pad.index}`;
  const crossX = Number(isDown(padRight)) - Number(isDown(padLeft));
  const crossY = Number(isDown(padDown)) - Number(isDown(padUp));
  pushStick(`${name} cross`, controls.sticks[0], crossX, crossY);
  pushStick(`${name} left`, controls.sticks[0], axis(0), axis(1));
  pushStick(`${name} right`, controls.sticks[1], axis(2), axis(3));
  holdWithPad(`${name} start`, [escapeKey], isDown(padStart));

  const first = isDown(padSelect) ? padButtons.length : 0; // Select reaches a second eight
  for (const [index, [number]] of padButtonsOf(controls).entries()) {
    const holder = `${name} ${number}`;
    const button = controls.buttons[first + index];
    const staysDown = isDown(number) && padPartsInUse.has(holder);
    if (!staysDown) holdWithPad(holder, button ? [button.key] : [], isDown(number));
  }
}

function pollGamepads() {
  if (!hasGamepad || !isGameInFront() || !document.hasFocus()) return;
  for (const pad of navigator.getGamepads()) {
    if (pad) readGamepad(pad);
  }
}

/** Tells the player which button does what. */
function showPadButtons() {
  const order = padButtonsOf(gameControls);
  const lines = gameControls.buttons.slice(0, 2 * order.length).map(({ label }, index) => {
    const select = index < order.length ? "" : "Select+";
    return `${select}${order[index % order.length][1]}: ${label}`;
  });
  toast([words("page.gamepad"), ...lines, `Start: ${words("page.pause")}`].join("\n"));
}

function startGamepads() {
  const pollInterval = 30; // for while the game dozes, and asks for no refreshes
  addEventListener("gamepadconnected", () => {
    if (!hasGamepad) {
      setInterval(pollGamepads, pollInterval);
      addMenuItem("page.gamepad", showPadButtons);
    }
    hasGamepad = true;
    showTouchControls(false);
    showPadButtons();
  });
  addEventListener("gamepaddisconnected", releaseControls);
}
