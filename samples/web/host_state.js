// The engine leaves the state that it uses at WebGL's initial values. This module gives the host its own back.

const textureUnits = 16;
const uniformBindings = 2;
const switches = [
  "BLEND",
  "CULL_FACE",
  "DEPTH_TEST",
  "POLYGON_OFFSET_FILL",
  "RASTERIZER_DISCARD",
  "SAMPLE_ALPHA_TO_COVERAGE",
];
const buffers = ["ARRAY", "COPY_READ", "COPY_WRITE", "PIXEL_UNPACK", "TRANSFORM_FEEDBACK", "UNIFORM"];
const unpacking = ["ALIGNMENT", "ROW_LENGTH", "SKIP_PIXELS", "SKIP_ROWS", "FLIP_Y_WEBGL", "PREMULTIPLY_ALPHA_WEBGL"];

/** These two are WebGL's own, so the engine does not know to turn them off. */
export function resetUnpacking(gl) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
}

function saveUniformBinding(gl, index) {
  const [buffer, start, size] = ["BINDING", "START", "SIZE"].map((name) =>
    gl.getIndexedParameter(gl[`UNIFORM_BUFFER_${name}`], index),
  );
  if (buffer && size > 0) return () => gl.bindBufferRange(gl.UNIFORM_BUFFER, index, buffer, start, size);
  return () => gl.bindBufferBase(gl.UNIFORM_BUFFER, index, buffer);
}

/** Returns a function that puts the present state back. */
export function saveState(gl) {
  const restorers = [];
  const save = (names, restore) => {
    const values = names.map((name) => gl.getParameter(gl[name]));
    restorers.push(() => restore(...values));
  };
  const activeUnit = gl.getParameter(gl.ACTIVE_TEXTURE);
  for (let unit = 0; unit < textureUnits; unit += 1) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    save(["TEXTURE_BINDING_2D", "SAMPLER_BINDING"], (texture, sampler) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.bindSampler(unit, sampler);
    });
  }
  restorers.push(() => gl.activeTexture(activeUnit));
  for (let index = 0; index < uniformBindings; index += 1) restorers.push(saveUniformBinding(gl, index));
  // A program that the host deleted while it was in use is gone as soon as another replaces it.
  const program = gl.getParameter(gl.CURRENT_PROGRAM);
  const isDeleted = program && gl.getProgramParameter(program, gl.DELETE_STATUS);
  restorers.push(() => gl.useProgram(isDeleted ? null : program));
  save(["VERTEX_ARRAY_BINDING"], (array) => gl.bindVertexArray(array));
  save(["TRANSFORM_FEEDBACK_BINDING"], (feedback) => gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, feedback));
  save(["DRAW_FRAMEBUFFER_BINDING"], (framebuffer) => gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer));
  for (const name of buffers) save([`${name}_BUFFER_BINDING`], (buffer) => gl.bindBuffer(gl[`${name}_BUFFER`], buffer));
  for (const name of unpacking) save([`UNPACK_${name}`], (value) => gl.pixelStorei(gl[`UNPACK_${name}`], value));
  for (const name of switches) save([name], (isOn) => (isOn ? gl.enable(gl[name]) : gl.disable(gl[name])));
  save(["BLEND_SRC_RGB", "BLEND_DST_RGB", "BLEND_SRC_ALPHA", "BLEND_DST_ALPHA"], gl.blendFuncSeparate.bind(gl));
  save(["BLEND_EQUATION_RGB", "BLEND_EQUATION_ALPHA"], gl.blendEquationSeparate.bind(gl));
  save(["DEPTH_WRITEMASK"], (writes) => gl.depthMask(writes));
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
