// Fetches the decoders of compressed glTF data, and gives them the form that gltf_codecs.cpp calls.
import { lazyModule } from "./wasm.js";

const createDraco = lazyModule(new URL("./draco_decoder.wasm", import.meta.url), () => import("./draco_decoder.js"));
const damaged = "its Draco data is damaged";

/** A decoder throws, or traps, on some damaged data. That must not pass through the reader that called it. */
const orElse = (failure, work) => (...values) => {
  try {
    return work(...values);
  } catch {
    return failure;
  }
};

async function meshopt() {
  const { MeshoptDecoder } = await import("./meshopt_decoder.js");
  await MeshoptDecoder.ready;
  return orElse(false, (...values) => {
    MeshoptDecoder.decodeGltfBuffer(...values);
    return true;
  });
}

/** The decoder holds one mesh at a time, which lasts until the next is decoded. */
async function draco() {
  const module = await createDraco();
  const decoder = new module.Decoder();
  let mesh;

  /** Returns a copy of what `fill(bytes, address)` writes to the decoder's memory. */
  const copyOut = (Type, length, fill) => {
    const bytes = length * Type.BYTES_PER_ELEMENT;
    const address = module._malloc(bytes);
    if (!address || !fill(bytes, address)) throw new Error(damaged);
    const copy = new Type(module.HEAPF32.buffer, address, length).slice();
    module._free(address);
    return copy;
  };

  const corners = () =>
    copyOut(Uint32Array, 3 * mesh.num_faces(), (...place) => decoder.GetTrianglesUInt32Array(mesh, ...place));

  const attribute = (id, components) => {
    const found = decoder.GetAttributeByUniqueId(mesh, id);
    const stored = module.getPointer(found) ? found.num_components() : 0;
    if (stored < components) return "its Draco data lacks an attribute";
    const all = copyOut(Float32Array, stored * mesh.num_points(), (...place) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, found, module.DT_FLOAT32, ...place));
    const isFloat = found.data_type() === module.DT_FLOAT32 || found.data_type() === module.DT_FLOAT64;
    const values = stored === components ? all : all.filter((_, at) => at % stored < components);
    return { values, isUnscaled: !isFloat && !found.normalized() };
  };

  return orElse(damaged, (packed) => {
    if (mesh) module.destroy(mesh);
    mesh = new module.Mesh();
    if (!decoder.DecodeArrayToMesh(packed, packed.length, mesh).ok()) return damaged;
    const counts = { vertices: mesh.num_points(), triangles: mesh.num_faces() };
    return { ...counts, corners: orElse(damaged, corners), attribute: orElse(damaged, attribute) };
  });
}

export const codecs = { meshopt, Draco: draco };
