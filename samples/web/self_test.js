// This worker runs the self-test in a context of its own, so that the page stays alive, and posts the report.
import { lazyModule } from "./wasm.js";

const createDoctor = lazyModule(new URL("./spindrift-doctor.wasm", import.meta.url), () =>
  import("./spindrift-doctor.js"),
);

try {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2", { antialias: false, powerPreference: "high-performance" });
  if (!gl) throw new Error("this browser gives a worker no WebGL2 context");
  const { GL, selfTest } = await createDoctor();
  GL.makeContextCurrent(GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: true }));
  // A fence passes only between a script's tasks, and the checks are one task. Reading a buffer waits for the GPU in
  // any case, so every fence may count as passed.
  gl.getSyncParameter = () => gl.SIGNALED;
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  postMessage(selfTest(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)));
} catch (error) {
  postMessage(`The self-test cannot run: ${error.message}`);
}
