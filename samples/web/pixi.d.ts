import { RenderContainer, Renderer } from "pixi.js";
import { EffectId, EffectSource, Engine, EngineOptions, Instance, PlayOptions } from "./spindrift.js";

/** One playing of an effect. Its parent is its world, and its scale is the pixels in one of the effect's units. */
export class ParticleEffect extends RenderContainer {
  private constructor();
  readonly instance: Instance;
}

export class Particles {
  private constructor();
  static create(renderer: Renderer, options?: Omit<EngineOptions, "hostState" | "up">): Promise<Particles>;
  readonly engine: Engine;
  load(source: EffectSource): Promise<EffectId>;
  play(effect: EffectId, options?: PlayOptions): ParticleEffect;
  update(seconds: number): void;
  destroy(): void;
}
