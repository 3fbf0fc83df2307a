// What the touch controls and gamepads share: which controls there are, and the keys that they hold.
// The types are those of controls.go in package web.

/** @typedef {{keys: number[], blends: boolean}} Stick */
/** @typedef {{key: number, label: string, cap: string}} Button */
/** @typedef {{sticks: Stick[], buttons: Button[]}} Controls */

const escapeKey = 27;

/** @type {"playing" | "choosing" | "typing" | "editing"} What the game's keys go to. */
let attention = "choosing";

/** @type {Controls} Those that suit the attention. */
let controls = { sticks: [], buttons: [] };

/** @type {Controls} Those of play. */
let gameControls = controls;

/** @type {Map<string, Map<number, number>>} For each finger or part of a gamepad: its keys, each with its timer. */
const heldControls = new Map();

/**
 * Makes something hold just the given keys.
 * @param {string} holder
 * @param {number[]} keys
 * @param {boolean} repeats  whether they repeat while they are held, as a keyboard's do
 */
function holdKeys(holder, keys, repeats = false) {
  const [repeatDelay, repeatInterval] = [350, 110];
  const held = heldControls.get(holder) ?? new Map();
  heldControls.set(holder, held);
  for (const [key, timer] of held) {
    if (keys.includes(key)) continue;
    clearTimeout(timer);
    held.delete(key);
    tell("release", `${holder} ${key}`);
  }
  /** @type {(key: number, isRepeat: boolean) => void} */
  const press = (key, isRepeat) => {
    held.set(key, repeats ? setTimeout(() => press(key, true), isRepeat ? repeatInterval : repeatDelay) : 0);
    tell("controlDown", `${holder} ${key}`, key, isRepeat);
  };
  for (const key of keys) {
    if (!held.has(key)) press(key, false);
  }
  if (held.size === 0) heldControls.delete(holder);
}

function releaseControls() {
  for (const holder of [...heldControls.keys()]) holdKeys(holder, []);
}

/**
 * Returns the directions, as indices of its keys, that a stick holds when it is pushed one way.
 * @param {Stick} stick
 * @param {number} angle  in radians, clockwise from the right
 * @param {number[]} before  those that it holds now, which it keeps a little longer so that a thumb may shake
 */
function directionsOf(stick, angle, before) {
  const grip = 0.12; // in eighths of a turn, as are the distances
  const eighths = angle / (Math.PI / 4);
  const distanceTo = (/** @type {number} */ direction) => {
    const apart = Math.abs(eighths - direction) % 8;
    return Math.min(apart, 8 - apart) - (before.includes(direction) ? grip : 0);
  };
  const present = [...stick.keys.keys()].filter((direction) => stick.keys[direction] !== 0);
  // A diagonal is a little narrower than a straight direction, so that running does not crouch or climb.
  if (stick.blends) return present.filter((direction) => distanceTo(direction) < 1.35);
  return present.sort((a, b) => distanceTo(a) - distanceTo(b)).slice(0, 1);
}

/** @type {(now: typeof attention, languageTag: string, current: string, playing: string) => void} */
function attend(now, languageTag, current, playing) {
  attention = now;
  controls = JSON.parse(current);
  gameControls = JSON.parse(playing);
  document.body.dataset.attention = now;
  speak([languageTag]);
  // The runtime is in the middle of a tick, and hears of what follows when that is over.
  queueMicrotask(() => {
    releaseControls();
    buildTouchControls();
    followAttentionWithTypist();
    if (now === "editing") explainKeptKeys();
  });
}

offer("attend", attend);
