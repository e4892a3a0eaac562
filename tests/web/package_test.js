// The npm package, installed from its tarball outside the checkout, in the real three.js and PixiJS.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { after, it } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { onEachDriver } from "./browser.js";
import { withDraco, withMeshopt } from "./compressed_gltf.js";
import { drivers } from "./drivers.js";
import { fetchedParts } from "./playing.js";

const compressed = { "draco.glb": await withDraco(), "meshopt.glb": withMeshopt("KHR") };

const project = mkdtempSync(join(tmpdir(), "spindrift-host-"));
after(() => rmSync(project, { recursive: true }));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });
cpSync(fileURLToPath(new URL("host", import.meta.url)), project, { recursive: true });
run("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", process.env.SPINDRIFT_TARBALL);

it("can be imported with no browser", () => {
  const script = `for (const name of ["", "/three", "/pixi"])
    console.log(...Object.keys(await import("spindrift" + name)))`;
  // PixiJS itself reads `navigator`, which Node.js has only from version 21.
  const printed = run("node", "--input-type=module", "-e", `globalThis.navigator ??= { userAgent: "" }; ${script}`);
  assert.equal(printed, "Engine Instance play\nParticleEffect Particles\nParticleEffect Particles\n");
});

it("has types that hold the manual's examples", () => {
  assert.equal(run("node_modules/.bin/tsc"), "");
});

it("has a core of at most 350 KB, minified and gzipped", (test) => {
  const bundle = ["--bundle", "--minify", "--format=esm", "--external:three"];
  const optional = ["spindrift-readers", "designer", "gltf_codecs"].map((name) => `--external:./${name}.js`);
  const script = run("node_modules/.bin/esbuild", "node_modules/spindrift/three.js", ...bundle, ...optional);
  const wasm = readFileSync(join(project, "node_modules/spindrift/spindrift-core.wasm"));
  const bytes = gzipSync(script).length + gzipSync(wasm).length;
  test.diagnostic(`The core has ${bytes} bytes.`);
  assert.ok(bytes <= 350_000, `${bytes} bytes`);
});

const imports = {
  three: "/node_modules/three/build/three.module.js",
  "pixi.js": "/node_modules/pixi.js/dist/pixi.mjs",
  spindrift: "/node_modules/spindrift/spindrift.js",
  "spindrift/three": "/node_modules/spindrift/three.js",
  "spindrift/pixi": "/node_modules/spindrift/pixi.js",
};

const squareOf = (size, look = {}, rest = {}) => ({
  emitters: [{
    spawn: { bursts: [{ count: 1 }] },
    birth: { lifetime: "forever" },
    look: { size, color: "#804020", sprite: { type: "square" }, ...look },
    ...rest,
  }],
});

// The square covers the middle of the picture from anywhere on these meshes.
const onMeshes = Object.keys(compressed).map((file) => squareOf(20, {}, {
  birth: { lifetime: "forever", shape: { type: "mesh", file } },
}).emitters[0]);
mkdirSync(join(project, "public"));
writeFileSync(join(project, "public/compressed.json"), JSON.stringify({ emitters: onMeshes }));
for (const [name, bytes] of Object.entries(compressed)) writeFileSync(join(project, "public", name), bytes);

function assertColors(actual, expected) {
  const isNear = (color, i) => expected[i].every((level, channel) => Math.abs(color[channel] - level) <= 2);
  assert.ok(actual.length === expected.length && actual.every(isNear), `${JSON.stringify(actual)}`);
}

const [brown, black, green, blue] = [[128, 64, 32], [0, 0, 0], [0, 255, 0], [0, 0, 255]];

