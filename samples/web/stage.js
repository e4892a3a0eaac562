// Draws a scene with the ground, the obstacles and the bloom that its preview asks for. The shaders are those of the
// native program's stage, and so are the passes.
import { RenderTarget, ScreenShader } from "./screen_pass.js";

const bloomThreshold = 0.5; // Only light above this level blooms.
// Four bilinear taps cover four by four pixels, so the bloom's pyramid can start at a quarter of the size.
const bloomDivisors = [4, 8, 16, 32];

function bindCanvas(gl, { surface }) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, ...surface.viewportSize);
}

function clearTo(gl, color) {
  gl.clearColor(...color);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
}

/** WebGL writes depth only while the depth test is on, so the test is set to always pass. */
function drawWithDepth(gl, shader, values) {
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.ALWAYS);
  shader.draw(values);
  gl.depthFunc(gl.LESS);
  gl.disable(gl.DEPTH_TEST);
}

/** Returns the uniforms of scenery.frag. */
function sceneryOf({ preview, camera, surface, view }) {
  const clipFromWorld = new DOMMatrix(view.clipFromView).multiply(new DOMMatrix(view.viewFromWorld));
  const [x, , z] = camera.pointAt(surface, [0.5, 0.5]);
  const values = {
    clipFromWorld: clipFromWorld.toFloat32Array(),
    worldFromClip: clipFromWorld.inverse().toFloat32Array(),
    ground: [x, preview.ground ?? 0, z, camera.stageSize(surface)[1]],
    hasGround: preview.ground !== undefined,
    hasMasonry: preview.distorts,
    background: preview.background,
    toLight: preview.toLight,
    obstacleCount: preview.obstacles.length,
  };
  preview.obstacles.forEach(({ worldFromLocal, halfSize, radius }, index) => {
    values[`obstacles[${index}].localFromWorld`] = new DOMMatrix(worldFromLocal).inverse().toFloat32Array();
    values[`obstacles[${index}].shape`] = [...halfSize, radius];
  });
  return values;
}

/** It makes its shaders and targets only once a preview needs them. A restored context needs a new stage. */
export class Stage {
  #gl;
  #parts = new Map();
  #pictured = {}; // The picture of the scenery shows this preview from this view.

  constructor(gl) {
    this.#gl = gl;
  }

  /** Brings the picture of the scenery up to date, and returns its depth texture, if the scene has any. */
  prepare(scene) {
    const { preview } = scene;
    if (!preview.hasScenery) return undefined;
    const gl = this.#gl;
    const picture = this.#target("scenery", false);
    const view = Object.values(scene.view).join();
    if (preview !== this.#pictured.preview || view !== this.#pictured.view) {
      this.#pictured = {};
      picture.bind(scene.surface.viewportSize);
      clearTo(gl, [...preview.background, 1]);
      drawWithDepth(gl, this.#shader("scenery.frag"), sceneryOf(scene));
      bindCanvas(gl, scene);
      this.#pictured = { preview, view };
    }
    return picture.depth;
  }

  /** Draws everything, and fills the canvas. */
  draw(scene) {
    const { background, bloom, distorts } = scene.preview;
    const depthTexture = this.prepare(scene);
    if (bloom > 0) this.#target("frame", true).bind(scene.surface.viewportSize);
    else bindCanvas(this.#gl, scene);
    if (depthTexture) this.#drawScenery();
    else clearTo(this.#gl, [...background, 1]);
    scene.draw({ depthTexture, colorTexture: distorts ? this.#target("scenery").color : undefined });
    if (bloom > 0) this.#presentWithBloom(scene);
  }

  /** Draws the particles alone, for the page to show through. The ground and the obstacles still hide them. */
  drawOverPage(scene) {
    const gl = this.#gl;
    const depthTexture = this.prepare(scene);
    bindCanvas(gl, scene);
    clearTo(gl, [0, 0, 0, 0]);
    if (depthTexture) {
      gl.colorMask(false, false, false, false);
      this.#drawScenery();
      gl.colorMask(true, true, true, true);
    }
    scene.draw({ depthTexture });
  }

  destroy() {
    for (const part of this.#parts.values()) part.destroy();
  }

  #drawScenery() {
    const { color, depth } = this.#target("scenery");
    drawWithDepth(this.#gl, this.#shader("backdrop.frag"), { colors: color, depths: depth });
  }

  /** Blurs the frame's bright light down a pyramid of targets, adds it up again, and draws both on the canvas. */
  #presentWithBloom(scene) {
    const gl = this.#gl;
    const blur = this.#shader("blur.frag");
    const levels = [this.#target("frame"), ...bloomDivisors.map((divisor) => this.#target(divisor, true))];
    bloomDivisors.forEach((divisor, above) => {
      levels[above + 1].bind(scene.surface.viewportSize.map((side) => Math.max(Math.floor(side / divisor), 1)));
      blur.draw({ source: levels[above].color, threshold: above === 0 ? bloomThreshold : 0 });
    });
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE);
    for (let level = levels.length - 1; level > 1; level -= 1) {
      levels[level - 1].bind();
      blur.draw({ source: levels[level].color, threshold: 0 });
    }
    gl.disable(gl.BLEND);
    bindCanvas(gl, scene);
    const [frame, glow] = levels.map(({ color }) => color);
    this.#shader("composite.frag").draw({ frame, glow, strength: scene.preview.bloom });
  }

  #shader(file) {
    if (!this.#parts.has(file)) this.#parts.set(file, new ScreenShader(this.#gl, file));
    return this.#parts.get(file);
  }

  #target(name, isHdr) {
    if (!this.#parts.has(name)) this.#parts.set(name, new RenderTarget(this.#gl, isHdr));
    return this.#parts.get(name);
  }
}
