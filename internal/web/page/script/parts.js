// The runtime, the pack and the other parts, as parts.go has written them.

/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
const parts = new Map();

offer("part", (/** @type {string} */ name) => parts.get(name) ?? null);

/** Returns the elements that hold the parts, as far as they have arrived. */
function chunks() {
  return [...document.querySelectorAll("script[data-part]")];
}

/**
 * Unpacks every part into parts, and takes its text out of the document.
 * @param {(share: number) => void} report is told how much is done, from 0 to 1
 */
async function unpackParts(report) {
  /** @type {Map<string, Uint8Array<ArrayBuffer>[]>} */
  const packed = new Map();
  for (const chunk of chunks()) {
    const name = chunk.getAttribute("data-part") ?? "";
    packed.set(name, [...(packed.get(name) ?? []), decodeChunk(chunk.textContent ?? "")]);
    chunk.remove();
  }
  for (const [name, pieces] of packed) parts.set(name, await unpack(pieces, report));
}

/**
 * Returns a part from the pieces of its file, which is in gzip or in LZMA.
 * @param {Uint8Array<ArrayBuffer>[]} pieces
 * @param {(share: number) => void} report
 */
async function unpack(pieces, report) {
  const gzipMark = 0x1f;
  const file = new Blob(pieces);
  if (pieces[0][0] !== gzipMark) return unpackLzma(new Uint8Array(await file.arrayBuffer()), report);
  const unpacked = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/**
 * Undoes encodeChunk of parts.go. Five digits of base 85 are four bytes, and the last group may be short of both.
 * @param {string} text
 */
function decodeChunk(text) {
  const [zero, highest] = ["!", "u"];
  const digits = text.replaceAll("z", zero.repeat(5)).replaceAll("~", "<");
  const groups = Math.ceil(digits.length / 5);
  const padded = new TextEncoder().encode(digits.padEnd(5 * groups, highest));
  const words = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; group++) {
    let word = 0;
    for (let i = 0; i < 5; i++) word = word * 85 + padded[5 * group + i] - zero.charCodeAt(0);
    words.setUint32(4 * group, word);
  }
  return new Uint8Array(words.buffer, 0, digits.length - groups);
}
