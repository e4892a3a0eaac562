// These helpers are shared by the readers of files.

/** Returns whether the bytes spell this text at an offset, with each character standing for one byte. */
export const spells = (bytes, text, at = 0) => [...text].every((letter, i) => bytes[at + i] === letter.charCodeAt(0));

export const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The format is "gzip", or "deflate" for zlib's. It throws if the data is damaged or inflates past the limit. */
export async function inflate(bytes, format, limit) {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const pieces = [];
  for (let length = 0; length <= limit; length += pieces.at(-1).length) {
    const { value, done } = await reader.read().catch(() => {
      throw new Error("is damaged, and does not inflate");
    });
    if (done) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
  }
  await reader.cancel();
  throw new Error(`inflates past the limit of ${limit >> 20} MiB`);
}
