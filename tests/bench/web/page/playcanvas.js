// PlayCanvas's GPU particles, which a fragment shader steps in a float texture.
import * as pc from "playcanvas";
import { camera as view, fountain as water, gravity } from "./scenes.js";

/** Samples a function of the age into a curve's keys. */
const keysOf = (valueAt) => [0, 0.25, 0.5, 0.75, 1].flatMap((at) => [at, valueAt(at * water.lifetime)]);

/** PlayCanvas has no forces or cones. A velocity lies between two curves, which here follow gravity and drag. */
function velocityCurves(across, up) {
  const kept = (age) => Math.exp(-water.drag * age);
  const sideways = keysOf((age) => across * kept(age));
  const upwards = keysOf((age) => up * kept(age) - (gravity / water.drag) * (1 - kept(age)));
  return new pc.CurveSet([sideways, upwards, sideways]);
}

function addEmitter(app, particles, colorMap) {
  const channel = (index) => [0, water.color[0][index], 1, water.color[1][index]];
  // This box of velocities has the mean and the sideways variance of the scene's cone.
  const [across, rising] = [2.7, 0.933];
  const emitter = new pc.Entity();
  app.root.addChild(emitter);
  const system = emitter.addComponent("particlesystem", {
    numParticles: particles,
    lifetime: water.lifetime,
    rate: water.lifetime / particles,
    rate2: water.lifetime / particles,
    initialVelocity: 0,
    velocityGraph: velocityCurves(-across, rising * water.speed[0]),
    velocityGraph2: velocityCurves(across, rising * water.speed[1]),
    scaleGraph: new pc.Curve([0, water.size[0] / 2, 1, water.size[1] / 2]), // This is half of the width.
    colorGraph: new pc.CurveSet([0, 1, 2].map(channel)),
    alphaGraph: new pc.Curve(channel(3)),
    colorMap,
    blendType: pc.BLEND_ADDITIVEALPHA,
  });
  if (system.emitter.useCpu || system.emitter.numParticles !== particles) {
    throw new Error("PlayCanvas does not simulate all of the particles on the GPU");
  }
}

export function fountain(canvas, particles) {
  const app = new pc.Application(canvas, { graphicsDeviceOptions: { alpha: false, antialias: false } });
  const camera = new pc.Entity();
  const asWritten = { gammaCorrection: pc.GAMMA_SRGB, toneMapping: pc.TONEMAP_NONE };
  camera.addComponent("camera", { fov: view.fov, clearColor: pc.Color.BLACK, ...asWritten });
  camera.setPosition(...view.position);
  app.root.addChild(camera);

  const white = new pc.Texture(app.graphicsDevice, { width: 1, height: 1, mipmaps: false });
  white.lock().fill(255);
  white.unlock();
  // An emitter holds no more particles than a texture is wide.
  const most = app.graphicsDevice.maxTextureSize;
  for (let left = particles; left > 0; left -= most) addEmitter(app, Math.min(left, most), white);
  // Every slot is used again as soon as its particle dies.
  return { step: (seconds) => app.update(seconds), draw: () => app.render(), alive: () => particles };
}
