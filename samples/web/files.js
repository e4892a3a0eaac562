// Finds an effect file and the files that it names: on a server, or among those that the user has handed over.

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  return response;
}

/** An effect's names for its files are paths, never URLs, so "#", "?" and ":" are ordinary letters in them. */
function onServer(url) {
  const beside = (name) => new URL(`./${name.split("/").map(encodeURIComponent).join("/")}`, url);
  return { name: url.pathname.split("/").pop(), effect: () => download(url), find: (name) => download(beside(name)) };
}

/** A browser does not tell which folders such files came from, so only the last part of a name counts. */
function amongFiles(files) {
  const effect = files.find((file) => /\.(json|plist|pex)$/i.test(file.name)) ?? files[0];
  if (!effect) throw new Error("no file was given");
  const respond = (file) => new Response(file, { headers: { "content-length": file.size } });
  const find = async (name) => {
    const file = files.find((candidate) => candidate.name.normalize() === name.split("/").pop().normalize());
    if (!file) throw new Error("give it together with the effect");
    return respond(file);
  };
  return { name: effect.name, effect: async () => respond(effect), find };
}

/** Returns a file's bytes, or a string that says why it cannot. A file that declares too large a size is not read. */
async function bytesOf(pending, bytesLeft, pastLimit) {
  try {
    const response = await pending;
    if (Number(response.headers.get("content-length")) > bytesLeft) {
      await response.body.cancel();
      return pastLimit;
    }
    const bytes = new Uint8Array(await response.arrayBuffer());
    return bytes.length > bytesLeft ? pastLimit : bytes;
  } catch (error) {
    return `cannot be read: ${error.message}`;
  }
}

/**
 * Reads a URL, a File or a list of Files, and hands it to `open(name, bytes, read)`. The engine cannot wait for a file,
 * so `open` is tried again once those that it asked for have come. Gives the effect's name, and the errors as text.
 */
export async function openFiles(source, { effectFileBytes, assetFileBytes }, open) {
  const isUrl = typeof source === "string" || source instanceof URL;
  const { name, effect, find } = isUrl
    ? onServer(new URL(source, document.baseURI))
    : amongFiles(source instanceof File ? [source] : [...source]);
  const bytes = await bytesOf(effect(), effectFileBytes, `is larger than the limit of ${effectFileBytes >> 20} MiB`);
  if (typeof bytes === "string") return { name, errors: `${name}: ${bytes}` };

  const pastLimit = `takes the effect's files past their limit of ${assetFileBytes >> 20} MiB`;
  const found = new Map();
  for (let bytesLeft = assetFileBytes; ; ) {
    const wanted = new Set();
    const errors = await open(name, bytes, (file) => {
      if (!found.has(file)) wanted.add(file);
      return found.get(file) ?? "has not come yet";
    });
    if (wanted.size === 0) return { name, errors };
    for (const file of wanted) {
      const read = await bytesOf(find(file), bytesLeft, pastLimit);
      found.set(file, read);
      bytesLeft -= read.byteLength ?? 0;
    }
  }
}
