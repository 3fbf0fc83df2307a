// The runtime, the pack and the other parts, as parts.go has written them.

/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
const parts = new Map();

offer("part", (/** @type {string} */ name) => parts.get(name) ?? null);

/** Returns the elements that hold the parts, as far as they have arrived. */
function chunks() {
  return [...document.querySelectorAll("script[data-part]")];
}

/** Unpacks every part into parts, and takes its text out of the document. */
async function unpackParts() {
  /** @type {Map<string, Uint8Array<ArrayBuffer>[]>} */
  const packed = new Map();
  for (const chunk of chunks()) {
    const name = chunk.getAttribute("data-part") ?? "";
    packed.set(name, [...(packed.get(name) ?? []), decodeChunk(chunk.textContent ?? "")]);
    chunk.remove();
  }
  for (const [name, pieces] of packed) {
    const unpacked = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
    parts.set(name, new Uint8Array(await new Response(unpacked).arrayBuffer()));
  }
}

/** @param {string} base64 */
function decodeChunk(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
