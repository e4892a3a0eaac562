// Scenes of 100 by 100 pixels, on green.
import { AlphaFilter, Application, Container, Graphics, Rectangle } from "pixi.js";
import { Particles } from "spindrift/pixi";
import { colorsAt } from "./pixels.js";

const boxOf = (x, y, width, height, color) => new Graphics().rect(x, y, width, height).fill(color);

async function stage(effect) {
  const app = new Application();
  await app.init({ preference: "webgl", width: 100, height: 100, autoStart: false });
  const particles = await Particles.create(app.renderer);
  const group = new Container({ x: 30, y: 40 });
  const container = group.addChild(particles.play(await particles.load(effect)));
  app.stage.addChild(boxOf(0, 0, 100, 100, "#00ff00"), group);
  const frame = (...places) => {
    particles.update(1);
    app.render();
    return colorsAt(app.canvas, ...places);
  };
  return { app, group, container, frame };
}

/** The square rises 20 pixels, and then lies from 30 to 70 across and from 10 to 50 down. */
export async function amongSiblings(effect) {
  const { app, group, container, frame } = await stage(effect);
  container.position.set(20, 10);
  container.scale.set(2);
  group.alpha = 0.5;
  group.mask = app.stage.addChild(boxOf(0, 0, 60, 100, "#ffffff"));
  app.stage.addChild(boxOf(45, 0, 10, 100, "#0000ff"));
  return frame([35, 15], [50, 30], [65, 30], [35, 55]);
}

/** A half-transparent box is drawn after the effect, with a blend that PixiJS believes is set. */
export async function beforeBlending(effect) {
  const { app, frame } = await stage(effect);
  app.stage.addChild(boxOf(70, 0, 30, 100, "#0000ff80"));
  frame();
  return frame([30, 40], [80, 50]);
}

export async function throughFilter(effect) {
  const { group, frame } = await stage(effect);
  group.filters = [new AlphaFilter()];
  group.filterArea = new Rectangle(-20, -15, 60, 60);
  return frame([22, 32], [22, 52]);
}
