// The page, with a mouse and with fingers.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { effectsFolder, onEachDriver } from "./browser.js";
import { chromiumDrivers } from "./drivers.js";
import { sampleNames } from "./native.js";

const onceAt = (position) => ({
  spawn: { bursts: [{ count: 1 }] },
  birth: { position, lifetime: "forever" },
  look: { size: 40, color: "#00ff00", sprite: { type: "square" } },
});
const clickable = { preview: { pixelUnits: true, burstOnClick: true }, emitters: [onceAt([0, 0, 0])] };
const offCentre = { preview: { pixelUnits: true }, emitters: [onceAt([100, 0, 0])] };
const following = {
  preview: { pixelUnits: true },
  emitters: [{ spawn: { rate: 50 }, birth: { follow: { type: "pointer" }, lifetime: 0.3 } }],
};

/** `files` has the bytes or the text for each name. */
async function drop(page, files) {
  const entries = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  const dataTransfer = await page.evaluateHandle((list) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of list) transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, entries);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

const titled = (page, name) => page.waitForFunction((title) => document.title === title, `${name} - Spindrift`);

async function dropEffect(page, effect) {
  await drop(page, { "own.json": JSON.stringify(effect) });
  await titled(page, "own.json");
}

function particleAt(page, place) {
  const isThere = ([x, y]) =>
    window.player.readParticles().some(({ position }) => Math.hypot(position[0] - x, position[1] - y) < 1);
  return page.waitForFunction(isThere, place);
}

/** At a place on the page. */
function greenAt(page, place) {
  const isGreen = ([x, y]) => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    window.player.draw();
    copy.drawImage(document.querySelector("canvas"), -x, -y);
    return copy.getImageData(0, 0, 1, 1).data[1] === 255;
  };
  return page.waitForFunction(isGreen, place);
}

/** Each step has the place of every finger. */
async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  for (const [index, places] of [...steps, []].entries()) {
    const type = index === 0 ? "touchStart" : places.length > 0 ? "touchMove" : "touchEnd";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  }
}

