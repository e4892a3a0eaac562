/** Gives the colours at some places of a canvas, from its top left. Call it straight after drawing. */
export function colorsAt(canvas, ...places) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  return places.map(([x, y]) => [...copy.getImageData(x, y, 1, 1).data].slice(0, 3));
}
