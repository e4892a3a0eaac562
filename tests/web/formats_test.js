// The files that an effect names, and Particle Designer files, read in a browser as the native library reads them.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, it } from "node:test";
import { fileURLToPath } from "node:url";
import { onEachDriver } from "./browser.js";
import { withDraco, withMeshopt } from "./compressed_gltf.js";
import { drivers } from "./drivers.js";
import { assertSameParticles, assertSamePicture, dump, render } from "./native.js";
import { fetchedParts, playTo } from "./playing.js";

const folder = mkdtempSync(join(tmpdir(), "spindrift-formats-"));
after(() => rmSync(folder, { recursive: true }));
const samplesOf = (kind) => {
  const source = fileURLToPath(new URL(kind, import.meta.url));
  cpSync(source, folder, { recursive: true });
  return readdirSync(source);
};
const [images, meshes, imports] = ["image", "mesh", "designer"].map((kind) => samplesOf(`../fuzz/seeds/${kind}`));
const tiffs = samplesOf("tiff");

function write(name, emitters) {
  writeFileSync(join(folder, name), JSON.stringify({ preview: { pixelUnits: true, background: "#406080" }, emitters }));
  return name;
}

/** Each quarter of an image covers one of the blocks that pictures are compared by. */
const sheetOf = (name, files) => write(name, files.map((file, i) => ({
  spawn: { bursts: [{ count: 1 }] },
  birth: { position: [40 * (i % 8) - 140, 70 - 40 * Math.floor(i / 8), 0] },
  look: { size: 40, sprite: { type: "image", file, keepAspect: false } },
})));

/** Each pixel of an image covers about one of those blocks. */
const blownUp = (name, files) => write(name, files.map((file, i) => ({
  spawn: { bursts: [{ count: 1 }] },
  birth: { position: [100 * (i - 1), 0, 0] },
  look: { size: 100, sprite: { type: "image", file, keepAspect: false } },
})));

const cloudsOf = (name, files) => write(name, files.map((file) => ({
  spawn: { bursts: [{ count: 40 }] },
  birth: { shape: { type: "mesh", file }, expansion: 100 },
  look: { size: 5 },
})));

/** The particles cover the picture's middle in the mesh's own colours. */
const paintOf = (name, file) => write(name, [{
  spawn: { bursts: [{ count: 200 }] },
  birth: { shape: { type: "mesh", file, colors: true }, expansion: 200 },
  look: { size: 20 },
}]);

/** Its six by five pixels are in four blocks of bytes that follow no pattern, and so have both orders of their ends. */
function ddsOf(code) {
  const header = Buffer.alloc(128);
  header.write("DDS ");
  for (const [at, value] of [[4, 124], [12, 5], [16, 6], [76, 32], [80, 4]]) header.writeUInt32LE(value, at);
  header.write(code, 84);
  writeFileSync(join(folder, `${code}.dds`), Buffer.concat([header, createHash("sha512").update(code).digest()]));
  return `${code}.dds`;
}

const meshoptOf = (file) => file.bufferViews[0].extensions.EXT_meshopt_compression;
const dracoOf = (file) => file.meshes[0].primitives[0].extensions.KHR_draco_mesh_compression;
const compressed = {
  "draco.glb": await withDraco(),
  "ext.glb": withMeshopt("EXT"),
  "khr.glb": withMeshopt("KHR"),
  "cut-draco.glb": await withDraco((file) => (file.bufferViews[0].byteLength -= 200)),
  "lacking.glb": await withDraco((file) => (dracoOf(file).attributes.POSITION = 9)),
  "cut-meshopt.glb": withMeshopt("EXT", (file) => (meshoptOf(file).byteLength -= 8)),
  "huge.glb": withMeshopt("EXT", (file) => (meshoptOf(file).count = 2e9)),
};

const rainOn = (name, file) => write(name, [{
  spawn: { bursts: [{ count: 200 }] },
  birth: { position: [0, 30, 0], shape: { type: "box", size: [60, 0, 60] }, velocity: [0, -100, 0] },
  motion: { colliders: [{ type: "heightField", file, size: [80, 20, 80], bounce: 0 }] },
  look: { size: 5 },
}]);

/** The effect is one large sprite that stands still. */
function plistOf(name, file) {
  const keys = { maxParticles: 1, particleLifespan: 0.3, duration: -1, startParticleSize: 100, finishParticleSize: -1,
    blendFuncSource: 1, blendFuncDestination: 771, textureFileName: file };
  for (const end of ["start", "finish"]) {
    for (const channel of ["Red", "Green", "Blue", "Alpha"]) keys[`${end}Color${channel}`] = 1;
  }
  const entries = Object.entries(keys).map(([key, value]) => `<key>${key}</key><string>${value}</string>`);
  writeFileSync(join(folder, name), `<plist><dict>${entries.join("")}</dict></plist>`);
  return name;
}

