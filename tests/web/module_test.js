// spindrift.js, as a page of someone else's would use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { effectsFolder, onEachDriver } from "./browser.js";
import { chromiumDrivers } from "./drivers.js";
import { assertSameParticles } from "./native.js";
import { fetchedParts } from "./playing.js";

const square = {
  spawn: { bursts: [{ count: 1 }] },
  birth: { lifetime: "forever" },
  look: { size: 20, color: "#00ff00", sprite: { type: "square" } },
  bind: [{ parameter: "color", key: "look.color" }],
};
const effectOf = (emitter, preview = {}) =>
  JSON.stringify({ preview: { pixelUnits: true, ...preview }, emitters: [emitter] });
const naming = (file) => effectOf({ ...square, look: { sprite: { type: "image", file } } });

function pixelAt([x, y]) {
  const canvas = document.querySelector("canvas");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  window.player.draw();
  copy.drawImage(canvas, 0, 0);
  return [...copy.getImageData(x, y, 1, 1).data];
}

async function someFrames() {
  for (let frame = 0; frame < 5; frame += 1) await new Promise(requestAnimationFrame);
  return window.player.time;
}

onEachDriver(chromiumDrivers, "The module", ({ visit, files }) => {
  files.set("/square.json", effectOf(square));
  const start = async (test, source, options = {}, browserOptions = {}) => {
    const page = await visit(test, "blank.html", browserOptions);
    await page.evaluate(async (words) => {
      window.player = await window.play(document.querySelector("canvas"), ...words);
    }, [source, options]);
    return page;
  };
  const refusal = (page, source) =>
    page.evaluate((name) => window.player.open(name).catch((error) => error.message), source);

  it("plays the example page", async (test) => {
    const page = await visit(test, "example.html");
    await page.waitForFunction(() => document.querySelector("canvas").width === 640);
    const first = await page.screenshot();
    let moved = false;
    for (let shot = 0; shot < 100 && !moved; shot += 1) moved = !first.equals(await page.screenshot());
    assert.ok(moved);
  });

  it("fetches only the sample that it plays", async (test) => {
    const page = await start(test, "galaxy", { paused: true });
    const wanted = ["galaxy.json", "galaxy.png", "puff.png", "spindrift-core.wasm"];
    assert.deepEqual(await page.evaluate(fetchedParts), wanted);
  });

  it("shares its engine with the page's own, and fetches CPU mode when that is set", async (test) => {
    const page = await start(test, "square.json");
    await page.evaluate(async () => {
      const { Engine } = await import("./spindrift.js");
      await Engine.create(document.createElement("canvas").getContext("webgl2"));
    });
    assert.deepEqual(await page.evaluate(fetchedParts), ["spindrift-core.wasm"]);
    assert.equal(await page.evaluate(() => ((window.player.mode = "cpu"), window.player.mode)), "cpu");
    await page.evaluate(() => window.player.setMode("cpu"));
    assert.deepEqual(await page.evaluate(fetchedParts), ["spindrift-core.wasm", "spindrift-cpu.wasm"]);
  });

  it("repeats the pointer's path and its clicks in the other mode", async (test) => {
    const spawn = { rate: 20, bursts: [{ count: 3 }] };
    const birth = { follow: { type: "pointer" }, lifetime: 5, spread: 180, speed: 10 };
    files.set("/followed.json", effectOf({ spawn, birth }, { burstOnClick: true }));
    const page = await start(test, "followed.json", { paused: true, seed: 7 });
    const [onGpu, onCpu] = await page.evaluate(async () => {
      const { player } = window;
      for (const x of [0.1, 0.4, 0.9]) {
        player.movePointer(x, x * x);
        if (x < 0.5) player.click();
        player.step(0.25);
        player.step(0.125);
      }
      const before = player.readParticles();
      await player.setMode("cpu");
      return [before, player.readParticles()];
    });
    assert.equal(onGpu.length, 3 * 3 + 22);
    assertSameParticles(onCpu, onGpu, 1e-4);
  });

  it("keeps the last of calls that overlap, and frees what it made", async (test) => {
    const page = await visit(test, "blank.html");
    const outcome = await page.evaluate(async () => {
      const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false });
      const made = [];
      for (const kind of ["Buffer", "Framebuffer", "Program", "Texture"]) {
        const create = gl[`create${kind}`].bind(gl);
        gl[`create${kind}`] = () => made[made.push({ kind, object: create() }) - 1].object;
      }
      const living = () => made.filter(({ kind, object }) => gl[`is${kind}`](object)).length;
      const player = await window.play(gl.canvas, "campfire", { paused: true });
      player.draw();
      await Promise.all([player.open("absent.json"), player.open("square.json"), player.setMode("cpu")]);
      const [state, wasAny] = [[player.effect.name, player.mode], living() > 0];
      const late = player.open("ring");
      player.destroy();
      await late;
      gl.useProgram(null); // A deleted program lasts while it is in use.
      return [...state, wasAny, living()];
    });
    assert.deepEqual(outcome, ["square.json", "cpu", true, 0]);
  });

  it("starts an effect again in CPU mode where replaying it would freeze the page", async (test) => {
    const page = await start(test, "galaxy", { paused: true });
    const timeAfterSwitchAt = async (time) => {
      await window.player.setMode("gpu");
      window.player.seek(time);
      await window.player.setMode("cpu");
      return window.player.time;
    };
    assert.equal(await page.evaluate(timeAfterSwitchAt, 0.25), 0.25);
    assert.equal(await page.evaluate(timeAfterSwitchAt, 2), 0);
    assert.ok((await page.evaluate(() => window.player.readParticles().length)) > 16_000);
  });

  it("lets the page show through, and keeps a parameter in the other mode", async (test) => {
    const page = await start(test, "square.json", { transparent: true });
    assert.deepEqual(await page.evaluate(pixelAt, [160, 90]), [0, 255, 0, 255]);
    assert.deepEqual(await page.evaluate(pixelAt, [5, 5]), [0, 0, 0, 0]);
    await page.evaluate(() => {
      window.player.setParameter("color", [1, 0, 0]);
      return window.player.setMode("cpu");
    });
    assert.deepEqual(await page.evaluate(pixelAt, [160, 90]), [255, 0, 0, 255]);
    await assert.rejects(page.evaluate(() => window.player.setParameter("colour", 1)), /nothing is bound to "colour"/);
  });

  it("fills a dense screen, and holds the size of a canvas with no style", async (test) => {
    const page = await start(test, "square.json", {}, { deviceScaleFactor: 2 });
    assert.deepEqual(await page.evaluate(pixelAt, [320 + 18, 180]), [0, 255, 0, 255]);
    assert.deepEqual(await page.evaluate(pixelAt, [320 + 22, 180]), [0, 0, 0, 255]);
    await page.evaluate(() => document.querySelector("canvas").removeAttribute("style"));
    await page.evaluate(someFrames);
    const widths = await page.locator("canvas").evaluate((canvas) => [canvas.clientWidth, canvas.width]);
    assert.deepEqual(widths, [640, 1280]);
  });

  it("takes an effect's names as paths, whatever is in them", async (test) => {
    files.set("/own/odd.json", `\uFEFF${naming("a:b\\火花 #1?.png")}\r\n`);
    files.set("/own/a:b/火花 #1?.png", readFileSync(join(effectsFolder, "files/tiles.png")));
    const page = await start(test, "own/odd.json");
    assert.equal(await page.evaluate(() => window.player.effect.name), "odd.json");
  });

  it("names what is wrong, and plays on", async (test) => {
    files.set("/typo.json", effectOf({ birth: { lifetme: 1 } }));
    files.set("/lacking.json", naming("gone.png"));
    files.set("/huge.json", " ".repeat(17 << 20));
    files.set("/solid.json", effectOf({ birth: { shape: { type: "mesh", file: "a.gltf" } } }));
    files.set("/a.gltf", "{}");
    const page = await start(test, "square.json");
    assert.match(await refusal(page, "typo.json"), /^typo.json: emitters\[0\].birth.lifetme: unknown key/);
    assert.match(await refusal(page, "lacking.json"), /^lacking.json: emitters\[0\].look.sprite.file: .*gone.png.*404/);
    assert.match(await refusal(page, "absent.json"), /^absent.json: .*404/);
    assert.match(await refusal(page, "huge.json"), /^huge.json: .*16 MiB/);
    assert.match(await refusal(page, "solid.json"), /^solid.json: .*"a.gltf": is not of glTF version 2/);
    assert.deepEqual(await page.evaluate(pixelAt, [160, 90]), [0, 255, 0, 255]);
  });

  it("stays in GPU mode for an effect that needs it", async (test) => {
    const page = await start(test, "v1/motion.json");
    await assert.rejects(page.evaluate(() => (window.player.mode = "cpu")), /hooks/);
    assert.equal(await page.evaluate(() => window.player.mode), "gpu");
  });

  it("plays on in GPU mode if the other cannot be fetched", async (test) => {
    files.set("/spindrift-cpu.wasm", undefined);
    test.after(() => files.delete("/spindrift-cpu.wasm"));
    const page = await start(test, "square.json");
    const lacking = /spindrift-cpu.wasm cannot be loaded: the server answers 404/;
    await assert.rejects(page.evaluate(() => window.player.setMode("cpu")), lacking);
    const reported = await page.evaluate(() => new Promise((resolve) => {
      window.player.addEventListener("error", (event) => (event.preventDefault(), resolve(event.message)));
      window.player.mode = "cpu";
    }));
    assert.match(reported, lacking);
    const [mode, time] = await page.evaluate(() => [window.player.mode, window.player.time]);
    assert.equal(mode, "gpu");
    assert.ok((await page.evaluate(someFrames)) > time);
  });

  it("stands still in a hidden tab", async (test) => {
    const page = await start(test, "square.json");
    // A headless browser hides no tab, so the page is told that it has. Its animation frames go on.
    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return new Promise((resolve) => requestAnimationFrame(() => resolve(window.player.time)));
    };
    await page.evaluate(someFrames);
    const time = await page.evaluate(setHidden, true);
    assert.equal(await page.evaluate(someFrames), time);
    assert.equal(await page.evaluate(setHidden, false), time);
    assert.ok((await page.evaluate(someFrames)) > time);
  });

  it("comes back from a lost context with the same particles and picture", async (test) => {
    const page = await start(test, "campfire", { paused: true });
    const state = async () => ({
      particles: JSON.parse(await page.evaluate(() => JSON.stringify(window.player.readParticles()))),
      pixel: await page.evaluate(pixelAt, [160, 120]),
    });
    await page.evaluate(() => window.player.seek(1));
    const before = await state();
    for (let round = 0; round < 2; round += 1) {
      const refused = await page.evaluate(async () => {
        const next = (name) => new Promise((resolve) => window.player.addEventListener(name, resolve, { once: true }));
        const control = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
        control.loseContext();
        await next("lost");
        await new Promise(setTimeout);
        const message = await Promise.resolve().then(() => window.player.step(1)).catch((error) => error.message);
        control.restoreContext();
        await next("restored");
        return message;
      });
      assert.match(refused, /context is lost/);
      const after = await state();
      assertSameParticles(after.particles, before.particles, 1e-4);
      assert.deepEqual(after.pixel, before.pixel);
    }
    await page.evaluate(() => (window.player.paused = false));
    await page.waitForFunction(() => window.player.time > 1 && window.player.figures.particles > 0);
  });
});
