// Imports a Particle Designer file. This module is fetched only for one.
import { withAnswers } from "./asking.js";
import { inflate, spells } from "./bytes.js";
import { readKeys } from "./designer_keys.js";
import { decodeTiff } from "./tiff.js";
import { lazyModule } from "./wasm.js";

const createImporter = lazyModule(new URL("./spindrift-designer.wasm", import.meta.url), () =>
  import("./spindrift-designer.js"),
);

/** An embedded texture is the base64 of a file, either as it is or compressed by gzip or zlib. */
async function embeddedFile(base64, { inflatedBytes }) {
  const digits = base64.replace(/[^A-Za-z0-9+/]/g, "");
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  const bytes = Uint8Array.from(atob(whole), (letter) => letter.charCodeAt(0));
  if (spells(bytes, "\x1F\x8B")) return inflate(bytes, "gzip", inflatedBytes);
  return spells(bytes, "\x78") ? inflate(bytes, "deflate", inflatedBytes) : bytes;
}

/**
 * Returns the effect's `json`, its sprite's `image` and the `warnings`, or the errors as a string. `read` and `decode`
 * are those of assets.js.
 */
export async function importDesigner(name, bytes, { read, decode, limits }) {
  let keys;
  try {
    keys = readKeys(bytes, limits);
  } catch (error) {
    return `${name}: ${error.message}`;
  }
  const textureOf = async (source, text) => {
    const file = source === "named" ? await read(text) : await embeddedFile(text, limits);
    if (typeof file === "string") return file;
    return spells(file, "II*") || spells(file, "MM") ? decodeTiff(file, limits) : decode("image", "", file);
  };
  const importer = await createImporter();
  return withAnswers(
    (ask) => importer.translate(name, keys.isPex, keys.entries, ask),
    (source, text) => textureOf(source, text).catch((error) => error.message),
  );
}
