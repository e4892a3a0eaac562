// Puts an effect on a canvas: `const player = await play(canvas, "sparks.json")`. docs/web.md has the rest.
import { openFiles } from "./files.js";
import { followPointer, steerCamera } from "./gestures.js";
import { Meter } from "./meter.js";
import { lazyModule } from "./wasm.js";

const createCore = lazyModule(new URL("./spindrift-player.wasm", import.meta.url), () =>
  import("./spindrift-player.js"),
);
const maxStepSeconds = 0.25; // A stall advances the effect by at most this many seconds.

function check(errors) {
  if (errors) throw new Error(errors);
}

function checkNumbers(...numbers) {
  if (!numbers.every(Number.isFinite)) throw new TypeError(`expected finite numbers, not ${numbers.join(", ")}`);
}

async function openSample(name, limits, open) {
  const { default: urls } = await import("./sample_urls.js");
  const urlOf = (file) => urls[`effects/${file}`];
  return { ...(await openFiles(urlOf(`${name}.json`), limits, open, urlOf)), name };
}

/** Plays a sample by its name, a URL, a File or a list of Files on a canvas, and returns the player. */
export async function play(canvas, source, options = {}) {
  const gl = canvas.getContext("webgl2", {
    alpha: Boolean(options.transparent),
    antialias: false,
    powerPreference: "high-performance",
  });
  if (!gl) throw new Error("this browser gives the canvas no WebGL2 context");
  // Each canvas has a core of its own, so that no context ever has to be switched.
  const player = new Player(await createCore(), gl, options);
  try {
    player.mode = options.mode ?? "gpu";
    await player.open(source);
  } catch (error) {
    player.destroy();
    throw error;
  }
  return player;
}

class Player extends EventTarget {
  #core;
  #gl;
  #native;
  #context; // Emscripten's handle for #gl, or undefined while that is lost.
  #lifetime = new AbortController();
  #mode;
  #latestOpen;
  #request; // This is the ID of the next animation frame's request.
  #lastFrame;
  #meter = new Meter();

  paused;
  loop; // Plays an effect that has ended again.
  effect; // { name, description, followsPointer, warnings }
  figures = {};

