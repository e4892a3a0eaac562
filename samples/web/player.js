// Puts an effect on a canvas: `const player = await play(canvas, "sparks.json")`. docs/web.md has the rest.
import { checked, createCore, readEffect } from "./engine.js";
import { followPointer, steerCamera } from "./gestures.js";
import { Meter } from "./meter.js";
import { Scene } from "./scene.js";
import { sampleGroups } from "./shared.js";
import { Stage } from "./stage.js";
import { lazyModule } from "./wasm.js";

const createCoreFor = {
  gpu: createCore,
  cpu: lazyModule(new URL("./spindrift-cpu.wasm", import.meta.url), () => import("./spindrift-cpu.js")),
};
const maxStepSeconds = 0.25; // A stall advances the effect by at most this many seconds.

function checkMode(mode) {
  if (!Object.hasOwn(createCoreFor, mode)) throw new TypeError(`mode must be "gpu" or "cpu", not "${mode}"`);
}

function checkNumbers(...numbers) {
  if (!numbers.every(Number.isFinite)) throw new TypeError(`expected finite numbers, not ${numbers.join(", ")}`);
}

async function readSample(core, name) {
  const { default: urls } = await import("./sample_urls.js");
  const urlOf = (file) => urls[`effects/${file}`];
  return { ...(await readEffect(core, urlOf(`${name}.json`), urlOf)), name };
}

/** Plays a sample by its name, a URL, a File or a list of Files on a canvas, and returns the player. */
export async function play(canvas, source, options = {}) {
  const gl = canvas.getContext("webgl2", {
    alpha: Boolean(options.transparent),
    antialias: false,
    powerPreference: "high-performance",
  });
  if (!gl) throw new Error("this browser gives the canvas no WebGL2 context");
  const player = new Player(gl, options);
  try {
    await player.open(source);
  } catch (error) {
    player.destroy();
    throw error;
  }
  return player;
}

class Player extends EventTarget {
  #gl;
  #stage; // This is undefined while the context is lost.
  #scene;
  #parts; // A core of the other mode parses the effect from these.
  #settings;
  #transparent;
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

