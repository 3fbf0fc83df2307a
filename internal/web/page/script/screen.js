// The canvas. The runtime paints one pixel to a font pixel, and this file enlarges that.

const [cellWidth, cellHeight] = [8, 16];
const stage = element("stage", HTMLElement);
const canvas = element("screen", HTMLCanvasElement);

/** Holds the runtime's pixels when the canvas has several of its own for each. */
const original = newElement("canvas");

const picture = {
  columns: 0,
  rows: 0,
  /** The device's pixels to a font pixel. */
  zoom: 1,
  /** The canvas's pixels to a font pixel. It is 1 where the browser can do the enlarging crisply. */
  scale: 1,
  /** The shape of a dot of the LED font, as scale rows of "#" and "."; empty for the normal font. */
  dot: "",
  /** @type {CanvasPattern | null} What covers the gaps between dots. */
  gaps: null,
};

/** @param {HTMLCanvasElement} surface */
function penOf(surface, alpha = false) {
  const pen = surface.getContext("2d", { alpha });
  if (!pen) throw new Error("the browser gives no canvas");
  return pen;
}

/** Returns the size of the stage, in the device's pixels. */
function roomSize() {
  const rounding = 0.05;
  const { width, height } = stage.getBoundingClientRect();
  return [width, height].map((length) => Math.floor(length * devicePixelRatio + rounding));
}

function measureRoom() {
  tell("room", ...roomSize(), devicePixelRatio);
  placeCanvas();
}

/** Centres the canvas on whole pixels of the device. */
function placeCanvas() {
  const [roomWidth, roomHeight] = roomSize();
  const width = Math.round(picture.columns * cellWidth * picture.zoom);
  const height = Math.round(picture.rows * cellHeight * picture.zoom);
  const inCSS = (/** @type {number} */ pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
  canvas.style.width = inCSS(width);
  canvas.style.height = inCSS(height);
  canvas.style.left = inCSS((roomWidth - width) / 2);
  canvas.style.top = inCSS((roomHeight - height) / 2);
}

/** @type {(columns: number, rows: number, zoom: number, dot: string) => void} */
function reshape(columns, rows, zoom, dot) {
  const isWhole = Number.isInteger(zoom);
  // Any other zoom is drawn at the next whole one and shrunk, which keeps strokes even and nearly sharp.
  const scale = isWhole && dot === "" ? 1 : Math.ceil(zoom);
  Object.assign(picture, { columns, rows, zoom, scale, dot });
  original.width = columns * cellWidth;
  original.height = rows * cellHeight;
  canvas.width = original.width * scale;
  canvas.height = original.height * scale;
  canvas.classList.toggle("crisp", isWhole);
  placeCanvas();
  raiseCurtain();
}

/** @type {(red: number, green: number, blue: number) => void} */
function setBackdrop(red, green, blue) {
  const color = `rgb(${red} ${green} ${blue})`;
  stage.style.backgroundColor = color;
  picture.gaps = picture.dot === "" ? null : gapsOf(color);
}

/** @param {string} color */
function gapsOf(color) {
  const { dot, scale } = picture;
  const tile = Object.assign(newElement("canvas"), { width: scale, height: scale });
  const pen = penOf(tile, true);
  pen.fillStyle = color;
  for (const [index, mark] of [...dot].entries()) {
    if (mark === ".") pen.fillRect(index % scale, Math.floor(index / scale), 1, 1);
  }
  return pen.createPattern(tile, "repeat");
}

/**
 * Shows whole rows of pixels that lie in the runtime's memory.
 * @type {(address: number, count: number, top: number) => void}
 */
function paint(address, count, top) {
  const { scale, gaps } = picture;
  const band = new ImageData(new Uint8ClampedArray(memory.buffer, address, count * 4), original.width);
  const pen = penOf(canvas);
  if (scale === 1) {
    pen.putImageData(band, 0, top);
    return;
  }
  penOf(original).putImageData(band, 0, top);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(original, 0, top, band.width, band.height, 0, top * scale, canvas.width, band.height * scale);
  if (gaps) {
    pen.fillStyle = gaps;
    pen.fillRect(0, top * scale, canvas.width, band.height * scale);
  }
}

/** Follows the pixel ratio, which changes with the browser's zoom and from one monitor to another. */
function followRatio() {
  measureRoom();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
}

/** Gives the page an icon: the first letter of the game's name. */
function drawIcon() {
  const size = 64;
  const icon = Object.assign(newElement("canvas"), { width: size, height: size });
  const pen = penOf(icon);
  Object.assign(pen, { fillStyle: "#ffd24a", font: "bold 52px monospace", textAlign: "center" });
  pen.fillText([...description.name][0] ?? "@", size / 2, size * 0.8);
  element("icon", HTMLLinkElement).href = icon.toDataURL();
}

function startScreen() {
  new ResizeObserver(measureRoom).observe(stage);
  followRatio();
  drawIcon();
  for (const surface of [canvas, original]) surface.addEventListener("contextrestored", () => tell("repaint"));
}

offer("reshape", reshape);
offer("setBackdrop", setBackdrop);
offer("paint", paint);
