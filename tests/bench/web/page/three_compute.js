// A fountain written by hand in three.js's shading language, as its compute examples are, on the WebGL2 back end.
import * as tsl from "three/tsl";
import { AdditiveBlending, LinearSRGBColorSpace, Sprite, SpriteNodeMaterial, WebGPURenderer } from "three/webgpu";
import { fountain as water, gravity } from "./scenes.js";
import { threeStage } from "./three_stage.js";

const { Fn, If, cos, float, hash, instancedArray, instanceIndex, mix, sin, uniform, vec3, vec4 } = tsl;

function launchVelocity() {
  const random = (stream) => hash(instanceIndex.mul(3).add(stream));
  const up = mix(Math.cos((water.spread * Math.PI) / 180), 1, random(0));
  const [across, turn] = [up.mul(up).oneMinus().sqrt(), random(1).mul(2 * Math.PI)];
  return vec3(across.mul(cos(turn)), up, across.mul(sin(turn))).mul(mix(...water.speed, random(2)));
}

export async function fountain(canvas, particles) {
  const renderer = new WebGPURenderer({ canvas, forceWebGL: true, alpha: false });
  renderer.outputColorSpace = LinearSRGBColorSpace; // This spares it a pass over the whole screen.
  await renderer.init();
  const { scene, draw } = threeStage(renderer);

  const positions = instancedArray(particles, "vec4"); // The fourth number is the age.
  const velocities = instancedArray(particles, "vec4");
  const firstAge = (_, at) => (at % 4 === 3 ? (water.lifetime * (at >> 2)) / particles : 0);
  positions.value.array.set(positions.value.array.map(firstAge));
  const seconds = uniform(0);
  const update = Fn(() => {
    const [position, velocity] = [positions, velocities].map((buffer) => buffer.element(instanceIndex));
    const moving = velocity.xyz.sub(vec3(0, gravity, 0).mul(seconds)).mul(seconds.mul(water.drag).oneMinus()).toVar();
    const next = vec4(position.xyz.add(moving.mul(seconds)), position.w.add(seconds)).toVar();
    If(next.w.greaterThanEqual(water.lifetime), () => {
      const age = next.w.sub(water.lifetime).toVar();
      moving.assign(launchVelocity());
      next.assign(vec4(moving.mul(age), age));
    });
    position.assign(next);
    velocity.assign(vec4(moving, 0));
  })().compute(particles);

  const state = positions.toAttribute();
  const life = state.w.div(water.lifetime);
  const material = new SpriteNodeMaterial({ blending: AdditiveBlending, transparent: true, depthWrite: false });
  material.positionNode = state.xyz;
  material.scaleNode = mix(float(water.size[0]), float(water.size[1]), life);
  material.colorNode = mix(vec4(...water.color[0]), vec4(...water.color[1]), life).toVarying();
  scene.add(Object.assign(new Sprite(material), { count: particles, frustumCulled: false }));

  const step = (length) => {
    seconds.value = length;
    renderer.compute(update);
  };
  return { step, draw, alive: () => particles };
}
