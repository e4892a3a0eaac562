// The stage draws with shaders that cover the viewport, into targets of its own.
import { stageShaders } from "./shared.js";

/** One of the stage's fragment shaders. */
export class ScreenShader {
  #gl;
  #program;
  #uniforms = new Map();

  constructor(gl, file) {
    const program = gl.createProgram();
    for (const [type, name] of [[gl.VERTEX_SHADER, "screen.vert"], [gl.FRAGMENT_SHADER, file]]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, `#version 300 es\n${stageShaders[name]}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      throw new Error(`${file}: does not link: ${gl.getProgramInfoLog(program)}`);
    }
    for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index += 1) {
      const { name, type } = gl.getActiveUniform(program, index);
      this.#uniforms.set(name, { type, location: gl.getUniformLocation(program, name) });
    }
    this.#gl = gl;
    this.#program = program;
  }

  /** `values` has a number, a boolean, an array or a texture for each uniform's name. */
  draw(values) {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    let units = 0;
    for (const [name, value] of Object.entries(values)) {
      const { type, location } = this.#uniforms.get(name);
      if (type === gl.SAMPLER_2D) {
        gl.activeTexture(gl.TEXTURE0 + units);
        gl.bindTexture(gl.TEXTURE_2D, value);
        gl.uniform1i(location, units++);
      } else if (type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(location, false, value);
      else if (type === gl.FLOAT) gl.uniform1f(location, value);
      else if (type === gl.INT || type === gl.BOOL) gl.uniform1i(location, value);
      else gl[`uniform${value.length}fv`](location, value);
    }
    gl.activeTexture(gl.TEXTURE0);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  destroy() {
    this.#gl.deleteProgram(this.#program);
  }
}

/** A colour and a depth texture to draw into. An HDR target holds values above 1, if the browser draws into floats. */
export class RenderTarget {
  #gl;
  #framebuffer;
  #isHdr;
  #size = [0, 0];

  constructor(gl, isHdr) {
    this.#gl = gl;
    this.#framebuffer = gl.createFramebuffer();
    this.#isHdr = isHdr && ["float", "half_float"].some((kind) => gl.getExtension(`EXT_color_buffer_${kind}`));
    this.color = gl.createTexture();
    this.depth = gl.createTexture();
  }

  /** Binds the target for drawing into all of it. A new size loses the pixels. */
  bind(size = this.#size) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.viewport(0, 0, ...size);
    if (size.every((side, axis) => side === this.#size[axis])) return;
    const attach = (attachment, texture, filter, internal, ...layout) => {
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, internal, ...size, 0, ...layout, null);
      const settings = { MIN_FILTER: filter, MAG_FILTER: filter, WRAP_S: gl.CLAMP_TO_EDGE, WRAP_T: gl.CLAMP_TO_EDGE };
      for (const name in settings) gl.texParameteri(gl.TEXTURE_2D, gl[`TEXTURE_${name}`], settings[name]);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
    };
    const [internal, type] = this.#isHdr ? [gl.RGBA16F, gl.HALF_FLOAT] : [gl.RGBA8, gl.UNSIGNED_BYTE];
    attach(gl.DEPTH_ATTACHMENT, this.depth, gl.NEAREST, gl.DEPTH_COMPONENT24, gl.DEPTH_COMPONENT, gl.UNSIGNED_INT);
    attach(gl.COLOR_ATTACHMENT0, this.color, gl.LINEAR, internal, gl.RGBA, type);
    // A size past the driver's limit leaves the old storage in place.
    const isMade = gl.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE && !gl.getError();
    this.#size = isMade ? size : [0, 0];
    if (!isMade) throw new Error(`cannot draw ${size.join("x")} pixels: the driver has no room for the stage`);
  }

  destroy() {
    this.#gl.deleteFramebuffer(this.#framebuffer);
    for (const texture of [this.color, this.depth]) this.#gl.deleteTexture(texture);
  }
}
