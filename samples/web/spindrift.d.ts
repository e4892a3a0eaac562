// The names are those of the C++ API, whose headers say what each means.

export type Vector2 = readonly [number, number];
export type Vector3 = readonly [number, number, number];
export type Color = readonly [number, number, number, number];
/** Sixteen numbers, column by column. */
export type Matrix = ArrayLike<number>;
export type ParameterValue = number | Vector2 | Vector3 | Color;

/** The text of an effect file, and the URL beside which the files that it names are found. */
export type EffectText = { text: string; url: string | URL };
/** The URL of an effect file, the file itself, it and those that it names, its text, or its parsed JSON. */
export type EffectSource = string | URL | File | Iterable<File> | EffectText | { emitters: object[] };
export type EffectId = number & { readonly brand: "effect" };
export type InstanceId = number & { readonly brand: "instance" };

export interface EngineOptions {
  /** "reset" asks the context nothing, and leaves the state that it uses at WebGL's initial values. */
  hostState?: "restore" | "reset";
  colorSpace?: "srgb" | "linear";
  up?: "+y" | "+z" | "-y";
  memoryLimit?: number;
  eventCapacity?: number;
  measureGpuTime?: boolean;
}

export interface LevelOfDetail {
  fullWithin?: number;
  noneBeyond?: number;
  importance?: number;
  sleepsUnseen?: boolean;
}

export interface PlayOptions {
  worldFromLocal?: Matrix;
  seed?: number;
  space?: "world" | "local";
  tint?: Color;
  prewarm?: number;
  killWhenFinished?: boolean;
  layers?: number;
  priority?: number;
  visible?: boolean;
  detail?: LevelOfDetail;
}

export interface BurstRequest {
  emitter?: number;
  count?: number;
  position?: Vector3;
  direction?: Vector3;
  velocity?: Vector3;
  color?: Color;
  scale?: number;
}

export interface Fog {
  color?: Vector3;
  start?: number;
  end?: number;
  density?: number;
  squaredDensity?: number;
  heightDensity?: number;
  height?: number;
  heightFalloff?: number;
  planar?: boolean;
}

export interface View {
  viewFromWorld?: Matrix;
  clipFromView?: Matrix;
  viewportSize: Vector2;
  pixelRatio?: number;
  depthTexture?: WebGLTexture | null;
  colorTexture?: WebGLTexture | null;
  depthZeroToOne?: boolean;
  light?: { direction?: Vector3; color?: Vector3; ambient?: Vector3 };
  pointLights?: readonly { position?: Vector3; color?: Vector3; range?: number }[];
  fog?: Fog;
  layers?: number;
  upright?: boolean;
  framebuffer?: { colorAttachments?: number; multisampled?: boolean };
  /** Leaves blending, depth, culling and UNPACK_ROW_LENGTH at their initial values, and asks for none of them. */
  resetsDrawState?: boolean;
}

export interface Particle {
  emitter: number;
  id: number;
  age: number;
  lifetime: number;
  position: Vector3;
  velocity: Vector3;
}

export interface ParticleEvent {
  instance: InstanceId;
  emitter: number;
  id: number;
  kind: "birth" | "death" | "collision";
  time: number;
  position: Vector3;
  velocity: Vector3;
  normal: Vector3;
}

export interface Statistics {
  uploadBytes: number;
  passes: number;
  drawCalls: number;
  instances: number;
  records: number;
  gpuBytes: number;
  droppedEvents: number;
  gpuUpdateSeconds: number | undefined;
  gpuDrawSeconds: number | undefined;
}

/** A call that returns a boolean gives false, and does nothing, once the instance is gone or for an unusable value. */
export class Instance {
  private constructor();
  readonly id: InstanceId;
  /** Null gives the effect's own values back. */
  setParameter(name: string, value: ParameterValue | null): void;
  setTransform(worldFromLocal: Matrix): boolean;
  teleport(worldFromLocal: Matrix): boolean;
  setPointer(position: Vector3): boolean;
  setStageSize(size: Vector2): boolean;
  setTint(tint: Color): boolean;
  setLayers(layers: number): boolean;
  setPriority(priority: number): boolean;
  setVisible(visible: boolean): boolean;
  setLevelOfDetail(detail: LevelOfDetail): boolean;
  setRateScale(scale: number): boolean;
  setTimeScale(scale: number): boolean;
  setPaused(paused: boolean): boolean;
  stopEmitting(): boolean;
  startEmitting(): boolean;
  burst(request?: BurstRequest): boolean;
  seek(seconds: number): boolean;
  restart(seed?: number): boolean;
  kill(): boolean;
  exists(): boolean;
  finished(): boolean;
  time(): number | undefined;
  lag(): number | undefined;
  bounds(): { min: Vector3; max: Vector3 } | undefined;
  /** Waits for the GPU. */
  readParticles(): Particle[];
}

/** A call that fails throws an Error with every problem, a line each. While the context is lost, frames do nothing. */
export class Engine {
  private constructor();
  static create(gl: WebGL2RenderingContext, options?: EngineOptions): Promise<Engine>;
  load(source: EffectSource): Promise<EffectId>;
  unload(effect: EffectId): boolean;
  play(effect: EffectId, options?: PlayOptions): Instance;
  update(seconds: number): void;
  draw(view: View, instances?: readonly Instance[]): void;
  /** A change compiles the programs again, and the next update replays the instances. */
  setColorSpace(colorSpace: "srgb" | "linear"): void;
  /** Lend it again after a lost context. */
  setTexture(name: string, texture: WebGLTexture | null): void;
  setCamera(view: View): void;
  setCollisionView(view: View): void;
  shiftOrigin(offset: Vector3): boolean;
  setQuality(quality: number): boolean;
  setParticleBudget(particles: number | null): void;
  takeEvents(): ParticleEvent[];
  takeFinished(): InstanceId[];
  requestLiveCount(): void;
  liveCount(): number | undefined;
  statistics(): Statistics;
  destroy(): void;
}

export interface PlayerOptions {
  mode?: "gpu" | "cpu";
  seed?: number;
  paused?: boolean;
  loop?: boolean;
  transparent?: boolean;
  camera?: boolean;
  minAspect?: number;
}

/** A sample's name is a source too. */
export type PlayerSource = string | URL | File | Iterable<File> | EffectText;

export interface Player extends EventTarget {
  paused: boolean;
  loop: boolean;
  /** Setting it starts `setMode`. It throws if the effect needs a GPU, and a later failure is an `error` event. */
  mode: "gpu" | "cpu";
  readonly time: number;
  readonly effect: { name: string; description: string; followsPointer: boolean; warnings: string };
  readonly samples: string[];
  readonly renderer: string;
  readonly figures: Record<string, number | undefined>;
  open(source: PlayerSource): Promise<void>;
  /** The effect plays on in the old mode until the new one is ready, and for good if that fails. */
  setMode(mode: "gpu" | "cpu"): Promise<void>;
  step(seconds: number): void;
  seek(seconds: number): void;
  restart(): void;
  draw(): void;
  setParameter(name: string, value: ParameterValue | null): void;
  movePointer(x: number, y: number): void;
  click(): void;
  orbit(across: number, up: number): void;
  zoom(factor: number): void;
  readParticles(): Particle[];
  destroy(): void;
}

/** Plays one effect on a canvas of its own, with the camera and the background of its preview. */
export function play(canvas: HTMLCanvasElement, source: PlayerSource, options?: PlayerOptions): Promise<Player>;
