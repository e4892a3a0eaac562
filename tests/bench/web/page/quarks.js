// three.quarks, which simulates on the CPU and draws instanced quads.
import { AdditiveBlending, LinearSRGBColorSpace, MeshBasicMaterial, WebGLRenderer } from "three";
import * as quarks from "three.quarks";
import * as scenes from "./scenes.js";
import { threeStage } from "./three_stage.js";

const material = new MeshBasicMaterial({ blending: AdditiveBlending, transparent: true, depthWrite: false });
const constant = (value) => new quarks.ConstantValue(value);

/** three.quarks has no linear drag. One behaviour for both forces is also quicker than two of its own. */
function falling(gravity, drag) {
  const nothing = () => {};
  const update = ({ velocity }, seconds) => {
    velocity.y -= gravity * seconds;
    velocity.multiplyScalar(1 - drag * seconds);
  };
  return { type: "Falling", initialize: nothing, frameUpdate: nothing, reset: nothing, update };
}

/** Its own cone is densest along the axis. This one is even, as the other engines' are. */
class EvenCone extends quarks.ConeEmitter {
  initialize({ position, velocity, startSpeed }) {
    const along = 1 - Math.random() * (1 - Math.cos(this.angle));
    const [across, turn] = [Math.sqrt(1 - along * along), 2 * Math.PI * Math.random()];
    position.set(0, 0, 0);
    velocity.set(across * Math.cos(turn), across * Math.sin(turn), along).multiplyScalar(startSpeed);
  }
}

/** A burst would otherwise follow its dead parent's object to the new shell that has taken it over. */
class BurstAtDeath extends quarks.EmitSubParticleSystem {
  emit(particle, seconds) {
    super.emit(particle, seconds);
    this.subEmissions.at(-1).particle = undefined;
  }
}

function systemOf({ lifetime, spread = 180, speed, size: [first, last], color }, emission, gravity, drag = 0) {
  const line = new quarks.Bezier(...[0, 1 / 3, 2 / 3, 1].map((at) => first + at * (last - first)));
  const colors = color.map((rgba, at) => [new quarks.Vector3(...rgba), at]);
  const system = new quarks.ParticleSystem({
    startLife: constant(lifetime),
    startSpeed: new quarks.IntervalValue(...speed),
    shape: new EvenCone({ angle: (spread * Math.PI) / 180 }),
    worldSpace: true,
    material,
    behaviors: [
      falling(gravity, drag),
      new quarks.SizeOverLife(new quarks.PiecewiseBezier([[line, 0]])),
      new quarks.ColorOverLife(new quarks.Gradient(colors, color.map((rgba, at) => [rgba[3], at]))),
    ],
    ...emission,
  });
  system.emitter.rotation.x = -Math.PI / 2; // A cone points along +z.
  return system;
}

function play(canvas, systems) {
  const renderer = new WebGLRenderer({ canvas });
  renderer.outputColorSpace = LinearSRGBColorSpace; // The colours then reach the canvas as they are written.
  const { scene, draw } = threeStage(renderer);
  const batches = new quarks.BatchedRenderer();
  scene.add(batches, ...systems.map(({ emitter }) => emitter));
  for (const system of systems) batches.addSystem(system);
  const alive = () => systems.reduce((sum, { particleNum }) => sum + particleNum, 0);
  return { step: (seconds) => batches.update(seconds), draw, alive };
}

export function fountain(canvas, particles) {
  const { fountain: water, gravity } = scenes;
  const emission = { emissionOverTime: constant(particles / water.lifetime) };
  return play(canvas, [systemOf(water, emission, gravity, water.drag)]);
}

export function fireworks(canvas, particles) {
  const { origin, shell, tail, stars, tailRate, starCount, drag, sparkGravity } = scenes.fireworks;
  const shells = systemOf(shell, { emissionOverTime: constant(scenes.shellRate(particles)) }, scenes.gravity);
  shells.emitter.position.set(...origin);
  const trailing = { looping: false, duration: shell.lifetime, emissionOverTime: constant(tailRate) };
  const burst = { time: 0, count: constant(starCount), cycle: 1, interval: 1, probability: 1 };
  const bursting = { looping: false, duration: 0.1, emissionOverTime: constant(0), emissionBursts: [burst] };
  const children = [systemOf(tail, trailing, sparkGravity, drag), systemOf(stars, bursting, sparkGravity, drag)];
  const { Birth, Death } = quarks.SubParticleEmitMode;
  shells.addBehavior(new quarks.EmitSubParticleSystem(shells, false, children[0].emitter, Birth));
  shells.addBehavior(new BurstAtDeath(shells, false, children[1].emitter, Death));
  return play(canvas, [shells, ...children]);
}
