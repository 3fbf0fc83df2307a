// Unpacks what package lzma has packed. model.go there says which bits each thing is made of.

/** The decoding half of a range coder. A chance is that of a 0, in 2048ths. */
class RangeDecoder {
  /**
   * @param {Uint8Array} bytes
   * @param {number} start where the coded bits begin
   */
  constructor(bytes, start) {
    this.bytes = bytes;
    this.next = start + 5;
    /** The width of the range, and the place in it. In an array they stay unsigned integers, which is faster. */
    this.range = Uint32Array.of(0xffffffff, new DataView(bytes.buffer, bytes.byteOffset).getUint32(start + 1));
  }

  /**
   * @param {Uint16Array} chances
   * @param {number} index
   */
  bit(chances, index) {
    const { range } = this;
    const chance = chances[index];
    const split = Math.imul(range[0] >>> 11, chance) >>> 0;
    const isOne = range[1] >= split;
    if (isOne) {
      range[0] -= split;
      range[1] -= split;
      chances[index] = chance - (chance >> 5);
    } else {
      range[0] = split;
      chances[index] = chance + ((2048 - chance) >> 5);
    }
    this.refill();
    return isOne ? 1 : 0;
  }

  refill() {
    const { range } = this;
    if (range[0] >>> 24 !== 0) return;
    range[0] <<= 8;
    range[1] = (range[1] << 8) | this.bytes[this.next++];
  }

  /** @param {number} count */
  plainBits(count) {
    const { range } = this;
    let value = 0;
    for (let i = 0; i < count; i++) {
      range[0] >>>= 1;
      const isOne = range[1] >= range[0];
      if (isOne) range[1] -= range[0];
      value = (value << 1) | (isOne ? 1 : 0);
      this.refill();
    }
    return value;
  }

  /**
   * @param {Uint16Array} chances
   * @param {number} count of bits, the highest first
   */
  tree(chances, count) {
    let node = 1;
    for (let i = 0; i < count; i++) node = (node << 1) | this.bit(chances, node);
    return node - (1 << count);
  }

  /**
   * @param {Uint16Array} chances
   * @param {number} count of bits, the lowest first
   */
  reverseTree(chances, count) {
    let [node, value] = [1, 0];
    for (let i = 0; i < count; i++) {
      const bit = this.bit(chances, node);
      node = (node << 1) | bit;
      value |= bit << i;
    }
    return value;
  }
}

/** @param {number} count */
function evenChances(count) {
  return new Uint16Array(count).fill(1024);
}

/**
 * @param {number} tables
 * @param {number} count of chances in each
 */
function chanceTables(tables, count) {
  return Array.from({ length: tables }, () => evenChances(count));
}

function newLengthModel() {
  return { isPast: evenChances(2), short: evenChances(8), middling: evenChances(8), long: evenChances(256) };
}

/** Unpacks a .lzma file of known size whose settings are lc=4, lp=0 and pb=0. */
class LzmaDecoder {
  /** @param {Uint8Array} packed */
  constructor(packed) {
    const [sizeOffset, headerSize, states] = [5, 13, 12];
    this.out = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(sizeOffset, true));
    this.at = 0;
    this.coder = new RangeDecoder(packed, headerSize);
    this.state = 0;
    this.recent = Int32Array.of(1, 1, 1, 1);
    this.isCopy = evenChances(states);
    this.isRepeat = evenChances(states);
    this.isLong = evenChances(states);
    this.isOlder = chanceTables(3, states);
    this.literals = chanceTables(16, 3 << 8);
    this.matchLengths = newLengthModel();
    this.repeatLengths = newLengthModel();
    this.slots = chanceTables(4, 64);
    this.near = chanceTables(14, 32);
    this.align = evenChances(16);
  }

  /** @param {number} end Unpacks at least as far as this. */
  unpackTo(end) {
    while (this.at < end) {
      if (!this.coder.bit(this.isCopy, this.state)) this.literal();
      else if (this.coder.bit(this.isRepeat, this.state)) this.repeat();
      else this.match();
    }
  }

  followsLiteral() {
    return this.state < 7;
  }

  literal() {
    const { coder, out, at, state } = this;
    const chances = this.literals[at > 0 ? out[at - 1] >> 4 : 0];
    let agrees = !this.followsLiteral();
    const guide = agrees ? out[at - this.recent[0]] : 0;
    let node = 1;
    for (let i = 7; i >= 0; i--) {
      const guideBit = (guide >> i) & 1;
      const bit = coder.bit(chances, agrees ? node + ((1 + guideBit) << 8) : node);
      node = (node << 1) | bit;
      agrees &&= bit === guideBit;
    }
    out[this.at++] = node;
    this.state = state < 10 ? Math.max(state - 3, 0) : state - 6;
  }

  match() {
    const length = this.length(this.matchLengths);
    this.state = this.followsLiteral() ? 7 : 10;
    this.copy(3, this.distance(length), length);
  }

  repeat() {
    let rank = 0;
    while (rank < 3 && this.coder.bit(this.isOlder[rank], this.state)) rank++;
    const isOneByte = rank === 0 && !this.coder.bit(this.isLong, this.state);
    const afterLiteral = isOneByte ? 9 : 8;
    this.state = this.followsLiteral() ? afterLiteral : 11;
    this.copy(rank, this.recent[rank], isOneByte ? 1 : this.length(this.repeatLengths));
  }

  /** @param {ReturnType<typeof newLengthModel>} model */
  length(model) {
    const { coder } = this;
    if (!coder.bit(model.isPast, 0)) return 2 + coder.tree(model.short, 3);
    if (!coder.bit(model.isPast, 1)) return 10 + coder.tree(model.middling, 3);
    return 18 + coder.tree(model.long, 8);
  }

  /** @param {number} length */
  distance(length) {
    const { coder } = this;
    const slot = coder.tree(this.slots[Math.min(length - 2, 3)], 6);
    if (slot < 4) return slot + 1;
    const restBits = (slot >> 1) - 1;
    const least = ((2 | (slot & 1)) << restBits) + 1;
    if (slot < this.near.length) return least + coder.reverseTree(this.near[slot], restBits);
    return least + (coder.plainBits(restBits - 4) << 4) + coder.reverseTree(this.align, 4);
  }

  /**
   * Copies earlier bytes, and makes their distance the latest of the recent ones.
   * @param {number} rank of the recent distance that makes way for it
   * @param {number} distance
   * @param {number} length
   */
  copy(rank, distance, length) {
    const { out, recent, at } = this;
    const end = at + length;
    if (distance < 1 || distance > at || end > out.length) throw new Error("the runtime does not unpack");
    for (let i = rank; i > 0; i--) recent[i] = recent[i - 1];
    recent[0] = distance;
    for (let i = at; i < end; i++) out[i] = out[i - distance];
    this.at = end;
  }
}

/**
 * Unpacks a .lzma file in a few steps, and lets the browser paint between them.
 * @param {Uint8Array} packed
 * @param {(share: number) => void} report is told how much is done, from 0 to 1
 */
async function unpackLzma(packed, report) {
  const stepSize = 4 << 20;
  const decoder = new LzmaDecoder(packed);
  const size = decoder.out.length;
  while (decoder.at < size) {
    decoder.unpackTo(Math.min(decoder.at + stepSize, size));
    report(decoder.at / size);
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve)); // a hidden tab's timers are slow
  }
  // The format has no checksum, but a sound file leaves the coder at the very start of its range.
  if (decoder.coder.range[1] !== 0) throw new Error("the runtime does not unpack");
  return decoder.out;
}
