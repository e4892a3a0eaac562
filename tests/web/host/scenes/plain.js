import { Engine } from "spindrift";
import { Particles as PixiParticles } from "spindrift/pixi";
import { Particles as ThreeParticles } from "spindrift/three";
import { colorsAt } from "./pixels.js";

export async function asGuest(effect) {
  const gl = new OffscreenCanvas(100, 100).getContext("webgl2", { alpha: false });
  const texture = gl.createTexture();
  gl.activeTexture(gl.TEXTURE3);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array([255, 128, 0, 255]));
  gl.bindVertexArray(gl.createVertexArray());
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.blendFunc(gl.DST_COLOR, gl.ZERO);
  gl.enable(gl.CULL_FACE);
  gl.cullFace(gl.FRONT_AND_BACK);
  const names = `ACTIVE_TEXTURE TEXTURE_BINDING_2D VERTEX_ARRAY_BINDING ARRAY_BUFFER_BINDING UNPACK_FLIP_Y_WEBGL
    BLEND_SRC_RGB CULL_FACE BLEND DEPTH_TEST CURRENT_PROGRAM`.split(/\s+/);
  const before = names.map((name) => gl.getParameter(gl[name]));

  const engine = await Engine.create(gl);
  engine.setTexture("own", texture);
  const worldFromLocal = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.25, 0, 0, 1];
  const instance = engine.play(await engine.load(effect), { worldFromLocal });
  instance.setParameter("color", [0, 1, 0]);
  engine.update(0.1);
  engine.draw({ viewportSize: [100, 100] });
  const [color] = colorsAt(gl.canvas, [80, 50]);
  let event;
  while (event?.instance !== instance.id) {
    await new Promise(requestAnimationFrame);
    [event] = engine.takeEvents();
  }

  const refusals = [
    Engine.create(new OffscreenCanvas(1, 1).getContext("webgl")),
    engine.load({ emitters: [{ birth: { lifetme: 1 } }] }),
    ThreeParticles.create({ isWebGPURenderer: true }),
    PixiParticles.create({ gpu: {} }),
  ];
  const errors = await Promise.all(refusals.map((refusal) => refusal.catch(({ message }) => message)));
  return { color, event, errors, isIntact: names.every((name, i) => gl.getParameter(gl[name]) === before[i]) };
}