onEachDriver(drivers, "The package", ({ visit, files, inOneBrowser }) => {
  const serveFolder = (folder, under) => {
    for (const entry of readdirSync(join(project, folder), { recursive: true, withFileTypes: true })) {
      const file = join(entry.parentPath, entry.name);
      if (entry.isFile()) files.set(`/${under}/${relative(join(project, folder), file)}`, readFileSync(file));
    }
  };
  for (const folder of ["node_modules/spindrift", "node_modules/three/build", "public", "scenes"]) {
    serveFolder(folder, folder);
  }
  files.set(imports["pixi.js"], readFileSync(join(project, imports["pixi.js"])));
  files.set("/host.html", `<!doctype html><link rel="icon" href="data:,">
    <script type="importmap">${JSON.stringify({ imports })}</script>`);
  const playScene = async (test, library, name, ...values) => {
    const page = await visit(test, "host.html");
    const call = async ([file, scene, given]) => (await import(`/scenes/${file}.js`))[scene](...given);
    return page.evaluate(call, [library, name, values]);
  };

  it("follows a parent in three.js, behind its geometry and on its layers", async (test) => {
    const [beside, hidden, after, onOtherLayer] = await playScene(test, "three", "amongGeometry", squareOf(20));
    assertColors([beside, hidden, after, onOtherLayer], [brown, green, blue, black]);
  });

  it("leaves three.js its blending, culling and depth test without asking for them", async (test) => {
    const { colors, slow } = await playScene(test, "three", "beforeOtherState", squareOf(20));
    assertColors(colors, [[64, 32, 143], black, green]);
    assert.deepEqual(slow, []);
  });

  it("takes three.js's fog, and keeps its colour through a linear render target", async (test) => {
    const clearness = Math.exp(-1);
    const fogged = brown.map((level, i) => level * clearness + blue[i] * (1 - clearness));
    assertColors([await playScene(test, "three", "inFog", squareOf(20))], [fogged]);
    assertColors([await playScene(test, "three", "throughTarget", squareOf(20))], [brown]);
  });

  it("takes its colour space from three.js's target, and keeps it beside a mirror's", async (test) => {
    const { colors, programsBesideMirror } = await playScene(test, "three", "amongTargets", squareOf(20));
    const inLinearLight = [55, 13, 4];
    assertColors(colors, [brown, brown, brown, inLinearLight]);
    assert.equal(programsBesideMirror, 0);
  });

  it("has the screen's colours in a three.js mirror", async (test) => {
    const inOne = [brown, [64, 96, 128], green];
    assertColors(await playScene(test, "three", "inMirrors", squareOf(20)), [...inOne, ...inOne]);
  });

  it("opens compressed glTF with no set-up", inOneBrowser, async (test) => {
    const page = await visit(test, "host.html");
    const load = async (url) => (await (await import("/scenes/three.js")).loaded(url)).frame([50, 50]);
    assertColors(await page.evaluate(load, "/public/compressed.json"), [brown]);
  });

  it("fetches only the core for an effect with PNG images", inOneBrowser, async (test) => {
    const page = await visit(test, "host.html");
    const effect = "/node_modules/spindrift/effects/galaxy.json";
    await page.evaluate(async (url) => void (await (await import("/scenes/three.js")).loaded(url)), effect);
    assert.deepEqual(await page.evaluate(fetchedParts), ["spindrift-core.wasm"]);
  });

  it("survives a lost context in three.js, and frees what it made", async (test) => {
    const { color, time, left } = await playScene(test, "three", "throughLoss", squareOf(20));
    assertColors([color], [brown]);
    assert.deepEqual([time, left], [0.5, 0]);
  });

  it("lies among its siblings in PixiJS, with y down, their alpha and their mask", async (test) => {
    const rising = squareOf(20, {}, { birth: { lifetime: "forever", velocity: [0, 10, 0] } });
    const halfOverGreen = [64, 160, 16];
    assertColors(await playScene(test, "pixi", "amongSiblings", rising), [halfOverGreen, blue, green, green]);
  });

  it("leaves PixiJS's blending as it was", async (test) => {
    assertColors(await playScene(test, "pixi", "beforeBlending", squareOf(20)), [brown, [0, 127, 128]]);
  });

  it("goes through a PixiJS filter at its place", async (test) => {
    assertColors(await playScene(test, "pixi", "throughFilter", squareOf(20)), [brown, green]);
  });

  it("gives a plain host its state back, with events, parameters, lent textures and errors", async (test) => {
    const bound = { events: ["birth"], bind: [{ parameter: "color", key: "look.color" }] };
    const effect = squareOf(1, { sprite: { type: "texture", name: "own" } }, bound);
    const { color, event, isIntact, errors } = await playScene(test, "plain", "asGuest", effect);
    assertColors([color], [[0, 128, 0]]);
    assert.deepEqual([event.kind, event.position, isIntact], ["birth", [0.25, 0, 0], true]);
    assert.match(errors.join("\n"), /WebGL2 context\n.*lifetme.*\n.*WebGPU.*\n.*WebGPU/);
  });

  it("runs the manual's examples and opens compressed glTF in Vite's bundle", inOneBrowser, async (test) => {
    cpSync(join(project, "node_modules/spindrift/effects"), join(project, "public/effects"), { recursive: true });
    run("node_modules/.bin/vite", "build", "--base", "./", "--logLevel", "error");
    serveFolder("dist", "dist");
    for (const name of ["three", "pixi"]) {
      const page = await visit(test, `dist/${name}.html`, { viewport: { width: 320, height: 240 } });
      await page.waitForSelector("canvas");
      // A picture of nothing compresses to far less than one of a turning portal.
      const end = Date.now() + 90_000;
      while ((await page.screenshot()).length < 8000) assert.ok(Date.now() < end, `${name} draws nothing`);
      await page.goto("about:blank");
    }
    const page = await visit(test, "dist/play.html");
    assert.equal(await page.evaluate(() => window.living), onMeshes.length);
  });
});
