// Spindrift in three.js. docs/web.md has an example.
import {
  Color,
  CustomBlending,
  DoubleSide,
  LinearSRGBColorSpace,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  OneFactor,
  SRGBColorSpace,
  Vector4,
  ZeroFactor,
} from "three";
import { Engine } from "./engine.js";
import { Recoder } from "./three_recoder.js";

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

/** three.js draws to a render target in linear light, whatever its texture says, unless the target is a headset's. */
function colorSpaceOf(renderer) {
  const target = renderer.getRenderTarget();
  if (target && !target.isXRRenderTarget) return "linear";
  return (target?.texture.colorSpace ?? renderer.outputColorSpace) === LinearSRGBColorSpace ? "linear" : "srgb";
}

/**
 * A material with these settings asks for the state that the engine leaves behind, apart from blending being on. So
 * what three.js remembers of the state stays true, and nothing has to be asked of the browser.
 */
const initialState = {
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  side: DoubleSide,
  forceSinglePass: true,
  depthTest: false,
  transparent: true,
};

function framebufferOf(renderer) {
  const target = renderer.getRenderTarget();
  const multisampled = target ? target.samples > 0 : renderer.getContextAttributes().antialias;
  return { colorAttachments: target?.textures.length ?? 1, multisampled };
}

function isShownIn(scene, object) {
  while (object?.visible && object !== scene) object = object.parent;
  return object === scene;
}

/** Linear fog fades evenly between its distances, where three.js eases in and out. */
function fogOf({ fog }, colorSpace) {
  if (!fog) return undefined;
  const space = colorSpace === "linear" ? LinearSRGBColorSpace : SRGBColorSpace;
  const color = fog.color.getRGB(new Color(), space).toArray();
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
  #followsTarget;
  #recoder = new Recoder(initialState);
  // These say where the effects were drawn since the last update, and whether the frame before reached the screen.
  #drawn = { anywhere: false, onScreen: false, onScreenBefore: false };

  depthTexture; // These two are three.js textures, or undefined.
  colorTexture;

  static async create(renderer, options = {}) {
    if (!renderer.isWebGLRenderer) throw new TypeError("Spindrift needs a WebGLRenderer; it cannot draw with WebGPU");
    const colorSpace = options.colorSpace ?? colorSpaceOf(renderer);
    const engine = await Engine.create(renderer.getContext(), { ...options, colorSpace, hostState: "restore" });
    return new Particles(engine, colorSpace, options.colorSpace === undefined);
  }

  constructor(engine, colorSpace, followsTarget) {
    super(undefined, new MeshBasicMaterial(initialState));
    this.engine = engine;
    this.#colorSpace = colorSpace;
    this.#followsTarget = followsTarget;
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
    if (this.#drawn.anywhere) this.#drawn = { anywhere: false, onScreen: false, onScreenBefore: this.#drawn.onScreen };
    for (const object of this.#effects) {
      object.updateWorldMatrix(true, false);
      if (!object.instance.setTransform(object.matrixWorld.elements)) object.dispose();
    }
    this.engine.update(seconds);
  }

  onAfterRender(renderer, scene, camera, geometry, material) {
    if (material !== this.material) return; // A pass with an override material wants no particles.
    if (this.#followsTarget) this.#followColorSpace(renderer);
    const viewport = renderer.getCurrentViewport(new Vector4());
    // three.js knows no viewport until it has been given a size or a target. Until then it fills the canvas.
    const { width, height } = viewport.width > 0 ? viewport : renderer.domElement;
    const textureOf = (texture) => texture && renderer.properties.get(texture).__webglTexture;
    const view = {
      viewFromWorld: camera.matrixWorldInverse.elements,
      clipFromView: camera.projectionMatrix.elements,
      viewportSize: [width, height],
      pixelRatio: renderer.getPixelRatio(),
      depthTexture: textureOf(this.depthTexture),
      colorTexture: textureOf(this.colorTexture),
      fog: fogOf(scene, this.#colorSpace),
      framebuffer: framebufferOf(renderer),
      resetsDrawState: true,
    };
    const shown = [...this.#effects].filter((object) => object.layers.test(camera.layers) && isShownIn(scene, object));
    // The recoder writes only one attachment, and WebGL refuses that for a target with more.
    const isMismatched = this.#followsTarget && this.#colorSpace !== colorSpaceOf(renderer);
    const recodes = isMismatched && shown.length > 0 && view.framebuffer.colorAttachments === 1;
    if (recodes) this.#recoder.recode(renderer, camera, viewport, true);
    this.engine.setCamera(view);
    this.engine.draw(view, shown.map(({ instance }) => instance));
    const gl = renderer.getContext();
    gl.enable(gl.BLEND);
    if (recodes) this.#recoder.recode(renderer, camera, viewport, false);
  }

  /** A change rebuilds the engine's programs, so a mirror's target makes none in frames that also reach the screen. */
  #followColorSpace(renderer) {
    const isScreen = renderer.getRenderTarget()?.isXRRenderTarget ?? !renderer.getRenderTarget();
    const drawn = this.#drawn;
    drawn.anywhere = true;
    drawn.onScreen ||= isScreen;
    const colorSpace = colorSpaceOf(renderer);
    if (colorSpace === this.#colorSpace || (!isScreen && (drawn.onScreen || drawn.onScreenBefore))) return;
    this.#colorSpace = colorSpace;
    this.engine.setColorSpace(colorSpace);
    this.engine.update(0);
  }

  dispose() {
    for (const object of this.#effects) object.dispose();
    this.removeFromParent();
    this.geometry.dispose();
    this.material.dispose();
    this.#recoder.dispose();
    this.engine.destroy();
  }
}
