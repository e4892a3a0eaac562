import { Mesh, Object3D, Texture, WebGLRenderer } from "three";
import { EffectId, EffectSource, Engine, EngineOptions, Instance, PlayOptions } from "./spindrift.js";

/** One playing of an effect, which follows its parent. */
export class ParticleEffect extends Object3D {
  private constructor();
  readonly instance: Instance;
  dispose(): void;
}

/** Add it to the scene: it draws all of its effects. */
export class Particles extends Mesh {
  private constructor();
  /** The colour space follows the renderer and its target, unless the options give one. */
  static create(renderer: WebGLRenderer, options?: Omit<EngineOptions, "hostState">): Promise<Particles>;
  readonly engine: Engine;
  /** These two are copies of the scene's, for soft particles and for distortion. */
  depthTexture?: Texture;
  colorTexture?: Texture;
  load(source: EffectSource): Promise<EffectId>;
  play(effect: EffectId, options?: PlayOptions): ParticleEffect;
  update(seconds: number): void;
  dispose(): void;
}
