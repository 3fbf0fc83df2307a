// Draws the characters that the page's font lacks, such as those that a player types, in the browser's own fonts.

const [glyphHeight, glyphBaseline] = [16, 12];

/**
 * Returns the rows of a character as two bytes each, with the leftmost pixel in the top bit of the first.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} character
 * @param {number} width in pixels, up to 16
 */
function traceGlyph(pen, character, width) {
  const leastInk = 96; // of 255; thin strokes are faint
  pen.fillStyle = "black";
  pen.fillRect(0, 0, width, glyphHeight);
  pen.fillStyle = "white";
  pen.fillText(character, width / 2, glyphBaseline, width);
  const pixels = pen.getImageData(0, 0, width, glyphHeight).data;
  const rows = new Uint8Array(2 * glyphHeight);
  for (let y = 0; y < glyphHeight; y++) {
    for (let x = 0; x < width; x++) {
      const green = pixels[4 * (y * width + x) + 1];
      if (green >= leastInk) rows[2 * y + (x >> 3)] |= 0x80 >> (x & 7);
    }
  }
  return rows;
}

/**
 * Returns what traceGlyph does, or null if the browser has no glyph either.
 * @param {number} codePoint
 * @param {number} width
 */
function drawGlyph(codePoint, width) {
  const noCharacter = "\uffff";
  const pen = newElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pen) return null;
  pen.font = "14px sans-serif";
  pen.textAlign = "center";
  const rows = traceGlyph(pen, String.fromCodePoint(codePoint), width);
  const missing = traceGlyph(pen, noCharacter, width);
  const isDrawn = rows.some((row) => row !== 0) && rows.some((row, i) => row !== missing[i]);
  return isDrawn ? rows : null;
}

offer("drawGlyph", drawGlyph);
