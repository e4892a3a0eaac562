// The engine leaves the state that it uses at WebGL's initial values. This module gives the host its own back.
// A browser knows which objects are bound, but for most other state it waits for an answer from its GPU process. So
// that is asked for only where it has to be.

const textureUnits = 16;
const uniformBindings = 2;
const drawSwitches = ["BLEND", "CULL_FACE", "DEPTH_TEST", "POLYGON_OFFSET_FILL", "SAMPLE_ALPHA_TO_COVERAGE"];
const buffers = ["ARRAY", "COPY_READ", "COPY_WRITE", "PIXEL_UNPACK", "TRANSFORM_FEEDBACK", "UNIFORM"];
const unpacking = ["ALIGNMENT", "SKIP_PIXELS", "SKIP_ROWS", "FLIP_Y_WEBGL", "PREMULTIPLY_ALPHA_WEBGL"];

/** These two are WebGL's own, so the engine does not know to turn them off. */
export function resetUnpacking(gl) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
}

function saveUniformBinding(gl, index) {
  const ask = (name) => gl.getIndexedParameter(gl[`UNIFORM_BUFFER_${name}`], index);
  const buffer = ask("BINDING");
  const size = buffer ? ask("SIZE") : 0;
  const start = size > 0 ? ask("START") : 0;
  if (size > 0) return () => gl.bindBufferRange(gl.UNIFORM_BUFFER, index, buffer, start, size);
  return () => gl.bindBufferBase(gl.UNIFORM_BUFFER, index, buffer);
}

function saveTextures(gl) {
  const activeUnit = gl.getParameter(gl.ACTIVE_TEXTURE);
  const used = [];
  for (let unit = 0; unit < textureUnits; unit += 1) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    const [texture, sampler] = [gl.getParameter(gl.TEXTURE_BINDING_2D), gl.getParameter(gl.SAMPLER_BINDING)];
    if (texture || sampler) used.push({ unit, texture, sampler });
  }
  return () => {
    for (const { unit, texture, sampler } of used) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.bindSampler(unit, sampler);
    }
    gl.activeTexture(activeUnit);
  };
}

function saveSwitch(gl, name) {
  const isOn = gl.isEnabled(gl[name]);
  return () => (isOn ? gl.enable(gl[name]) : gl.disable(gl[name]));
}

/**
 * Returns a function that puts the present state back. That includes blending, depth and culling only with `drawState`,
 * and UNPACK_ROW_LENGTH only with `rowLength`.
 */
export function saveState(gl, { drawState, rowLength }) {
  const restorers = [saveTextures(gl), saveSwitch(gl, "RASTERIZER_DISCARD")];
  const save = (names, restore) => {
    const values = names.map((name) => gl.getParameter(gl[name]));
    restorers.push(() => restore(...values));
  };
  for (let index = 0; index < uniformBindings; index += 1) restorers.push(saveUniformBinding(gl, index));
  // A program that the host deleted while it was in use is gone as soon as another replaces it.
  const program = gl.getParameter(gl.CURRENT_PROGRAM);
  const isDeleted = program && gl.getProgramParameter(program, gl.DELETE_STATUS);
  restorers.push(() => gl.useProgram(isDeleted ? null : program));
  save(["VERTEX_ARRAY_BINDING"], (array) => gl.bindVertexArray(array));
  save(["TRANSFORM_FEEDBACK_BINDING"], (feedback) => gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, feedback));
  save(["DRAW_FRAMEBUFFER_BINDING"], (framebuffer) => gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer));
  for (const name of buffers) save([`${name}_BUFFER_BINDING`], (buffer) => gl.bindBuffer(gl[`${name}_BUFFER`], buffer));
  for (const name of rowLength ? [...unpacking, "ROW_LENGTH"] : unpacking) {
    save([`UNPACK_${name}`], (value) => gl.pixelStorei(gl[`UNPACK_${name}`], value));
  }
  if (drawState) {
    restorers.push(...drawSwitches.map((name) => saveSwitch(gl, name)));
    save(["BLEND_SRC_RGB", "BLEND_DST_RGB", "BLEND_SRC_ALPHA", "BLEND_DST_ALPHA"], gl.blendFuncSeparate.bind(gl));
    save(["BLEND_EQUATION_RGB", "BLEND_EQUATION_ALPHA"], gl.blendEquationSeparate.bind(gl));
    save(["DEPTH_WRITEMASK"], (writes) => gl.depthMask(writes));
  }
  return () => restorers.forEach((restore) => restore());
}

/** Says what drawing must know of the bound framebuffer. */
export function describeFramebuffer(gl) {
  let colorAttachments = 1;
  if (gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)) {
    const most = gl.getParameter(gl.MAX_DRAW_BUFFERS);
    while (colorAttachments < most && gl.getParameter(gl.DRAW_BUFFER0 + colorAttachments)) colorAttachments += 1;
  }
  return { colorAttachments, multisampled: gl.getParameter(gl.SAMPLE_BUFFERS) > 0 };
}
