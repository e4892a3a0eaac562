// Decodes the files that an effect names, into the objects that assets.hpp describes. The browser does what it can, and
// the library's own decoders are fetched for the rest.
import { withAnswers } from "./asking.js";
import { browserFormatOf, decodeInBrowser } from "./browser_images.js";
import { viewOf } from "./bytes.js";
import { lazyModule } from "./wasm.js";

const createReaders = lazyModule(new URL("./spindrift-readers.wasm", import.meta.url), () =>
  import("./spindrift-readers.js"),
);

/** Gives a decoder of compressed glTF data, or a string that says why it cannot. */
function fetchCodec(name) {
  return import("./gltf_codecs.js").then(({ codecs }) => codecs[name]()).catch((error) => error.message);
}

/** Wraps pixels as an uncompressed TGA file, which is the simplest that the library reads. */
function asTga({ width, height, rgba }) {
  const [headerBytes, trueColor, fromTopLeftWithAlpha] = [18, 2, 0x28];
  const file = new Uint8Array(headerBytes + rgba.length);
  file[2] = trueColor;
  viewOf(file).setUint16(12, width, true);
  viewOf(file).setUint16(14, height, true);
  file.set([32, fromTopLeftWithAlpha], 16);
  const bgra = [2, 1, 0, 3];
  for (let at = 0; at < rgba.length; at += 1) file[headerBytes + at] = rgba[(at & ~3) + bgra[at & 3]];
  return file;
}

/**
 * Returns a function of a file's kind and name, which gives the decoded file or a string that says why it cannot.
 * `read` does the same for a file's bytes, and is not needed for the file itself if those are given.
 */
export function assetDecoder(read, limits) {
  let readers; // Its memory goes when this effect has been read.
  const inLibrary = async (kind, name, bytes) => {
    readers ??= await createReaders();
    const attempt = (ask) => {
      readers.codecOf = (codec) => ask("codec", codec);
      return readers.decode(kind, bytes, name, (file) => ask("file", file));
    };
    return withAnswers(attempt, (sort, wanted) => (sort === "file" ? read : fetchCodec)(wanted));
  };
  return async (kind, name, given) => {
    const bytes = given ?? (await read(name));
    if (typeof bytes === "string") return bytes;
    if (kind === "shader") return { text: bytes };
    const format = (kind === "image" || kind === "height map") && browserFormatOf(bytes);
    const isOnlyInBrowser = format === "WebP" || format === "AVIF";
    // A browser would cut a height map's 16 bits to 8.
    if (!format || (kind === "height map" && !isOnlyInBrowser)) return inLibrary(kind, name, bytes);
    const image = await decodeInBrowser(bytes, limits);
    if (image) return kind === "image" || typeof image === "string" ? image : inLibrary(kind, name, asTga(image));
    // The library forgives some damage that a browser does not, and says more of the rest.
    if (!isOnlyInBrowser) return inLibrary(kind, name, bytes);
    return `is damaged or cut short, or this browser cannot read ${format}`;
  };
}
