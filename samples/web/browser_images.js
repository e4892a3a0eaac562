// Decodes images with the browser's own decoders.
import { spells } from "./bytes.js";

// A 2D canvas would multiply the colours by alpha, and so lose them. A texture gives them back as they are. Browsers
// allow a page only a few contexts, so one serves for all images.
let gl;

/**
 * Names the format, if it is one that browsers decode. Some would make the best of a file that is cut short, so one
 * that lacks its format's last bytes is left to the library.
 */
export function browserFormatOf(bytes) {
  const fromEnd = (count) => bytes.length - count;
  if (spells(bytes, "\x89PNG") && spells(bytes, "IEND", fromEnd(8))) return "PNG";
  if (spells(bytes, "\xFF\xD8") && spells(bytes, "\xFF\xD9", fromEnd(2))) return "JPEG";
  if (spells(bytes, "GIF8") && spells(bytes, ";", fromEnd(1))) return "GIF";
  if (spells(bytes, "RIFF") && spells(bytes, "WEBP", 8)) return "WebP";
  return spells(bytes, "ftypavi", 4) ? "AVIF" : undefined;
}

function pixelsOf(bitmap) {
  if (!gl || gl.isContextLost()) gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  if (!gl) return "cannot be decoded, as the browser gives no further WebGL2 context";
  const { width, height } = bitmap;
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const rgba = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  return gl.getError() === gl.NO_ERROR ? { width, height, rgba } : "does not fit in a texture of this browser";
}

/** Returns the image, or a string that says why it is refused, or undefined if the browser finds it damaged. */
export async function decodeInBrowser(bytes, { imageSide }) {
  const asStored = { premultiplyAlpha: "none", colorSpaceConversion: "none" };
  const bitmap = await createImageBitmap(new Blob([bytes]), asStored).catch(() => undefined);
  if (!bitmap) return undefined;
  const fits = Math.max(bitmap.width, bitmap.height) <= imageSide;
  const image = fits ? pixelsOf(bitmap) : `is past the limit of ${imageSide} pixels a side`;
  bitmap.close();
  return image;
}
