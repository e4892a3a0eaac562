// Spindrift in three.js. docs/web.md has an example.
import { Color, LinearSRGBColorSpace, Mesh, MeshBasicMaterial, Object3D, SRGBColorSpace, Vector4 } from "three";
import { Engine } from "./engine.js";

/** One playing of an effect, which follows its parent. Its `instance` takes parameters and bursts. */
export class ParticleEffect extends Object3D {
  #forget;

  constructor(instance, forget) {
    super();
    this.instance = instance;
    this.#forget = forget;
  }

  dispose() {
    this.instance.kill();
    this.removeFromParent();
    this.#forget(this);
  }
}

function isShownIn(scene, object) {
  while (object?.visible && object !== scene) object = object.parent;
  return object === scene;
}

/** Linear fog fades evenly between its distances, where three.js eases in and out. */
function fogOf({ fog }, colorSpace) {
  if (!fog) return undefined;
  const color = fog.color.getRGB(new Color(), colorSpace).toArray();
  const law = fog.isFogExp2 ? { squaredDensity: fog.density } : { start: fog.near, end: fog.far };
  return { color, planar: true, ...law };
}

/**
 * Draws all of its effects, at its own place among the scene's transparent objects, which is last by default. It is a
 * mesh with no triangles, since that is what a renderer calls back.
 */
export class Particles extends Mesh {
  #effects = new Set();
  #colorSpace;

  depthTexture; // These two are three.js textures, or undefined.
  colorTexture;

  static async create(renderer, options = {}) {
    if (!renderer.isWebGLRenderer) throw new TypeError("Spindrift needs a WebGLRenderer; it cannot draw with WebGPU");
    return new Particles(await Engine.create(renderer.getContext(), { ...options, hostState: "restore" }), options);
  }

  constructor(engine, { colorSpace }) {
    super(undefined, new MeshBasicMaterial({ transparent: true, depthWrite: false }));
    this.engine = engine;
    this.#colorSpace = colorSpace === "linear" ? LinearSRGBColorSpace : SRGBColorSpace;
    this.frustumCulled = false;
    this.renderOrder = Number.MAX_SAFE_INTEGER;
    this.layers.enableAll();
  }

  load(source) {
    return this.engine.load(source);
  }

  play(effect, options) {
    const object = new ParticleEffect(this.engine.play(effect, options), (gone) => this.#effects.delete(gone));
    this.#effects.add(object);
    return object;
  }

  update(seconds) {
    for (const object of this.#effects) {
      object.updateWorldMatrix(true, false);
      if (!object.instance.setTransform(object.matrixWorld.elements)) object.dispose();
    }
    this.engine.update(seconds);
  }

  onAfterRender(renderer, scene, camera, geometry, material) {
    if (material !== this.material) return; // A pass with an override material wants no particles.
    const viewport = renderer.getCurrentViewport(new Vector4());
    const textureOf = (texture) => texture && renderer.properties.get(texture).__webglTexture;
    const view = {
      viewFromWorld: camera.matrixWorldInverse.elements,
      clipFromView: camera.projectionMatrix.elements,
      viewportSize: [viewport.width, viewport.height],
      pixelRatio: renderer.getPixelRatio(),
      depthTexture: textureOf(this.depthTexture),
      colorTexture: textureOf(this.colorTexture),
      fog: fogOf(scene, this.#colorSpace),
    };
    const shown = [...this.#effects].filter((object) => object.layers.test(camera.layers) && isShownIn(scene, object));
    this.engine.setCamera(view);
    this.engine.draw(view, shown.map(({ instance }) => instance));
  }

  dispose() {
    for (const object of this.#effects) object.dispose();
    this.removeFromParent();
    this.geometry.dispose();
    this.material.dispose();
    this.engine.destroy();
  }
}
