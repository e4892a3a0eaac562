// The engine in WebGL2 against the native one: every sample, and every key of the file format.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { fileURLToPath } from "node:url";
import { effectsFolder, onEachDriver } from "./browser.js";
import { drivers } from "./drivers.js";
import { assertSameParticles, assertSamePicture, dump, render, sampleNames } from "./native.js";
import { playTo } from "./playing.js";

const fps = 8;
const promised = 5e-3; // Of motion with no closed form.

const files = readdirSync(effectsFolder).filter((name) => name.endsWith(".json"));
const orbitInABowl = fileURLToPath(new URL("orbit_in_a_bowl.json", import.meta.url));
// These end by themselves, and are busy at these times.
const oneShots = { explosion: 0.5, slash: 0.25, projectile: 0.75, muzzle: 0.25, charge: 2, dissolve: 1.25, coins: 0.5 };
const allCases = [
  ...sampleNames().map((source) => ({ source, time: oneShots[source] })),
  ...files.map((name) => ({ source: `v1/${name}`, native: join(effectsFolder, name), time: 1.5 })),
  { source: "orbit_in_a_bowl.json", native: orbitInABowl, time: 1.5 },
  ...["fireworks", "morph", "tornado"].map((source) => ({ source, mode: "cpu" })),
];
// The first has forces, colliders, hooks and grids, and the second has ground and bloom. Other files use CPU mode.
const quick = ["v1/motion.json", "campfire"];
const cases = allCases.filter(({ source }) => !process.env.SPINDRIFT_QUICK || quick.includes(source));

onEachDriver(drivers, "The engine", ({ visit, files: served, renderer }) => {
  served.set("/orbit_in_a_bowl.json", readFileSync(orbitInABowl));
  for (const { source, native = source, mode = "gpu", time = 2.5 } of cases) {
    it(`plays ${source} in ${mode} mode as the native one does`, async (test) => {
      const page = await visit(test, "blank.html");
      const found = JSON.parse(await page.evaluate(playTo, { source, mode, fps, time }));
      assert.match(found.renderer, renderer);
      assert.equal(found.glError, 0);
      assertSameParticles(found.particles, dump(native, time, fps), promised);
      assertSamePicture(found.pixels, render(native, time, fps));
    });
  }
});
