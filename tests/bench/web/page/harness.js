// Runs one engine's scene in this page. An engine's module has a function for each scene, which takes the canvas and
// the number of particles, and returns `step(seconds)`, `draw()` and `alive()`.
import { height, settlingSeconds, width } from "./scenes.js";

const stepSeconds = 1 / 60;
const [leastFrames, mostFrames, budgetMs] = [5, 60, 600];

export async function start(engine, scene, particles) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // An engine that asks for a context gets this one, so all draw to the same kind of target.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: true, stencil: false });
  const { step, draw, alive } = await (await import(`./${engine}.js`))[scene](canvas, particles);

  /** Reading pixels waits until the frame is really finished. */
  const frame = (columns, rows) => {
    step(stepSeconds);
    draw();
    const pixels = new Uint8Array(4 * columns * rows);
    gl.readPixels(0, 0, columns, rows, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
  const timeFrame = () => {
    const began = performance.now();
    frame(1, 1);
    return performance.now() - began;
  };
  for (let time = 0; time < settlingSeconds[scene]; time += stepSeconds) step(stepSeconds);
  for (let i = 0; i < leastFrames; i += 1) timeFrame();

  return {
    timeFrames() {
      const times = [];
      const end = performance.now() + budgetMs;
      while (times.length < leastFrames || (times.length < mostFrames && performance.now() < end)) {
        times.push(timeFrame());
      }
      return times;
    },

    /** The light is the sum of the picture in white pixels, which shows whether the engines draw as much. */
    async inspect() {
      const levels = frame(width, height).reduce((sum, level, at) => (at % 4 < 3 ? sum + level : sum), 0);
      const png = canvas.toDataURL();
      const error = gl.getError();
      if (error) throw new Error(`${engine} has the GL error ${error}`);
      const renderer = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
      return { png, light: Math.round(levels / (3 * 255)), alive: await alive(), renderer };
    },
  };
}
