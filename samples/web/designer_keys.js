// Reads the keys of a Particle Designer file: a .pex, or a .plist in XML or in binary.
import { spells, viewOf } from "./bytes.js";

const mostKeys = 10_000; // A real file has about 50.

function keysOfXml(bytes) {
  const encoding = spells(bytes, "\xFF\xFE") ? "utf-16le" : spells(bytes, "\xFE\xFF") ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes).trimStart();
  if (text.includes("<!ENTITY")) throw new Error("declares XML entities, which are not expanded");
  const tree = new DOMParser().parseFromString(text, "application/xml");
  const problem = tree.querySelector("parsererror");
  if (problem) {
    // Chromium and Safari put the cause in an element of its own, and Firefox on the first line.
    const cause = (problem.querySelector("div") ?? problem).textContent.split("\n")[0];
    throw new Error(`is not sound XML: ${cause}`);
  }
  const root = tree.documentElement;
  if (root.tagName.toLowerCase() === "particleemitterconfig") {
    const entries = [...root.children].flatMap(({ tagName, attributes }) =>
      [...attributes].map(({ name, value }) => [tagName + (name.toLowerCase() === "value" ? "" : name), value]),
    );
    return { isPex: true, entries };
  }
  const entries = [...root.querySelectorAll(":scope > dict > key")].map((key) => {
    const { tagName = "", textContent = "" } = key.nextElementSibling ?? {};
    return [key.textContent.trim(), /^(true|false|array|dict)$/.test(tagName) ? tagName : textContent.trim()];
  });
  return { isPex: false, entries };
}

/** Only the top dictionary is read. Its values are given as the XML form has them. */
function keysOfBinary(bytes, limit) {
  const view = viewOf(bytes);
  const number = (at, length) => {
    let value = 0;
    for (let i = 0; i < length; i += 1) value = value * 256 + view.getUint8(at + i);
    return value;
  };
  const trailer = bytes.length - 32;
  const [offsetBytes, referenceBytes] = [number(trailer + 6, 1), number(trailer + 7, 1)];
  // A marker holds a type and a length. A length of 15 means that the true one follows, as an integer object.
  const headerOf = (object) => {
    const at = number(number(trailer + 24, 8) + object * offsetBytes, offsetBytes);
    const [type, length] = [number(at, 1) >> 4, number(at, 1) & 15];
    if (length < 15 || type < 4) return { type, length, at: at + 1 };
    const lengthBytes = 1 << (number(at + 1, 1) & 3);
    return { type, length: number(at + 2, lengthBytes), at: at + 2 + lengthBytes };
  };
  const [flag, integer, real, data, ascii, utf16, dictionary] = [0, 1, 2, 4, 5, 6, 13];
  let bytesLeft = limit; // Objects may be shared, so the file's size does not bound their total.
  const textAt = (reference) => {
    const { type, length, at } = headerOf(number(reference, referenceBytes));
    if (type === flag) return String(length === 9);
    if (type === integer) return String(length === 3 ? view.getBigInt64(at) : number(at, 1 << (length & 3)));
    if (type === real) return String(length === 2 ? view.getFloat32(at) : view.getFloat64(at));
    if (type < data || type > utf16) return type === dictionary ? "dict" : "array";
    const content = bytes.subarray(at, at + (type === utf16 ? 2 * length : length));
    if ((bytesLeft -= content.length) < 0) throw new Error(`is larger than the limit of ${limit >> 20} MiB`);
    if (type === data) return btoa(Array.from(content, (byte) => String.fromCharCode(byte)).join(""));
    return new TextDecoder(type === ascii ? "utf-8" : "utf-16be").decode(content);
  };
  const { type, length, at } = headerOf(number(trailer + 16, 8));
  const entryOf = (_, i) => [textAt(at + i * referenceBytes), textAt(at + (length + i) * referenceBytes)];
  const count = type === dictionary ? Math.min(length, mostKeys + 1) : 0;
  return { isPex: false, entries: Array.from({ length: count }, entryOf) };
}

/** Returns `isPex` and the `entries`, each a key and its text. An error's message follows the file's name. */
export function readKeys(bytes, { effectFileBytes }) {
  try {
    const keys = spells(bytes, "bplist") ? keysOfBinary(bytes, effectFileBytes) : keysOfXml(bytes);
    if (keys.entries.length > mostKeys) throw new Error(`has more than the limit of ${mostKeys} keys`);
    return keys;
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new Error("is a binary property list that is damaged or cut short", { cause });
  }
}
