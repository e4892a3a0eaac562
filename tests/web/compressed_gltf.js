// Makes .glb files of one coloured, bumpy sheet, compressed by the makers' own encoders.
import draco3d from "draco3d";
import { MeshoptDecoder, MeshoptEncoder } from "meshoptimizer";

await Promise.all([MeshoptDecoder.ready, MeshoptEncoder.ready]);

const side = 9;
const points = Array.from({ length: side * side }, (_, i) => [(i % side) / side, Math.floor(i / side) / side]);
const positions = Float32Array.from(points.flatMap(([u, v]) => [2 * u - 1, v - 0.5, Math.sin(9 * u * v) / 4]));
const colors = Float32Array.from(points.flatMap(([u, v]) => [u, v, 1 - u, 1]));
// meshopt's colour filter loses a little. The files without it get the colours that it keeps, so that all are alike.
const filteredColors = MeshoptEncoder.encodeFilterColor(colors, points.length, 4, 8);
const colorBytes = new Uint8Array(colors.length);
const packedColors = MeshoptEncoder.encodeVertexBuffer(filteredColors, points.length, 4);
MeshoptDecoder.decodeVertexBuffer(colorBytes, points.length, 4, packedColors, "COLOR");
const corners = Uint32Array.from([...points.keys()].flatMap((i) =>
  i % side === side - 1 || i + side >= points.length ? [] : [i, i + 1, i + side, i + 1, i + side + 1, i + side]));

const bytesOf = (array) => Buffer.from(array.buffer);
const padded = (bytes, filling) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filling)]);
const words = (...numbers) => bytesOf(Uint32Array.from(numbers));

/** The accessors are those of the positions, the colours and the corners. `change` may alter the JSON. */
function glbOf(extension, data, { views, inViews = true, primitive }, change) {
  const accessors = [
    { componentType: 5126, type: "VEC3", count: points.length },
    { componentType: 5121, type: "VEC4", count: points.length, normalized: true },
    { componentType: 5125, type: "SCALAR", count: corners.length },
  ];
  const file = {
    asset: { version: "2.0" },
    extensionsRequired: [extension],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, COLOR_0: 1 }, indices: 2, ...primitive }] }],
    accessors: accessors.map((accessor, bufferView) => (inViews ? { ...accessor, bufferView } : accessor)),
    bufferViews: views,
    buffers: [{ byteLength: data.length }, { byteLength: positions.byteLength + corners.byteLength }],
  };
  change?.(file);
  const [json, binary] = [padded(Buffer.from(JSON.stringify(file)), " "), padded(data, 0)];
  const chunks = Buffer.concat([words(json.length), Buffer.from("JSON"), json, words(binary.length),
    Buffer.from("BIN\0"), binary]);
  return Buffer.concat([Buffer.from("glTF"), words(2, 12 + chunks.length), chunks]);
}

export async function withDraco(change) {
  const draco = await draco3d.createEncoderModule({});
  const [builder, mesh, encoder] = [new draco.MeshBuilder(), new draco.Mesh(), new draco.Encoder()];
  builder.AddFacesToMesh(mesh, corners.length / 3, corners);
  const attributes = {
    POSITION: builder.AddFloatAttribute(mesh, draco.POSITION, points.length, 3, positions),
    COLOR_0: builder.AddUInt8Attribute(mesh, draco.COLOR, points.length, 4, colorBytes),
  };
  encoder.SetAttributeQuantization(draco.POSITION, 14);
  const encoded = new draco.DracoInt8Array();
  const data = Buffer.from(Array.from({ length: encoder.EncodeMeshToDracoBuffer(mesh, encoded) }, (_, i) =>
    encoded.GetValue(i)));
  const primitive = { extensions: { KHR_draco_mesh_compression: { bufferView: 0, attributes } } };
  const views = [{ buffer: 0, byteLength: data.length }];
  return glbOf("KHR_draco_mesh_compression", data, { views, inViews: false, primitive }, change);
}

/** The vendor is "EXT" or "KHR". The second gets the codec and the filter that it alone has. */
export function withMeshopt(vendor, change) {
  const [extension, isNewer] = [`${vendor}_meshopt_compression`, vendor === "KHR"];
  const count = points.length;
  const color = isNewer ? [filteredColors, "COLOR"] : [colorBytes];
  const streams = [
    ["ATTRIBUTES", count, 12, MeshoptEncoder.encodeFilterExp(positions, count, 12, 16), "EXPONENTIAL"],
    ["ATTRIBUTES", count, 4, ...color],
    ["TRIANGLES", corners.length, 4, bytesOf(corners)],
  ];
  let data = Buffer.alloc(0);
  const views = streams.map(([mode, count, byteStride, bytes, filter]) => {
    const packed = MeshoptEncoder.encodeGltfBuffer(bytes, count, byteStride, mode, isNewer ? 1 : 0);
    const coding = { buffer: 0, byteOffset: data.length, byteLength: packed.length, byteStride, count, mode, filter };
    data = padded(Buffer.concat([data, packed]), 0);
    return { buffer: 1, byteLength: bytes.length, extensions: { [extension]: coding } };
  });
  return glbOf(extension, data, { views }, change);
}
