// Simulates the fountain by transform feedback. This runs in the page, where bench.mjs calls fountain().
const B = window.BABYLON;
const V = (x, y, z) => new B.Vector3(x, y, z);
const LIFETIME = 2, WARMUP_FRAMES = 3, MIN_FRAMES = 7, MAX_FRAMES = 120, BUDGET_MS = 2000;

const engine = new B.Engine(document.querySelector("canvas"), false, { preserveDrawingBuffer: true, stencil: false });
const gl = engine._gl;
const scene = new B.Scene(engine);
scene.clearColor = new B.Color4(0, 0, 0, 1);
scene.getAnimationRatio = () => 1; // This makes every render advance by exactly updateSpeed.
new B.FreeCamera("camera", V(0, -4, -20), scene).fov = Math.PI / 4;
const white = B.RawTexture.CreateRGBATexture(new Uint8Array(4).fill(255), 1, 1, scene, false);

function newSystem(options) {
  const s = new B.GPUParticleSystem("particles", { emitRateControl: true, ...options }, scene);
  s.particleTexture = white;
  s.emitter = V(0, 0, 0);
  s.updateSpeed = 1 / 60;
  s.gravity = V(0, -9.8, 0);
  s.blendMode = B.ParticleSystem.BLENDMODE_ADD;
  return s;
}

async function start(systems) {
  while (!systems.every((s) => s.isReady())) await new Promise((r) => setTimeout(r, 10));
  systems.forEach((s) => s.start());
}

// Runs `work`, then blocks on a read-back until the GL has really finished.
function timed(work) {
  const t0 = performance.now();
  engine.beginFrame();
  work();
  engine.endFrame();
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - t0;
}

function sample(work) {
  for (let i = 0; i < WARMUP_FRAMES; i++) timed(work);
  const times = [];
  const wantsMore = (total) => times.length < MIN_FRAMES || (times.length < MAX_FRAMES && total < BUDGET_MS);
  for (let total = 0; wantsMore(total); total += times.at(-1))
    times.push(timed(work));
  times.sort((a, b) => a - b);
  return { frames: times.length, median: +times[times.length >> 1].toFixed(2) };
}

// Returns a Float32Array for each slot in use, with the position at 0 to 2, the age at 3 and the lifetime at 7. It
// depends on Babylon's private fields.
function readBack(s) {
  const stride = s._attributesStrideSize, data = new Float32Array(stride * s._currentActiveCount);
  gl.bindBuffer(gl.COPY_READ_BUFFER, s._sourceBuffer.getBuffer().underlyingResource);
  gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, data);
  gl.bindBuffer(gl.COPY_READ_BUFFER, null);
  return Array.from({ length: s._currentActiveCount }, (_, i) => data.subarray(i * stride, (i + 1) * stride));
}

const simulate = (s) => { s.animate(); s.render(true, true); };

window.fountain = async ({ n, emitters, capacity = n }) => {
  const count = n > 0 ? emitters : 0, t0 = performance.now();
  const systems = Array.from({ length: count }, (_, i) => {
    const s = newSystem({ capacity: capacity / count });
    s.emitter.x = (8 * (i + 0.5)) / count - 4;
    s.createConeEmitter(0.001, Math.PI / 3);
    s.minEmitPower = 4;
    s.maxEmitPower = 8;
    s.minLifeTime = s.maxLifeTime = LIFETIME;
    s.emitRate = n / count / LIFETIME;
    s.addDragGradient(0, 0.1).addDragGradient(1, 0.1);
    s.addSizeGradient(0, 0.069).addSizeGradient(1, 0.046);
    s.addColorGradient(0, new B.Color4(1, 0.8, 0.3, 0.5)).addColorGradient(1, new B.Color4(0.2, 0.3, 1, 0.1));
    return s;
  });
  await start(systems);
  const setup_ms = Math.round(performance.now() - t0);
  systems.forEach((s) => (s.updateSpeed = 1 / 30)); // Longer steps reach the steady state sooner.
  for (let i = 0; i < LIFETIME * 30; i++) timed(() => systems.forEach(simulate));
  systems.forEach((s) => (s.updateSpeed = 1 / 60));
  const sim = sample(() => systems.forEach(simulate));
  const frame = sample(() => scene.render());
  return {
    engine: "babylon-" + B.Engine.Version, n, emitters, capacity, frames: frame.frames,
    median_ms: frame.median, sim_ms: sim.median, setup_ms,
    alive: systems.reduce((sum, s) => sum + readBack(s).filter((p) => p[3] < p[7]).length, 0),
    stride_bytes: 4 * (systems[0]?._attributesStrideSize ?? 0),
    gl_error: gl.getError(), renderer: engine.getGlInfo().renderer,
  };
};