  constructor(gl, options) {
    super();
    const { mode = "gpu", seed = 1, minAspect = 0, transparent = false, paused = false, loop = false } = options;
    checkMode(mode);
    checkNumbers(seed, minAspect);
    this.#gl = gl;
    this.#stage = new Stage(gl);
    this.#mode = mode;
    this.#settings = { seed, minAspect };
    this.#transparent = transparent;
    this.paused = paused;
    this.loop = loop;

    const { signal } = this.#lifetime;
    gl.canvas.addEventListener("webglcontextlost", (event) => this.#lose(event), { signal });
    gl.canvas.addEventListener("webglcontextrestored", () => this.#restore(), { signal });
    document.addEventListener("visibilitychange", () => this.#schedule(), { signal });
    followPointer(gl.canvas, this, signal);
    if (options.camera) steerCamera(gl.canvas, this, signal);
  }

  get samples() {
    return this.groups.flatMap(({ samples }) => samples);
  }

  get groups() {
    return sampleGroups.map(([name, samples]) => ({ name, samples: [...samples] }));
  }

  get renderer() {
    const names = this.#gl.getExtension("WEBGL_debug_renderer_info");
    return this.#gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? this.#gl.RENDERER);
  }

  get time() {
    return this.#scene.time;
  }

  get mode() {
    return this.#mode;
  }

  set mode(mode) {
    this.#want(mode);
    this.#followMode().catch((error) => this.#report(error));
  }

  async setMode(mode) {
    this.#want(mode);
    await this.#followMode();
  }

  /** Replaces the effect. If that fails, the old one plays on. Of calls that overlap, the last one counts. */
  async open(source) {
    const mine = (this.#latestOpen = Symbol());
    const isWanted = () => mine === this.#latestOpen;
    const mode = this.#mode;
    try {
      const core = await createCoreFor[mode]();
      const read = this.samples.includes(source) ? readSample : readEffect;
      const { name, warnings, effect, parts } = await read(core, source);
      const begin = (scene) => {
        scene.begin(this.#settings);
        const { description, followsPointer } = scene.preview;
        [this.effect, this.figures, this.#parts] = [{ name, description, followsPointer, warnings }, {}, parts];
      };
      await this.#show(core, effect, mode, isWanted, begin).catch((cause) => {
        throw new Error(`${parts[0]}: ${cause.message}`, { cause });
      });
    } catch (error) {
      if (isWanted()) throw error;
    }
    if (isWanted()) this.#followMode().catch((error) => this.#report(error)); // The mode may have been set meanwhile.
  }

  step(seconds) {
    this.#requireContext();
    this.#scene.step(seconds);
  }

  seek(seconds) {
    this.#requireContext();
    this.#scene.seek(seconds);
  }

  restart() {
    this.#requireContext();
    this.#scene.restart();
  }

  /** Draws at once, as for `canvas.toBlob`. */
  draw() {
    this.#requireContext();
    this.#scene.resize(this.#fitCanvas());
    this.#draw();
  }

  setParameter(name, value) {
    this.#scene.setParameter(name, value);
  }

  movePointer(x, y) {
    checkNumbers(x, y);
    this.#scene?.movePointer([x, y]);
  }

  click() {
    this.#scene?.click();
  }

  orbit(across, up) {
    checkNumbers(across, up);
    this.#scene?.camera.orbit([across, up]);
  }

  zoom(factor) {
    checkNumbers(factor);
    this.#scene?.camera.zoom(factor);
  }

  readParticles() {
    this.#requireContext();
    return this.#scene.readParticles();
  }

  destroy() {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort();
    this.#latestOpen = undefined;
    cancelAnimationFrame(this.#request);
    this.#scene?.destroy();
    this.#stage?.destroy();
  }

  get #isLost() {
    return !this.#stage || this.#gl.isContextLost();
  }

  #requireContext() {
    if (this.#isLost) throw new Error("the WebGL context is lost");
  }

  #prepare(scene) {
    this.#requireContext();
    return this.#stage.prepare(scene);
  }

  #want(mode) {
    checkMode(mode);
    if (mode === "cpu" && this.#scene.mode !== mode) this.#scene.checkCpuMode();
    this.#mode = mode;
  }

  /** The effect plays on while the wanted mode's engine is fetched and compiles it. If that fails, the mode stays. */
  async #followMode() {
    while (!this.#lifetime.signal.aborted && this.#scene.mode !== this.#mode) {
      const [before, wanted, parts] = [this.#scene, this.#mode, this.#parts];
      const isWanted = () => this.#scene === before && this.#mode === wanted;
      try {
        const core = await createCoreFor[wanted]();
        const effect = checked(core.parse(...parts));
        await this.#show(core, effect, wanted, isWanted, (scene) => scene.takeOver(before));
      } catch (error) {
        if (!isWanted()) continue;
        this.#mode = before.mode;
        throw error;
      }
    }
  }

  /**
   * Compiles an effect in an engine of its own, lets `start` bring it to its first moment, and puts it in place of the
   * one that plays. It waits for a lost context, and gives up as soon as the effect is no longer wanted.
   */
  async #show(core, effect, mode, isWanted, start) {
    const goesOn = async () => {
      while (this.#isLost) await new Promise((resolve) => this.addEventListener("restored", resolve, { once: true }));
      return isWanted() && !this.#lifetime.signal.aborted;
    };
    if (!(await goesOn())) return;
    let spare = new Scene(core, this.#gl, effect, mode, (scene) => this.#prepare(scene));
    try {
      await spare.load();
      if (!(await goesOn())) return;
      spare.surface = this.#fitCanvas();
      start(spare);
      [this.#scene, spare] = [spare, this.#scene];
      this.#schedule();
    } finally {
      spare?.destroy();
    }
  }

  #draw() {
    if (this.#transparent) this.#stage.drawOverPage(this.#scene);
    else this.#stage.draw(this.#scene);
  }

  #lose(event) {
    event.preventDefault(); // Otherwise the browser would never restore the context.
    this.#stage = undefined;
    this.dispatchEvent(new Event("lost"));
  }

  #restore() {
    this.#stage = new Stage(this.#gl);
    this.#guarded(() => this.#scene?.step(0));
    this.#schedule();
    this.dispatchEvent(new Event("restored"));
  }

  /** Gives the canvas a pixel for each of the screen's, and returns a view's `viewportSize` and `pixelRatio`. */
  #fitCanvas() {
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
    const viewportSize = [Math.max(drawingBufferWidth, 1), Math.max(drawingBufferHeight, 1)];
    return { viewportSize, pixelRatio: pixelRatio || 1 };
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
      this.#scene.resize(this.#fitCanvas());
      if (this.loop && !this.paused && this.#scene.hasPlayedOut) this.restart();
      const start = performance.now();
      this.step(this.paused ? 0 : Math.min(seconds, maxStepSeconds));
      const stepped = performance.now();
      this.#draw();
      const reading = this.#meter.record(seconds, stepped - start, performance.now() - stepped);
      if (!reading) return;
      this.figures = { ...reading, ...this.#scene.takeFigures() };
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
      this.#report(error);
    }
  }

  #report(error) {
    const event = new ErrorEvent("error", { error, message: error.message, cancelable: true });
    if (this.dispatchEvent(event)) reportError(error);
  }
}
