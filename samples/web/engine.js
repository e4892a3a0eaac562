// The engine in a host's WebGL2 context. spindrift.d.ts describes every call.
import { openFiles } from "./files.js";
import { describeFramebuffer, resetUnpacking, saveState } from "./host_state.js";
import { lazyModule } from "./wasm.js";

export const createCore = lazyModule(new URL("./spindrift-core.wasm", import.meta.url), () =>
  import("./spindrift-core.js"),
);
const choices = { colorSpace: ["srgb", "linear"], up: ["+y", "+z", "-y"], hostState: ["restore", "reset"] };

/** A core's functions return their errors as a string. This throws those, and passes anything else on. */
export function checked(outcome) {
  if (typeof outcome === "string") throw new Error(outcome);
  return outcome;
}

function checkOptions(options) {
  for (const [key, words] of Object.entries(choices)) {
    if (options[key] === undefined || words.includes(options[key])) continue;
    throw new TypeError(`${key} must be one of "${words.join('", "')}", not "${options[key]}"`);
  }
}

/**
 * Reads an effect with its files. Gives its `name`, the `warnings` of an import, the core's `effect`, which lasts until
 * it is deleted, and the `parts` from which any core's `parse` makes it again. `urlOf` is that of openFiles.
 */
export async function readEffect(core, source, urlOf) {
  const isJson = Array.isArray(source?.emitters);
  const file = isJson ? new File([JSON.stringify(source)], "effect.json") : source;
  let effect, parts;
  const parse = (...given) => {
    parts = given;
    effect = core.parse(...parts);
    return typeof effect === "string" ? effect : "";
  };
  const { name, errors, warnings = "" } = await openFiles(file, core.limits(), parse, urlOf);
  if (errors) throw new Error(errors);
  return { name, warnings, effect, parts };
}

/** Gives the core's side of an Engine, for the package's own modules. */
export let nativeOf;

/** One playing of an effect. Once it is gone, its calls return false and do nothing. */
export class Instance {
  #link;

  /** `link` has the native engine, and a function that runs work which touches GL. */
  constructor(link, id) {
    this.#link = link;
    this.id = id;
  }

  setParameter(name, value) {
    const numbers = typeof value === "number" ? [value] : [...(value ?? [])];
    checked(this.#link.native.setParameter(this.id, name, numbers));
  }

  burst(request = {}) {
    return this.#link.native.burst(this.id, request);
  }

  restart(seed) {
    return this.#link.native.restart(this.id, seed);
  }

  readParticles() {
    return this.#link.asGuest(() => this.#link.native.readParticles(this.id)) ?? [];
  }

  static {
    const forwarded = `bounds exists finished kill lag seek setLayers setLevelOfDetail setPaused setPointer setPriority
      setRateScale setStageSize setTimeScale setTint setTransform setVisible startEmitting stopEmitting teleport time`;
    for (const name of forwarded.split(/\s+/)) {
      Instance.prototype[name] = function (...values) {
        return this.#link.native[name](this.id, ...values);
      };
    }
  }
}

export class Engine {
  #gl;
  #core;
  #native;
  #restoresState;
  #isAttached = false;
  #textureIds = new Map();
  #loads = 0;
  #lentIds = new Map();
  #colorSpace; // The host may set this while the context is lost.
  #lifetime = new AbortController();
  #link;

  static {
    nativeOf = (engine) => engine.#native;
  }

  static async create(gl, options = {}) {
    if (typeof gl?.beginTransformFeedback !== "function") throw new TypeError("Spindrift needs a WebGL2 context");
    checkOptions(options);
    return new Engine(await createCore(), gl, options); // Each has a core of its own, so no context is ever switched.
  }

