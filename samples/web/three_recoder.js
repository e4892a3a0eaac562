// The engine's programs are made for one colour space. To draw in sRGB to a target that holds linear light, the
// target's colours are turned into sRGB before, and back after.
import { BufferGeometry, GLSL3, Mesh, RawShaderMaterial, WebGLRenderTarget } from "three";

const vertexShader = `void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

// These are the curves of IEC 61966-2-1. Values above 1 pass as they are, so that a sum of many sparks cannot overflow.
const fragmentShader = `precision highp float;
uniform highp sampler2D colors;
uniform bool toSrgb;
out vec4 color;
void main() {
  color = texelFetch(colors, ivec2(gl_FragCoord.xy), 0);
  vec3 c = clamp(color.rgb, 0.0, 1.0);
  vec3 srgb = mix(12.92 * c, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, greaterThan(c, vec3(0.0031308)));
  vec3 light = mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), greaterThan(c, vec3(0.04045)));
  color.rgb += (toSrgb ? srgb : light) - c;
}`;

export class Recoder {
  #triangle;
  #copies = new Map(); // A multisampled target can be copied only to its own format, so there is one for each.

  /** `drawState` has a material's settings, with which a colour replaces the target's. */
  constructor(drawState) {
    const program = { glslVersion: GLSL3, vertexShader, fragmentShader, uniforms: { colors: {}, toSrgb: {} } };
    this.#triangle = new Mesh(new BufferGeometry(), new RawShaderMaterial({ ...drawState, ...program }));
    this.#triangle.geometry.setDrawRange(0, 3);
  }

  /** Changes the colours in a viewport of the renderer's target, in the middle of a render with this camera. */
  recode(renderer, camera, { x, y, width, height }, toSrgb) {
    const gl = renderer.getContext();
    const corners = [x, y, x + width, y + height];
    const { texture, framebuffer } = this.#copyFor(renderer, x + width, y + height);
    const [read, drawn] = [gl.getParameter(gl.READ_FRAMEBUFFER_BINDING), gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)];
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawn);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.blitFramebuffer(...corners, ...corners, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, drawn);

    const { geometry, material } = this.#triangle;
    material.uniforms.colors.value = texture;
    material.uniforms.toSrgb.value = toSrgb;
    material.uniformsNeedUpdate = true;
    renderer.renderBufferDirect(camera, null, geometry, material, this.#triangle, null);
  }

  dispose() {
    for (const part of [this.#triangle.geometry, this.#triangle.material, ...this.#copies.values()]) part.dispose();
  }

  #copyFor(renderer, width, height) {
    const target = renderer.getRenderTarget();
    const { type, format, internalFormat, colorSpace } = target.texture;
    const options = { type, format, internalFormat, colorSpace, depthBuffer: false };
    const key = Object.values(options).join();
    if (!this.#copies.has(key)) this.#copies.set(key, new WebGLRenderTarget(1, 1, options));
    const copy = this.#copies.get(key);
    copy.setSize(Math.max(copy.width, width), Math.max(copy.height, height));
    // three.js makes a target's framebuffer when that is first bound.
    if (!renderer.properties.get(copy).__webglFramebuffer) {
      const layer = [renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()];
      renderer.setRenderTarget(copy);
      renderer.setRenderTarget(target, ...layer);
    }
    return { texture: copy.texture, framebuffer: renderer.properties.get(copy).__webglFramebuffer };
  }
}
