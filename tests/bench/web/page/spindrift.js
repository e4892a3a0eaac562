// Spindrift as a three.js user has it, with the cost of the renderer and of giving it its state back.
import { Particles } from "spindrift/three";
import { WebGLRenderer } from "three";
import * as scenes from "./scenes.js";
import { threeStage } from "./three_stage.js";

function emitterOf({ lifetime, spread = 180, speed, size, color }, spawn, gravity, drag = 0) {
  return {
    spawn,
    birth: { spread, speed: { min: speed[0], max: speed[1] }, lifetime },
    motion: { gravity: [0, -gravity, 0], drag },
    look: {
      size: { overLife: [[0, size[0]], [1, size[1]]] },
      color: { overLife: [[0, color[0]], [1, color[1]]] },
      sprite: { type: "square" },
      blend: "additive",
    },
  };
}

async function play(canvas, emitters) {
  const renderer = new WebGLRenderer({ canvas });
  const { scene, draw } = threeStage(renderer);
  const particles = await Particles.create(renderer);
  const effect = particles.play(await particles.load({ emitters }));
  scene.add(particles, effect);
  return { step: (seconds) => particles.update(seconds), draw, alive: () => effect.instance.readParticles().length };
}

export function fountain(canvas, particles) {
  const { fountain: water, gravity } = scenes;
  return play(canvas, [emitterOf(water, { rate: particles / water.lifetime }, gravity, water.drag)]);
}

export function fireworks(canvas, particles) {
  const { origin, shell, tail, stars, tailRate, starCount, drag, sparkGravity } = scenes.fireworks;
  const shells = { name: "shell", ...emitterOf(shell, { rate: scenes.shellRate(particles) }, scenes.gravity) };
  shells.birth.position = origin;
  return play(canvas, [
    shells,
    emitterOf(tail, { from: { emitter: "shell", on: "life", rate: tailRate } }, sparkGravity, drag),
    emitterOf(stars, { from: { emitter: "shell", on: "death", count: starCount } }, sparkGravity, drag),
  ]);
}
