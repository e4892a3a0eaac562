import { Application } from "pixi.js";
import { Particles } from "spindrift/pixi";

async function start() {
  const app = new Application();
  await app.init({ preference: "webgl", resizeTo: window });
  document.body.append(app.canvas);

  const particles = await Particles.create(app.renderer);
  const portal = app.stage.addChild(particles.play(await particles.load("effects/portal.json")));
  portal.position.set(160, 120);
  portal.scale.set(50); // One of the effect's units is this many pixels.
  app.ticker.add(({ deltaMS }) => particles.update(deltaMS / 1000));
}

start();
