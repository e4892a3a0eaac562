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
    const wanted = ["galaxy.json", "galaxy.png", "puff.png", "spindrift-player.wasm"];
    assert.deepEqual(await page.evaluate(fetchedParts), wanted);
  });

  it("starts an effect again in CPU mode where replaying it would freeze the page", async (test) => {
    const page = await start(test, "galaxy", { paused: true });
    const timeAfterSwitchAt = (time) => {
      window.player.mode = "gpu";
      window.player.seek(time);
      window.player.mode = "cpu";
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
      window.player.mode = "cpu";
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