onEachDriver(chromiumDrivers, "The gallery", ({ visit, files }) => {
  const open = async (test, options) => {
    const page = await visit(test, "index.html#ring", options);
    await titled(page, "ring");
    await page.evaluate(async () => void (window.player = (await import("./gallery.js")).player));
    return page;
  };

  it("lists the samples, plays them in both modes, and shows the figures", async (test) => {
    const page = await open(test);
    assert.deepEqual(await page.locator("nav a").allTextContents(), sampleNames());
    assert.ok((await page.locator("nav h2").allTextContents()).includes("Magic"));
    await page.click("text=stardust");
    await titled(page, "stardust");
    await page.click("#pause");
    await page.evaluate(() => window.player.seek(3));
    const living = await page.evaluate(() => window.player.readParticles().length);
    await page.waitForSelector(`#particles:text-is("${living.toLocaleString("en-US")}")`);
    await page.click("#cpu");
    await page.waitForSelector("#cpu[aria-pressed=true]");
    assert.deepEqual(await page.evaluate(() => [window.player.mode, window.player.time]), ["cpu", 3]);
    await page.click("#restart");
    assert.equal(await page.evaluate(() => window.player.time), 0);
    await page.click("#pause");
    const sendsMore = (bytes) => document.querySelector("#sent").textContent.replace(/\D/g, "") > bytes;
    await page.waitForFunction(sendsMore, 16 * living);
  });

  it("plays a dropped effect with its files, and shows its mistakes as text", async (test) => {
    const page = await open(test);
    const read = (name) => readFileSync(join(effectsFolder, name));
    await drop(page, { "shapes.json": read("shapes.json") });
    await page.waitForSelector("#problem:has-text('tiles.png')");
    await drop(page, { "<b>.json": '{ "emitters": [{ "<img src=x>": 1 }] }' });
    await page.waitForSelector("#problem:has-text('<img src=x>')");
    assert.equal(await page.title(), "ring - Spindrift");
    const named = { "tiles.png": read("files/tiles.png"), "wedge.obj": read("files/wedge.obj") };
    await drop(page, { ...named, "shapes.json": read("shapes.json") });
    await titled(page, "shapes.json");
    assert.ok(await page.isHidden("#notice"));
  });

  it("takes an effect's files one after the other or in their folder, and never mixes two up", async (test) => {
    const page = await open(test);
    const tiles = readFileSync(join(effectsFolder, "files/tiles.png"));
    const naming = (...files) =>
      JSON.stringify({ emitters: files.map((file) => ({ look: { sprite: { type: "image", file } } })) });
    await drop(page, { "first.json": naming("assets/puff.png") });
    await page.waitForSelector("#problem:has-text('puff.png')");
    await drop(page, { "puff.png": tiles });
    await titled(page, "first.json");

    const twins = naming("a/puff.png", "b/puff.png");
    await drop(page, { "twins.json": twins, "puff.png": tiles });
    await page.waitForSelector("#problem:has-text('two files have this name')");
    const folder = mkdtempSync(join(tmpdir(), "effect-"));
    test.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "whole.json"), twins);
    for (const [name, bytes] of [["a", tiles], ["b", "no image"]]) {
      mkdirSync(join(folder, name));
      writeFileSync(join(folder, name, "puff.png"), bytes);
    }
    await page.setInputFiles("#folder-chooser", folder);
    await page.waitForSelector("#problem:has-text('whole.json: emitters[1]')");

    writeFileSync(join(folder, "b/puff.png"), tiles);
    const session = await page.context().newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      const data = { items: [], files: [folder], dragOperationsMask: 1 };
      await session.send("Input.dispatchDragEvent", { type, x: 400, y: 80, data });
    }
    await titled(page, "whole.json");
  });

  it("lets a sample's JSON be edited and downloaded", async (test) => {
    const page = await open(test);
    await page.click("#edit");
    await page.waitForSelector("#text");
    assert.match(await page.inputValue("#text"), /"emitters"/);
    const edited = { ...offCentre, emitters: [...offCentre.emitters, { look: { mesh: { file: "meshes/coin.obj" } } }] };
    await page.fill("#text", JSON.stringify(edited));
    await page.click("#apply");
    await greenAt(page, [500, 225]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    assert.equal(download.suggestedFilename(), "ring.json");
    assert.deepEqual(JSON.parse(readFileSync(await download.path())), edited);
  });

  it("goes back and forward between samples and files", async (test) => {
    const page = await open(test);
    await dropEffect(page, offCentre);
    await page.click("text=stardust");
    await titled(page, "stardust");
    for (const [move, name] of [["goBack", "own.json"], ["goBack", "ring"], ["goForward", "own.json"]]) {
      await page[move]();
      await titled(page, name);
    }
  });

  it("orbits, zooms and bursts with keys", async (test) => {
    const page = await open(test);
    const press = async (key, times) => {
      for (let i = 0; i < times; i += 1) await page.press("canvas", key);
    };
    await dropEffect(page, offCentre);
    await press("ArrowRight", 24);
    await greenAt(page, [300, 225]);
    await press("-", 4);
    await greenAt(page, [350, 225]);
    await drop(page, { "b.json": JSON.stringify(clickable) });
    await titled(page, "b.json");
    await press("Enter", 1);
    await page.waitForFunction(() => window.player.readParticles().length === 2);
  });

  it("leaves the effect in sight on a phone that lies down", async (test) => {
    const page = await open(test, { viewport: { width: 568, height: 320 } });
    const covered = await page.evaluate(() =>
      [60, 160, 260].flatMap((y) => [20, 284, 548].map((x) => document.elementFromPoint(x, y).id)));
    assert.deepEqual(new Set(covered), new Set(["canvas"]));
  });

  it("shows an effect's sides on an upright phone, and again its own view when the phone turns", async (test) => {
    const page = await open(test, { viewport: { width: 360, height: 720 } });
    const camera = { position: [0, 0, 500], height: 300 };
    await dropEffect(page, { preview: { camera }, emitters: [onceAt([175, 0, 0])] });
    await greenAt(page, [180 + (175 * 360) / 400, 360]);
    await page.setViewportSize({ width: 720, height: 360 });
    await greenAt(page, [360 + (175 * 360) / 300, 180]);
  });

  it("runs the self-test", async (test) => {
    const page = await open(test);
    await page.click("#self-test");
    await page.waitForSelector("#self-test:enabled", { timeout: 300_000 });
    assert.match(await page.textContent("#findings"), /every check passed[^]*\nok /);
  });

  it("says why it cannot start without its WebAssembly or without WebGL2", async (test) => {
    const assertRefuses = async (page, cause) => {
      await page.waitForSelector("#notice");
      assert.match(await page.textContent("#problem"), cause);
      assert.doesNotMatch(await page.textContent("body"), /Loading|Build with|SPINDRIFT_/);
    };
    files.set("/spindrift-core.wasm", undefined);
    test.after(() => files.delete("/spindrift-core.wasm"));
    const page = await visit(test, "index.html");
    await assertRefuses(page, /spindrift-core.wasm cannot be loaded: the server answers 404$/);
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.reload();
    await assertRefuses(page, /no WebGL2/);
  });

  it("follows the mouse, and bursts at a click", async (test) => {
    const page = await open(test);
    await dropEffect(page, following);
    await page.mouse.move(450, 325);
    await particleAt(page, [50, -100]);
    const buffer = Buffer.from(JSON.stringify(clickable));
    await page.setInputFiles("#chooser", { name: "b.json", mimeType: "text/plain", buffer });
    await titled(page, "b.json");
    await page.mouse.click(300, 125);
    await particleAt(page, [-100, 100]);
  });

  it("orbits with a drag, and zooms with the wheel", async (test) => {
    const page = await open(test);
    await dropEffect(page, offCentre);
    await greenAt(page, [500, 225]);
    await page.mouse.move(220, 300);
    await page.mouse.down();
    await page.mouse.move(220 + 471, 300); // Half a turn.
    await page.mouse.up();
    await greenAt(page, [300, 225]);
    await page.mouse.wheel(0, 693); // Twice as much in view.
    await greenAt(page, [350, 225]);
  });

  it("takes taps, drags and pinches", async (test) => {
    const page = await open(test, { hasTouch: true });
    await dropEffect(page, clickable);
    await page.touchscreen.tap(300, 125);
    await particleAt(page, [-100, 100]);
    await touch(page, [[350, 300], [450, 300]], [[300, 300], [450, 300]], [[300, 300], [500, 300]]);
    await greenAt(page, [200, 25]);
    await dropEffect(page, following);
    await page.waitForFunction(() => window.player.effect.followsPointer);
    await touch(page, [[400, 225]], [[430, 260]], [[450, 325]]);
    await particleAt(page, [50, -100]);
  });
});