// The third item lists the modules that are fetched besides the core.
const cases = [
  ["PNG, JPEG, GIF and WebP", [sheetOf("browser.json", images.filter((name) => /png|jpg|gif|webp/.test(name)))], []],
  ["BMP, TGA and plain DDS", [sheetOf("library.json", images.filter((name) => /bmp|tga|dds/.test(name)))], ["readers"]],
  ["glTF, GLB, OBJ, PLY and STL", [cloudsOf("meshes.json", meshes)], ["readers"]],
  ["glTF with meshopt", [paintOf("ext.json", "ext.glb"), paintOf("khr.json", "khr.glb")], ["readers"]],
  ["glTF with Draco", [paintOf("draco.json", "draco.glb")], ["readers", "draco"]],
  ["compressed DDS", [blownUp("dds.json", ["DXT1", "DXT3", "DXT5"].map(ddsOf))], ["readers"]],
  ["height maps", [rainOn("deep.json", "grey-16bit.png"), rainOn("webp.json", "alpha-lossless.webp")], ["readers"]],
  ["Particle Designer files", imports, ["designer"]],
  ["their TIFF textures", tiffs.map((file) => plistOf(`${file}.plist`, file)), ["designer"]],
];

const startOf = (name) => readFileSync(join(folder, name)).subarray(0, 60);
const badFiles = {
  "cut.glb": startOf("square.glb"),
  "cut.dds": readFileSync(join(folder, "DXT5.dds")).subarray(0, -1),
  "cut.png": startOf("alpha-rgba.png"),
  "cut.webp": startOf("alpha-lossless.webp").subarray(0, 24),
  "cut.plist": startOf("binary.plist"),
  "cut.pex": startOf("radius.pex"),
  "other.plist": "<plist><dict/></plist>",
  "entity.plist": '<!DOCTYPE plist [<!ENTITY a "b">]><plist/>',
};
for (const [name, bytes] of Object.entries({ ...compressed, ...badFiles })) writeFileSync(join(folder, name), bytes);
const refusals = [
  [cloudsOf("f.json", ["cut-draco.glb"]), /^f.json: .*shape.file: "cut-draco.glb": .*its Draco data is damaged/],
  [cloudsOf("g.json", ["lacking.glb"]), /^g.json: .*"lacking.glb": .*its Draco data lacks an attribute/],
  [cloudsOf("h.json", ["cut-meshopt.glb"]), /^h.json: .*"cut-meshopt.glb": .*its meshopt data is damaged/],
  [cloudsOf("i.json", ["huge.glb"]), /^i.json: .*"huge.glb": .*160 MiB/],
  [cloudsOf("b.json", ["cut.glb"]), /^b.json: .*"cut.glb": is cut short/],
  [sheetOf("c.json", ["cut.png"]), /^c.json: emitters\[0\].look.sprite.file: "cut.png": .*(damaged|cut short)/],
  [sheetOf("d.json", ["cut.webp"]), /^d.json: .*"cut.webp": is damaged/],
  [sheetOf("e.json", ["cut.dds"]), /^e.json: .*"cut.dds": is cut short/],
  ["cut.plist", /^cut.plist: is a binary property list that is damaged/],
  ["cut.pex", /^cut.pex: is not sound XML/],
  ["other.plist", /^other.plist: maxParticles: is missing/],
  ["entity.plist", /^entity.plist: declares XML entities/],
];

onEachDriver(drivers, "The readers", ({ visit, files, inOneBrowser }) => {
  for (const name of readdirSync(folder)) files.set(`/own/${name}`, readFileSync(join(folder, name)));
  const [time, fps] = [0.5, 8];

  for (const [title, effects, modules] of cases) {
    const where = modules.includes("readers") ? inOneBrowser : {};
    it(`read ${title}, and fetch only what those need`, where, async (test) => {
      const page = await visit(test, "blank.html");
      for (const name of effects) {
        const found = JSON.parse(await page.evaluate(playTo, { source: `own/${name}`, fps, time }));
        // The native reader lacks KHR_meshopt_compression, so it is given the same mesh in the older extension.
        const twin = join(folder, name === "khr.json" ? "ext.json" : name);
        assertSameParticles(found.particles, dump(twin, time, fps), 5e-3);
        assertSamePicture(found.pixels, render(twin, time, fps));
      }
      const fileOf = (name) => (name === "draco" ? "draco_decoder.wasm" : `spindrift-${name}.wasm`);
      const wanted = ["core", ...modules].map(fileOf);
      assert.deepEqual(await page.evaluate(fetchedParts), wanted.sort());
    });
  }

  it("name the file, the key and the cause", async (test) => {
    const page = await visit(test, "blank.html", { expected: /XML Parsing Error: unclosed token/ });
    const refusalOf = (source) => window.play(document.querySelector("canvas"), source).catch(({ message }) => message);
    for (const [name, message] of refusals) assert.match(await page.evaluate(refusalOf, `own/${name}`), message);
    files.set("/draco_decoder.wasm", undefined);
    test.after(() => files.delete("/draco_decoder.wasm"));
    await page.reload();
    const lacking = /^draco.json: .*"draco.glb": needs the Draco decoder: .*draco_decoder.wasm cannot be loaded: .*404/;
    assert.match(await page.evaluate(refusalOf, "own/draco.json"), lacking);
  });
});
