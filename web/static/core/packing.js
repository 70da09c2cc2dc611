// Parts a record from its files' bytes, so that a keystroke does not write every picture again.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {any} value @param {(leaf: any) => any} swap Gives undefined for what it leaves. */
function mapped(value, swap) {
  /** @param {any} part @returns {any} */
  const walk = (part) => {
    if (part === null || typeof part !== "object") return part;
    const swapped = swap(part);
    if (swapped !== undefined) return swapped;
    if (Array.isArray(part)) return part.map(walk);
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, walk(inner)]));
  };
  return walk(value);
}

/** Bytes never change, so each array has one name for as long as it lives. */
export class Packer {
  /** @type {WeakMap<Bytes, string>} */
  #names = new WeakMap();
  #freshName;

  /** @param {() => string} freshName */
  constructor(freshName) {
    this.#freshName = freshName;
  }

  /** @template T @param {T} value @returns {{packed: T, bytes: Map<string, Bytes>}} */
  pack(value) {
    const bytes = new Map();
    const packed = mapped(value, (part) => {
      if (!ArrayBuffer.isView(part)) return undefined;
      const name = this.#names.get(/** @type {Bytes} */ (part)) ?? this.#freshName();
      this.#names.set(/** @type {Bytes} */ (part), name);
      bytes.set(name, part);
      return { $bytes: name };
    });
    return { packed, bytes };
  }

  /** @template T @param {T} packed @param {Map<string, Bytes>} bytes @returns {T} */
  unpack(packed, bytes) {
    for (const [name, content] of bytes) this.#names.set(content, name);
    return mapped(packed, (part) =>
      "$bytes" in part ? (bytes.get(part.$bytes) ?? new Uint8Array()) : undefined,
    );
  }
}

/** @param {unknown} packed @returns {Set<string>} */
export function namesIn(packed) {
  const names = new Set();
  mapped(packed, (part) => ("$bytes" in part ? names.add(part.$bytes) : undefined));
  return names;
}
