// Spindrift in PixiJS 8. docs/web.md has an example.
import { Matrix, RenderContainer, State } from "pixi.js";
import { Engine } from "./engine.js";

const greatestDepth = 1e5; // Particles are seen up to this many pixels in front of the screen, and behind it.
const flatState = State.for2d();

/** Turns a 2D transform into one of 3D, which scales z by this factor. */
const inSpace = ({ a, b, c, d, tx, ty }, zScale) => [a, b, 0, 0, c, d, 0, 0, 0, 0, zScale, 0, tx, ty, 0, 1];

const scaleOf = ({ a, b, c, d }) => Math.sqrt(Math.abs(a * d - b * c));

/** One playing of an effect. Its parent is its world, so moving it leaves a trail and moving the parent does not. */
export class ParticleEffect extends RenderContainer {
  #engine;
  #forget;

  constructor(engine, instance, forget) {
    super({});
    this.instance = instance;
    this.#engine = engine;
    this.#forget = forget;
  }

  render(renderer) {
    const { projectionMatrix, viewport, renderTarget } = renderer.renderTarget;
    const { worldTransformMatrix, offset } = renderer.globalUniforms.globalUniformData;
    const viewFromWorld = new Matrix().copyFrom(worldTransformMatrix).translate(-offset.x, -offset.y);
    if (this.parent && !this.parent.isRenderGroup) viewFromWorld.append(this.parent.groupTransform);
    this.instance.setTint([1, 1, 1, this.getGlobalAlpha()]);
    const antialias = (renderTarget.isRoot ? renderer.gl.getContextAttributes() : renderTarget.colorTexture)?.antialias;
    const view = {
      viewFromWorld: inSpace(viewFromWorld, scaleOf(viewFromWorld)),
      clipFromView: inSpace(projectionMatrix, -1 / greatestDepth),
      viewportSize: [viewport.width, viewport.height],
      pixelRatio: renderTarget.resolution,
      upright: true,
      framebuffer: { colorAttachments: renderTarget.colorTextures.length, multisampled: Boolean(antialias) },
      resetsDrawState: true,
    };
    this.#engine.draw(view, [this.instance]);
    // PixiJS sets only what it believes to have changed, so it is made to set everything.
    renderer.state.setBlendMode("none");
    renderer.state.forceState(flatState);
    renderer.state.setBlendMode(flatState.blendMode);
  }

  destroy(options) {
    this.instance.kill();
    this.#forget(this);
    super.destroy(options);
  }
}

export class Particles {
  #effects = new Set();

  static async create(renderer, options = {}) {
    if (!renderer.gl) throw new TypeError('Spindrift cannot draw with WebGPU; give PixiJS preference: "webgl"');
    return new Particles(await Engine.create(renderer.gl, { ...options, up: "-y", hostState: "restore" }));
  }

  constructor(engine) {
    this.engine = engine;
  }

  load(source) {
    return this.engine.load(source);
  }

  play(effect, options) {
    const instance = this.engine.play(effect, options);
    const container = new ParticleEffect(this.engine, instance, (gone) => this.#effects.delete(gone));
    this.#effects.add(container);
    return container;
  }

  update(seconds) {
    for (const container of this.#effects) {
      container.updateLocalTransform();
      const { instance, localTransform } = container;
      if (!instance.setTransform(inSpace(localTransform, scaleOf(localTransform)))) container.destroy();
    }
    this.engine.update(seconds);
  }

  destroy() {
    for (const container of this.#effects) container.destroy();
    this.engine.destroy();
  }
}
