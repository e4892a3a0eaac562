// Scenes of 100 by 100 pixels, in which a unit is a pixel and the origin is in the middle.
import * as three from "three";
import { Particles } from "spindrift/three";
import { colorsAt } from "./pixels.js";

async function stage(effect, options) {
  const renderer = new three.WebGLRenderer({ antialias: true });
  renderer.setSize(100, 100);
  const scene = new three.Scene();
  const camera = new three.OrthographicCamera(-50, 50, 50, -50, 1, 100).translateZ(10);
  const particles = await Particles.create(renderer, options);
  const object = particles.play(await particles.load(effect));
  scene.add(particles, object);
  const frame = (...places) => {
    particles.update(0.25);
    renderer.render(scene, camera);
    return colorsAt(renderer.domElement, ...places);
  };
  return { renderer, scene, camera, particles, object, frame };
}

export const loaded = stage;

function sheetOf(side, material, x, z) {
  const sheet = new three.Mesh(new three.PlaneGeometry(side, side), new three.MeshBasicMaterial(material));
  sheet.position.set(x, 0, z);
  return sheet;
}

export async function amongGeometry(effect) {
  const { scene, particles, object, frame } = await stage(effect);
  scene.add(new three.Group().translateX(20).add(object), sheetOf(10, { color: "#00ff00" }, 26, 1));
  // This one is drawn after the particles, with a texture and a blend that three.js believes are still set.
  const map = new three.DataTexture(new Uint8Array([0, 0, 255, 255]));
  map.needsUpdate = true;
  const [before, after] = [-40, -20].map((x) => sheetOf(10, { map, transparent: true }, x, 0));
  [particles.renderOrder, after.renderOrder] = [1, 2];
  scene.add(before, after);
  const colors = frame([64, 50], [76, 50], [30, 50]);
  object.layers.set(1);
  return [...colors, ...frame([64, 50])];
}

/** Sheets that blend, are culled and are hidden follow the particles. Gives their colours, and the slow queries. */
export async function beforeOtherState(effect) {
  const { renderer, scene, particles, frame } = await stage(effect);
  const halfBlue = { color: "#0000ff", opacity: 0.5, transparent: true };
  const later = [[0, 1], [20, 1], [40, 0]].map((place) => sheetOf(10, halfBlue, ...place));
  later[1].rotateY(Math.PI);
  for (const object of later) object.renderOrder = 2;
  particles.renderOrder = 1;
  scene.add(...later, sheetOf(10, { color: "#00ff00" }, 40, 1));
  frame();
  const gl = renderer.getContext();
  const getParameter = gl.getParameter.bind(gl);
  const asked = new Set();
  gl.getParameter = (name) => (asked.add(name), getParameter(name));
  const colors = frame([50, 50], [70, 50], [90, 50]);
  return { colors, slow: ["BLEND_SRC_RGB", "DEPTH_WRITEMASK", "SAMPLE_BUFFERS"].filter((name) => asked.has(gl[name])) };
}

export async function inFog(effect) {
  const { scene, frame } = await stage(effect);
  scene.fog = new three.FogExp2("#0000ff", 0.1);
  return frame([50, 50])[0];
}

export async function throughTarget(effect) {
  const { renderer, camera, frame } = await stage(effect);
  const target = new three.WebGLRenderTarget(100, 100, { type: three.HalfFloatType, count: 1 });
  renderer.setRenderTarget(target);
  frame();
  renderer.setRenderTarget(null);
  renderer.render(new three.Scene().add(sheetOf(100, { map: target.texture }, 0, 0)), camera);
  return colorsAt(renderer.domElement, [50, 50])[0];
}

/** The effect goes to the screen, through a target, to both as with a mirror, and to a screen in linear light. */
export async function amongTargets(effect) {
  const { renderer, scene, camera, frame } = await stage(effect);
  const target = new three.WebGLRenderTarget(100, 100, { type: three.HalfFloatType });
  const copy = new three.Scene().add(sheetOf(100, { map: target.texture }, 0, 0));
  const colors = frame([50, 50]);

  renderer.setRenderTarget(target);
  frame();
  frame();
  renderer.setRenderTarget(null);
  renderer.render(copy, camera);
  colors.push(...colorsAt(renderer.domElement, [50, 50]));

  const besideMirror = () => {
    renderer.setRenderTarget(target);
    frame();
    renderer.setRenderTarget(null);
    renderer.render(scene, camera);
  };
  besideMirror();
  const gl = renderer.getContext();
  const createProgram = gl.createProgram.bind(gl);
  let programs = 0;
  gl.createProgram = () => ((programs += 1), createProgram());
  besideMirror();
  besideMirror();
  colors.push(...colorsAt(renderer.domElement, [50, 50]));
  const programsBesideMirror = programs;

  renderer.outputColorSpace = three.LinearSRGBColorSpace;
  return { colors: [...colors, ...frame([50, 50])], programsBesideMirror };
}

/**
 * The effect is drawn to the screen and to a target in each frame, before a sheet and behind a smaller one. Gives what
 * the target shows at those three, for each of its kinds.
 */
export async function inMirrors(effect) {
  const { renderer, scene, camera, frame } = await stage(effect);
  scene.add(sheetOf(80, { color: "#406080" }, 0, -1), sheetOf(6, { color: "#00ff00" }, 6, 1));
  const kinds = [{ type: three.HalfFloatType, samples: 4 }, { colorSpace: three.SRGBColorSpace }];
  return kinds.flatMap((kind) => {
    const target = new three.WebGLRenderTarget(100, 100, kind);
    frame();
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    renderer.render(new three.Scene().add(sheetOf(100, { map: target.texture }, 0, 0)), camera);
    return colorsAt(renderer.domElement, [45, 50], [20, 50], [56, 50]);
  });
}

export async function throughLoss(effect) {
  console.log = () => {}; // three.js reports the loss there.
  const { renderer, particles, object, frame } = await stage(effect);
  const gl = renderer.getContext();
  const next = (name) => new Promise((resolve) => gl.canvas.addEventListener(name, resolve, { once: true }));
  const made = [];
  for (const kind of ["Buffer", "Texture", "Program"]) {
    const create = gl[`create${kind}`].bind(gl);
    gl[`create${kind}`] = () => {
      const created = create();
      if (new Error().stack.includes("spindrift-core")) made.push(() => gl[`is${kind}`](created));
      return created;
    };
  }
  frame();
  const control = gl.getExtension("WEBGL_lose_context");
  control.loseContext();
  await next("webglcontextlost");
  particles.update(0.25);
  await new Promise(setTimeout);
  control.restoreContext();
  await next("webglcontextrestored");
  const [color] = frame([50, 50]);
  const time = object.instance.time();
  const living = () => made.filter((exists) => exists()).length;
  if (living() === 0) throw new Error("none of the engine's objects was seen");
  particles.dispose();
  return { color, time, left: living() };
}
