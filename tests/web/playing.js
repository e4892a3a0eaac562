// These functions run in the page.

/** `dump` has a stage of 1280x720, and the picture has the canvas's own. */
export async function playTo({ source, mode, fps, time }) {
  const canvas = document.querySelector("canvas");
  const reach = async (style) => {
    Object.assign(canvas.style, style);
    window.player?.destroy();
    window.player = await window.play(canvas, source, { paused: true, mode });
    for (let frame = 0; frame < time * fps; frame += 1) window.player.step(1 / fps);
    return window.player;
  };
  (await reach({ width: "320px", height: "180px" })).draw();
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const pixels = [...copy.getImageData(0, 0, canvas.width, canvas.height).data];
  const player = await reach({ width: "1280px", height: "720px" });
  const outcome = { pixels, particles: player.readParticles(), renderer: player.renderer };
  player.destroy();
  return JSON.stringify({ ...outcome, glError: canvas.getContext("webgl2").getError() });
}

/** Gives the names of the WebAssembly modules and the samples' files that the page has fetched. */
export function fetchedParts() {
  const paths = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
  return paths.filter((path) => /[.]wasm$|^.effects/.test(path)).map((path) => path.split("/").pop()).sort();
}