  constructor(core, gl, options) {
    super();
    const { seed = 1, transparent = false, paused = false, loop = false, camera = false, minAspect = 0 } = options;
    this.#core = core;
    this.#gl = gl;
    checkNumbers(minAspect);
    this.#native = new core.Player(seed, transparent, minAspect);
    this.paused = paused;
    this.loop = loop;
    this.#attach();

    const { signal } = this.#lifetime;
    gl.canvas.addEventListener("webglcontextlost", (event) => this.#lose(event), { signal });
    gl.canvas.addEventListener("webglcontextrestored", () => this.#restore(), { signal });
    document.addEventListener("visibilitychange", () => this.#schedule(), { signal });
    followPointer(gl.canvas, this, signal);
    if (camera) steerCamera(gl.canvas, this, signal);
  }

  get samples() {
    return this.#core.samples();
  }

  get groups() {
    return this.#core.groups();
  }

  get renderer() {
    const names = this.#gl.getExtension("WEBGL_debug_renderer_info");
    return this.#gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? this.#gl.RENDERER);
  }

  get time() {
    return this.#native.time();
  }

  get mode() {
    return this.#mode;
  }

  set mode(mode) {
    if (mode !== "gpu" && mode !== "cpu") throw new TypeError(`mode must be "gpu" or "cpu", not "${mode}"`);
    check(this.#nativeWithContext.setCpuMode(mode === "cpu"));
    this.#mode = mode;
  }

  /** Replaces the effect. If that fails, the old one plays on. Of calls that overlap, the last one counts. */
  async open(source) {
    const mine = (this.#latestOpen = Symbol());
    const attempt = async (call) => {
      if (this.#isLost) await new Promise((resolve) => this.addEventListener("restored", resolve, { once: true }));
      if (mine !== this.#latestOpen) return "";
      this.#resizeCanvas();
      const errors = call();
      if (errors) return errors;
      this.effect = this.#native.describe();
      this.#schedule();
      return "";
    };
    const open = (...file) => attempt(() => this.#native.openFile(...file));
    const opener = this.samples.includes(source) ? openSample : openFiles;
    const { name, errors, warnings = "" } = await opener(source, this.#core.limits(), open);
    if (mine !== this.#latestOpen) return;
    check(errors);
    Object.assign(this.effect, { name, warnings });
    this.figures = {};
  }

  step(seconds) {
    check(this.#nativeWithContext.step(seconds));
  }

  seek(seconds) {
    check(this.#nativeWithContext.seek(seconds));
  }

  restart() {
    check(this.#nativeWithContext.restart());
  }

  /** Draws at once, as for `canvas.toBlob`. */
  draw() {
    this.#resizeCanvas();
    check(this.#nativeWithContext.draw());
  }

  setParameter(name, value) {
    check(this.#native.setParameter(name, [value ?? []].flat()));
  }

  movePointer(x, y) {
    checkNumbers(x, y);
    if (this.effect) this.#native.movePointer(x, y);
  }

  click() {
    if (this.effect) this.#native.click();
  }

  orbit(across, up) {
    checkNumbers(across, up);
    if (this.effect) this.#native.orbit(across, up);
  }

  zoom(factor) {
    checkNumbers(factor);
    if (this.effect) this.#native.zoom(factor);
  }

  readParticles() {
    const particles = this.#nativeWithContext.readParticles();
    if (typeof particles === "string") throw new Error(particles);
    return particles;
  }

  destroy() {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort();
    this.#latestOpen = undefined;
    cancelAnimationFrame(this.#request);
    this.#native.delete();
  }

  get #isLost() {
    return this.#context === undefined || this.#gl.isContextLost();
  }

  /** Returns the native player for a call that needs GL, and throws if the context is lost. */
  get #nativeWithContext() {
    if (this.#isLost) throw new Error("the WebGL context is lost");
    return this.#native;
  }

  /** Registering also turns the extensions on, which a restored context has forgotten. */
  #attach() {
    const { GL } = this.#core;
    this.#context = GL.registerContext(this.#gl, { majorVersion: 2, enableExtensionsByDefault: true });
    GL.makeContextCurrent(this.#context);
  }

  #lose(event) {
    event.preventDefault(); // Otherwise the browser would never restore the context.
    this.#native.loseContext();
    this.#context = undefined;
    this.dispatchEvent(new Event("lost"));
  }

  #restore() {
    this.#attach();
    this.#guarded(() => check(this.#native.restoreContext()));
    this.#schedule();
    this.dispatchEvent(new Event("restored"));
  }

  /** Gives the canvas a pixel for each of the screen's. */
  #resizeCanvas() {
    const { canvas } = this.#gl;
    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (width > 0 && height > 0 && (width !== canvas.width || height !== canvas.height)) {
      Object.assign(canvas, { width, height });
      // A canvas with no size from CSS takes the size of its pixels, and would grow with every frame.
      if (canvas.clientWidth !== clientWidth) canvas.style.width = `${clientWidth}px`;
      if (canvas.clientHeight !== clientHeight) canvas.style.height = `${clientHeight}px`;
    }
    const { drawingBufferWidth, drawingBufferHeight } = this.#gl;
    const pixelRatio = clientWidth > 0 ? drawingBufferWidth / clientWidth : 1;
    this.#native.resize(Math.max(drawingBufferWidth, 1), Math.max(drawingBufferHeight, 1), pixelRatio || 1);
  }

  /** Starts or stops the frames. The time in between is not played. */
  #schedule() {
    cancelAnimationFrame(this.#request);
    this.#lastFrame = undefined;
    if (this.effect && !document.hidden) this.#request = requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now) {
    if (this.#isLost) return;
    this.#request = requestAnimationFrame((next) => this.#frame(next));
    const seconds = (now - (this.#lastFrame ?? now)) / 1000;
    this.#lastFrame = now;
    this.#guarded(() => {
      this.#resizeCanvas();
      if (this.loop && !this.paused && this.#native.hasPlayedOut()) this.restart();
      const start = performance.now();
      this.step(this.paused ? 0 : Math.min(seconds, maxStepSeconds));
      const stepped = performance.now();
      check(this.#native.draw());
      const reading = this.#meter.record(seconds, stepped - start, performance.now() - stepped);
      if (!reading) return;
      this.figures = { ...reading, ...this.#native.statistics() };
      this.dispatchEvent(new Event("figures"));
    });
  }

  /** Runs work that no caller waits on. A failure stops the frames until another effect is opened. */
  #guarded(work) {
    try {
      work();
    } catch (error) {
      if (this.#isLost) return;
      cancelAnimationFrame(this.#request);
      const event = new ErrorEvent("error", { error, message: error.message, cancelable: true });
      if (this.dispatchEvent(event)) reportError(error);
    }
  }
}
