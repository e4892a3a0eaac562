// An effect that plays as its preview says, in an engine of its own. This is `play`'s form of scene/scene.hpp.
import { checked, Engine, nativeOf } from "./engine.js";

const framingSeed = 1; // Every seed is seen through the same camera.
// CPU mode runs on the page's own thread, where a step of one particle takes up to a microsecond.
const mostStepsToCatchUp = 500_000;
const stepsPerSecond = 30;
const mostMoves = 600;

export class Scene {
  #core;
  #effect;
  #engine;
  #prepare;
  #id;
  #instance;
  #settings;
  #fittingZoom = 1; // This much of the camera's zoom is due to the setting `minAspect`.
  #parameters = new Map();
  #pointer;
  #clicks = []; // These have come since the last step.
  // A gesture is a step in which the pointer moved or clicked. They are kept so that the other mode can repeat them.
  #gestures = [];
  #startingPointer;

  mode;
  preview; // preview_bindings.cpp lists its members.
  camera;
  surface; // { viewportSize, pixelRatio }

  /**
   * The scene takes the core and its effect for itself. `prepare(scene)` is called before each step, and gives the
   * depth texture that the particles collide with.
   */
  constructor(core, gl, effect, mode, prepare) {
    this.preview = checked(core.previewOf(effect));
    this.mode = mode;
    this.#core = core;
    this.#effect = effect;
    this.#prepare = prepare;
    this.#engine = new Engine(core, gl, { hostState: "reset", measureGpuTime: true });
  }

  /** After this, set `surface`, and call `begin` or `takeOver`. */
  async load() {
    this.#id = await this.#engine.load(this.#effect);
  }

  /** `settings` has the `seed` and the `minAspect`. */
  begin(settings) {
    const probe = this.preview.needsFraming ? this.#engine.play(this.#id, { seed: framingSeed }) : undefined;
    probe?.setPointer(this.preview.pointer);
    this.camera = this.#core.cameraOf(this.#effect, nativeOf(this.#engine), probe?.id);
    this.#play(settings, this.preview.pointer);
    this.step(0);
  }

  /** Goes on from another mode's scene at the same moment, unless reaching that would freeze the page. */
  takeOver(other) {
    const steps = stepsPerSecond * Math.min(other.time, this.preview.steppedSeconds);
    const startsAgain = this.mode === "cpu" && steps * other.#engine.statistics().records > mostStepsToCatchUp;
    this.camera = other.camera;
    this.#fittingZoom = other.#fittingZoom;
    this.#play(other.#settings, startsAgain ? other.#pointer : other.#startingPointer);
    for (const [name, value] of other.#parameters) this.setParameter(name, value);
    for (const { from, to, pointer, clicks } of startsAgain ? [] : other.#gestures) {
      this.seek(from);
      this.#setPointer(pointer);
      for (const position of clicks) this.#burstAt(position);
      this.step(Math.max(to - this.time, 0));
    }
    this.seek(startsAgain ? 0 : other.time);
    this.#setPointer(other.#pointer);
    for (const position of other.#clicks) this.#burstAt(position);
  }

  /** Throws if only a GPU can run the effect. */
  checkCpuMode() {
    checked(this.#core.checkCpuMode(this.#effect));
  }

  get time() {
    return this.#instance.time();
  }

  get hasPlayedOut() {
    return this.#instance.finished() && this.time > this.preview.encoreTime;
  }

  get view() {
    return { ...this.surface, ...this.camera.view(this.surface) };
  }

  resize(surface) {
    this.surface = surface;
    this.#instance.setStageSize(this.camera.stageSize(surface));
    if (!this.preview.cropsSides) return;
    const [width, height] = surface.viewportSize;
    const zoom = Math.max((this.#settings.minAspect * height) / width, 1);
    this.camera.zoom(zoom / this.#fittingZoom);
    this.#fittingZoom = zoom;
  }

  movePointer(place) {
    this.#setPointer(this.camera.pointAt(this.surface, place));
  }

  click() {
    if (this.preview.burstOnClick) this.#burstAt(this.#pointer);
  }

  setParameter(name, value) {
    this.#instance.setParameter(name, value);
    this.#parameters.set(name, structuredClone(value));
  }

  step(seconds) {
    const from = this.time;
    const view = { ...this.view, depthTexture: this.#prepare(this) };
    this.#engine.setCamera(view);
    this.#engine.setCollisionView(view);
    this.#engine.update(seconds);
    const lastPointer = this.#gestures.at(-1)?.pointer ?? this.#startingPointer;
    if (this.#clicks.length === 0 && (this.#pointer === lastPointer || !this.preview.followsPointer)) return;
    this.#gestures.push({ from, to: this.time, pointer: this.#pointer, clicks: this.#clicks.splice(0) });
    // Each gesture costs an update to repeat, so of the older ones only the clicks are kept.
    if (this.#gestures.at(-mostMoves)?.clicks.length === 0) this.#gestures.splice(-mostMoves, 1);
  }

  seek(seconds) {
    const isBack = seconds < this.time;
    // One update takes only so many steps, even for a seek.
    do {
      if (!this.#instance.seek(seconds)) throw new Error(`cannot seek to ${seconds} s`);
      if (isBack) this.#forgetGestures();
      this.step(0);
    } while (this.#instance.lag() > 0);
  }

  restart() {
    this.#forgetGestures();
    this.#instance.restart();
    this.step(0);
  }

  /** `textures` may have the view's `depthTexture` and `colorTexture`. */
  draw(textures) {
    this.#engine.draw({ ...this.view, ...textures });
  }

  readParticles() {
    return this.#instance.readParticles();
  }

  /** Returns the latest figures, and starts the next alive count. A figure that is not known yet is undefined. */
  takeFigures() {
    const { uploadBytes, drawCalls, gpuUpdateSeconds, gpuDrawSeconds } = this.#engine.statistics();
    const [gpuUpdateMs, gpuDrawMs] = [gpuUpdateSeconds, gpuDrawSeconds].map((seconds) => seconds && 1000 * seconds);
    const particles = this.#engine.liveCount();
    this.#engine.requestLiveCount();
    return { uploadBytes, drawCalls, gpuUpdateMs, gpuDrawMs, particles };
  }

  destroy() {
    this.#engine.destroy();
  }

  #play(settings, pointer) {
    this.#settings = settings;
    this.#instance = this.#engine.play(this.#id, { seed: settings.seed });
    this.resize(this.surface);
    this.#setPointer(pointer);
    this.#forgetGestures();
  }

  #setPointer(position) {
    this.#pointer = position;
    this.#instance.setPointer(position);
  }

  #burstAt(position) {
    this.#clicks.push(position);
    this.#instance.burst({ position });
  }

  #forgetGestures() {
    [this.#clicks, this.#gestures, this.#startingPointer] = [[], [], this.#pointer];
  }
}
