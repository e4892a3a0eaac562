// Finds an effect file and the files that it names: on a server, or among those that the user has handed over.
import { withAnswers } from "./asking.js";
import { assetDecoder } from "./assets.js";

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

/** Returns a function that reads an effect's files, each once, and holds them to the limit on their total. */
function readerOf(find, { assetFileBytes }) {
  const pastLimit = `takes the effect's files past their limit of ${assetFileBytes >> 20} MiB`;
  const found = new Map();
  let bytesLeft = assetFileBytes;
  return async (file) => {
    if (!found.has(file)) {
      found.set(file, await bytesOf(find(file), bytesLeft, pastLimit));
      bytesLeft -= found.get(file).byteLength ?? 0;
    }
    return found.get(file);
  };
}

/** Stops decoding once the effect's files are past the limit on what they decode to. */
function withinLimit(decode, { decodedBytes }) {
  let bytesLeft = decodedBytes;
  return async (kind, file) => {
    if (bytesLeft < 0) return `is not decoded, as the effect is past its limit of ${decodedBytes >> 20} MiB`;
    const asset = await decode(kind, file);
    if (typeof asset !== "string") for (const member of Object.values(asset)) bytesLeft -= member.byteLength ?? 0;
    return asset;
  };
}

function locate(source, findElsewhere) {
  if (typeof source === "string" || source instanceof URL) {
    const located = onServer(new URL(source, document.baseURI));
    return findElsewhere ? { ...located, find: async (name) => download(findElsewhere(name)) } : located;
  }
  if (typeof source?.text === "string") return onServer(new URL(source.url, document.baseURI), source.text);
  if (source instanceof File) return amongFiles([source]);
  if (source?.[Symbol.iterator]) return amongFiles([...source]);
  throw new TypeError("an effect's source must be a URL, a File, a list of Files, { text, url } or { emitters }");
}

/**
 * Reads a URL, a File, a list of Files or `{ text, url }`, and hands it to `open(name, json, assetOf)`, which returns
 * its errors as text. Gives the effect's name, those errors, and the warnings of an import. `urlOf` gives the addresses
 * of a URL's files, if they do not lie beside it.
 */
export async function openFiles(source, limits, open, urlOf) {
  const { name, effect, find } = locate(source, urlOf);
  const { effectFileBytes } = limits;
  const bytes = await bytesOf(effect(), effectFileBytes, `is larger than the limit of ${effectFileBytes >> 20} MiB`);
  if (typeof bytes === "string") return { name, errors: `${name}: ${bytes}` };

  const read = readerOf(find, limits);
  const decode = assetDecoder(read, limits);
  if (!/\.(plist|pex)$/i.test(name)) {
    return { name, errors: await withAnswers((ask) => open(name, bytes, ask), withinLimit(decode, limits)) };
  }
  const { importDesigner } = await import("./designer.js");
  const imported = await importDesigner(name, bytes, { read, decode, limits });
  if (typeof imported === "string") return { name, errors: imported };
  return { name, errors: await open(name, imported.json, () => imported.image), warnings: imported.warnings };
}
