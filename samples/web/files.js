// Finds an effect file and the files that it names: on a server, or among those that the user has handed over.

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  return response;
}

/** An effect's names for its files are paths, never URLs, so "#", "?" and ":" are ordinary letters in them. */
function onServer(url, text) {
  const beside = (name) => new URL(`./${name.split("/").map(encodeURIComponent).join("/")}`, url);
  const effect = async () => (text === undefined ? download(url) : new Response(text));
  return { name: url.pathname.split("/").pop(), effect, find: (name) => download(beside(name)) };
}

/** A file from a folder has its path there, and a loose one only its name. */
export const pathOf = (file) => (file.webkitRelativePath || file.name).normalize();

export const isEffectFile = (file) => /\.(json|plist|pex)$/i.test(file.name);

function resolve(effectPath, name) {
  const parts = effectPath.split("/").slice(0, -1);
  for (const part of name.normalize().split("/")) {
    if (part === ".." && parts.length > 0) parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** The effect is the first such file. A loose file stands for a path that ends in its name, if only one does. */
function amongFiles(files) {
  const effect = files.find(isEffectFile) ?? files[0];
  if (!effect) throw new Error("no file was given");
  const respond = (file) => new Response(file, { headers: { "content-length": file.size } });
  const pathsTaken = new Map();
  const find = async (name) => {
    const path = resolve(pathOf(effect), name);
    const exact = files.filter((file) => pathOf(file) === path);
    const found = exact.length > 0 ? exact : files.filter((file) => pathOf(file) === path.split("/").pop());
    if (found.length === 0) throw new Error("give it too, or the effect's whole folder");
    if (found.length > 1 || (pathsTaken.get(found[0]) ?? path) !== path) {
      throw new Error("two files have this name, so give the effect's whole folder");
    }
    pathsTaken.set(found[0], path);
    return respond(found[0]);
  };
  return { name: pathOf(effect).split("/").pop(), effect: async () => respond(effect), find };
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
 * Reads a URL, a File, a list of Files or `{ text, url }`, and hands it to `open(name, bytes, read)`. The engine cannot
 * wait for a file, so `open` is tried again once those that it asked for have come. Gives the effect's name, and the
 * errors as text.
 */
export async function openFiles(source, { effectFileBytes, assetFileBytes }, open) {
  const isUrl = typeof source === "string" || source instanceof URL;
  const { name, effect, find } = isUrl || typeof source.text === "string"
    ? onServer(new URL(isUrl ? source : source.url, document.baseURI), source.text)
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