  constructor(core, gl, options) {
    this.#gl = gl;
    this.#core = core;
    this.#restoresState = options.hostState !== "reset";
    this.#attach();
    this.#native = this.#asGuest(() => core.create(options));
    if (!this.#native) throw new Error("the WebGL context is lost");
    this.#link = { native: this.#native, asGuest: (work) => this.#asGuest(work) };
    // Capturing puts these before the host's own listeners, which then find the engine up to date.
    const first = { signal: this.#lifetime.signal, capture: true };
    gl.canvas.addEventListener("webglcontextlost", (event) => this.#lose(event), first);
    gl.canvas.addEventListener("webglcontextrestored", () => this.#restore(), first);
  }

  /** The shaders compile a slice at a time, between the page's other tasks. `play` gives an effect that it has read. */
  async load(source) {
    if (source instanceof this.#core.Effect) {
      this.#loads += 1;
      return this.#compile(source).finally(() => (this.#loads -= 1));
    }
    const { effect, warnings } = await readEffect(this.#core, source);
    if (warnings) console.warn(warnings);
    return this.load(effect).finally(() => effect.delete());
  }

  async #compile(parsed) {
    this.#lifetime.signal.throwIfAborted();
    const effect = checked(this.#native.loadAsync(parsed));
    while (!this.#native.ready(effect)) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#lifetime.signal.throwIfAborted();
      this.update(0);
      // Playing tells an effect that is still loading from one that another update has found faulty.
      this.#native.kill(checked(this.#native.play(effect, {})));
    }
    return effect;
  }

  unload(effect) {
    return this.#asGuest(() => this.#native.unload(effect)) ?? this.#native.unload(effect);
  }

  play(effect, options = {}) {
    return new Instance(this.#link, checked(this.#native.play(effect, options)));
  }

  update(seconds) {
    // An update draws only to warm up the programs of an effect that is loading.
    this.#asGuest(() => this.#native.update(seconds), { drawState: this.#loads > 0, rowLength: true });
  }

  draw(view, instances) {
    const draw = () => {
      const framebuffer = view.framebuffer ?? (this.#restoresState ? describeFramebuffer(this.#gl) : undefined);
      return this.#native.draw({ ...this.#nativeView(view, "draw"), framebuffer }, instances?.map(({ id }) => id));
    };
    this.#asGuest(draw, { drawState: !view.resetsDrawState, rowLength: !view.resetsDrawState });
  }

  setColorSpace(colorSpace) {
    checkOptions({ colorSpace });
    this.#colorSpace = colorSpace;
    this.#asGuest(() => {
      const outcome = this.#native.setLinear(colorSpace === "linear");
      for (const [name, id] of this.#lentIds) this.#native.setTexture(name, id);
      return outcome;
    });
  }

  setTexture(name, texture) {
    this.#lentIds.set(name, this.#idOf(`lent ${name}`, texture));
    this.#native.setTexture(name, this.#lentIds.get(name));
  }

  setCamera(view) {
    this.#native.setCamera(this.#nativeView(view, "camera"));
  }

  setCollisionView(view) {
    this.#native.setCollisionView(this.#nativeView(view, "collision"));
  }

  shiftOrigin(offset) {
    return this.#native.shiftOrigin(offset);
  }

  setQuality(quality) {
    return this.#native.setQuality(quality);
  }

  setParticleBudget(particles) {
    this.#native.setParticleBudget(particles);
  }

  takeEvents() {
    return this.#asGuest(() => this.#native.takeEvents(), {}) ?? [];
  }

  takeFinished() {
    return this.#native.takeFinished();
  }

  requestLiveCount() {
    this.#asGuest(() => this.#native.requestLiveCount());
  }

  liveCount() {
    return this.#asGuest(() => this.#native.liveCount(), {});
  }

  statistics() {
    return this.#native.statistics();
  }

  destroy() {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort(new Error("the engine has been destroyed"));
    this.#native.delete();
  }

  /** Does nothing while the context is lost. `changed` is passed on to saveState. */
  #asGuest(work, changed = { drawState: true, rowLength: true }) {
    if (!this.#isAttached || this.#gl.isContextLost()) return undefined;
    const restore = this.#restoresState ? saveState(this.#gl, changed) : undefined;
    try {
      resetUnpacking(this.#gl);
      return checked(work());
    } finally {
      restore?.();
    }
  }

  /** Emscripten knows a texture by a number. Each purpose keeps one, which stands for whatever it was last given. */
  #idOf(purpose, texture) {
    const { GL } = this.#core;
    if (!this.#textureIds.has(purpose)) this.#textureIds.set(purpose, GL.getNewId(GL.textures));
    const id = this.#textureIds.get(purpose);
    GL.textures[id] = texture ?? null;
    return texture ? id : 0;
  }

  #nativeView(view, purpose) {
    const depthTexture = this.#idOf(`${purpose} depth`, view.depthTexture);
    return { ...view, depthTexture, colorTexture: this.#idOf(`${purpose} color`, view.colorTexture) };
  }

  #attach() {
    const { GL } = this.#core;
    GL.makeContextCurrent(GL.registerContext(this.#gl, { majorVersion: 2, enableExtensionsByDefault: false }));
    this.#isAttached = true;
  }

  #lose(event) {
    event.preventDefault(); // Otherwise the browser would never restore the context.
    this.#native.loseContext();
    this.#isAttached = false;
    this.#lentIds.clear();
    for (const purpose of this.#textureIds.keys()) this.#idOf(purpose, null);
  }

  #restore() {
    this.#attach();
    this.#asGuest(() => this.#native.restoreContext());
    if (this.#colorSpace) this.setColorSpace(this.#colorSpace);
  }
}
