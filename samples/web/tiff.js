// Decodes the TIFF images that Particle Designer embeds, which only Safari could: strips of 8-bit grey, indexed or RGB
// pixels, perhaps with alpha. The reference is TIFF 6.0.
import { inflate, viewOf } from "./bytes.js";

const tagNames = {
  256: "width",
  257: "height",
  258: "bits",
  259: "compression",
  262: "photometric",
  273: "stripOffsets",
  277: "samples",
  278: "rowsPerStrip",
  279: "stripBytes",
  284: "planar",
  317: "predictor",
  320: "palette",
  338: "extraSamples",
};
const damaged = () => new Error("is not a sound TIFF image");

/** Each tag is a list of numbers. */
function readTags(bytes) {
  const view = viewOf(bytes);
  const isLittle = bytes[0] === "I".charCodeAt(0);
  const [short, long] = [(at) => view.getUint16(at, isLittle), (at) => view.getUint32(at, isLittle)];
  const tags = {};
  const [directory, entryBytes, shortType] = [long(4), 12, 3];
  for (let i = 0; i < short(directory); i += 1) {
    const at = directory + 2 + entryBytes * i;
    const name = tagNames[short(at)];
    if (!name || name in tags) continue;
    const [read, size] = short(at + 2) === shortType ? [short, 2] : [long, 4];
    const length = long(at + 4);
    if (length * size > bytes.length) throw damaged();
    const first = length * size <= 4 ? at + 8 : long(at + 8);
    tags[name] = Array.from({ length }, (_, item) => read(first + item * size));
  }
  return tags;
}

function unpackBits(packed, length) {
  const bytes = new Uint8Array(length);
  let filled = 0;
  for (let at = 0; at < packed.length && filled < length; ) {
    const header = packed[at++];
    if (header < 128) {
      bytes.set(packed.subarray(at, at + Math.min(header + 1, length - filled)), filled);
      filled += header + 1;
      at += header + 1;
    } else if (header > 128) {
      bytes.fill(packed[at++], filled, (filled += 257 - header));
    }
  }
  return bytes.subarray(0, filled);
}

/** Each code past the first 258 stands for a stretch of the output so far, one byte longer than an earlier code's. */
function unpackLzw(packed, length) {
  const [clear, end, firstFree] = [256, 257, 258];
  const bytes = new Uint8Array(length);
  let starts = []; // This is where each code since the last clearing began its output.
  let filled = 0;
  for (let bit = 0; filled < length && bit < 8 * packed.length; ) {
    const width = Math.min(32 - Math.clz32(firstFree + starts.length), 12);
    const window = (packed[bit >> 3] << 16) | (packed[(bit >> 3) + 1] << 8) | packed[(bit >> 3) + 2];
    const code = (window >> (24 - width - (bit & 7))) & ((1 << width) - 1);
    bit += width;
    if (code === end) break;
    if (code === clear) {
      starts = [];
      continue;
    }
    starts.push(filled);
    if (code < clear) {
      bytes[filled++] = code;
    } else {
      const [from, last] = [starts[code - firstFree], starts[code - firstFree + 1]];
      if (last === undefined) throw damaged();
      for (let at = from; at <= last; at += 1) bytes[filled++] = bytes[at];
    }
  }
  return bytes.subarray(0, filled);
}

const unzip = (packed, _, limit) => inflate(packed, "deflate", limit);
const unpackers = { 1: (packed) => packed, 5: unpackLzw, 8: unzip, 32773: unpackBits, 32946: unzip };

async function readSamples(bytes, tags, rowBytes, limit) {
  const { height: [height], stripOffsets, stripBytes, compression = [1], rowsPerStrip = [height] } = tags;
  if (!(rowsPerStrip[0] > 0)) throw damaged();
  const samples = new Uint8Array(rowBytes * height);
  let packedBytes = 0; // Strips may share their bytes, so the file's size does not bound their total.
  for (let strip = 0, filled = 0; filled < samples.length; strip += 1) {
    const length = Math.min(rowBytes * rowsPerStrip[0], samples.length - filled);
    const packed = bytes.subarray(stripOffsets[strip], stripOffsets[strip] + stripBytes[strip]);
    if ((packedBytes += packed.length) > limit) throw damaged();
    const unpacked = await unpackers[compression[0]](packed, length, rowBytes * rowsPerStrip[0]);
    if (unpacked.length < length) throw damaged();
    samples.set(unpacked.subarray(0, length), filled);
    filled += length;
  }
  return samples;
}

async function decode(bytes, { imageSide, inflatedBytes }) {
  const tags = readTags(bytes);
  const { bits = [1], compression = [1], planar = [1], samples: [perPixel] = [1], palette } = tags;
  const [width, height, photometric] = [tags.width?.[0], tags.height?.[0], tags.photometric?.[0]];
  const [grey, rgb, indexed] = [1, 2, 3];
  const colors = photometric === rgb ? 3 : 1;
  if (!(width > 0 && height > 0 && perPixel >= colors && perPixel <= colors + 1)) throw damaged();
  const isKnown = [grey, rgb].includes(photometric) || (photometric === indexed && palette);
  const isInStrips = tags.stripOffsets && tags.stripBytes && planar[0] === 1;
  if (!isKnown || !isInStrips || bits.some((each) => each !== 8) || !unpackers[compression[0]]) {
    throw new Error("is a kind of TIFF image that cannot be read in a browser; save it as a PNG");
  }
  if (Math.max(width, height) > imageSide || 4 * width * height > inflatedBytes / 2) {
    throw new Error(`is past the limit for a TIFF image of ${imageSide} pixels a side and ${inflatedBytes >> 21} MiB`);
  }
  const rowBytes = perPixel * width;
  const samples = await readSamples(bytes, tags, rowBytes, inflatedBytes);
  // With this predictor, each sample is stored as its difference from the one to its left.
  for (let at = 0; tags.predictor?.[0] === 2 && at < samples.length; at += 1) {
    if (at % rowBytes >= perPixel) samples[at] += samples[at - perPixel];
  }
  const isPremultiplied = tags.extraSamples?.[0] === 1;
  const rgba = new Uint8ClampedArray(4 * width * height);
  for (let pixel = 0, at = 0; at < samples.length; pixel += 4, at += perPixel) {
    const alpha = (rgba[pixel + 3] = perPixel > colors ? samples[at + colors] : 255);
    for (let channel = 0; channel < 3; channel += 1) {
      const sample = samples[at + (channel % colors)];
      const level = photometric === indexed ? palette[256 * channel + sample] >> 8 : sample;
      rgba[pixel + channel] = isPremultiplied ? Math.round((255 * level) / Math.max(alpha, 1)) : level;
    }
  }
  return { width, height, rgba };
}

/** An error's message follows the file's name. */
export function decodeTiff(bytes, limits) {
  return decode(bytes, limits).catch((error) => {
    throw error instanceof RangeError ? damaged() : error;
  });
}
