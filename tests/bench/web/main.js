// Benchmarks the npm package against other engines in one Chromium, and writes their pictures beside the results.
// usage: node main.js ROUNDS SHRINK
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const [rounds, shrink] = process.argv.slice(2).map(Number);
const here = fileURLToPath(new URL(".", import.meta.url));
const [site, results] = ["web/site", "bench"].map((folder) => join(here, "../../../build", folder));

const fountainPeers = ["quarks", "playcanvas", "three_compute"];
const cases = [
  { scene: "fountain", particles: 10_000, peers: fountainPeers },
  { scene: "fountain", particles: 200_000, peers: fountainPeers },
  { scene: "fireworks", particles: 10_000, peers: ["quarks"] },
  { scene: "fireworks", particles: 100_000, peers: ["quarks"] },
];
const imports = {
  playcanvas: "/node_modules/playcanvas/build/playcanvas.mjs",
  "quarks.core": "/node_modules/quarks.core/dist/quarks.core.esm.js",
  "spindrift/three": "/site/three.js",
  three: "/node_modules/three/build/three.module.js",
  "three.quarks": "/node_modules/three.quarks/dist/three.quarks.esm.js",
  "three/tsl": "/node_modules/three/build/three.tsl.js",
  "three/webgpu": "/node_modules/three/build/three.webgpu.js",
};

async function serve() {
  const page = `<!doctype html><link rel="icon" href="data:,">
    <script type="importmap">${JSON.stringify({ imports })}</script>`;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.startsWith("/site/") ? join(site, pathname.slice("/site".length)) : join(here, pathname);
    const body = pathname === "/" ? page : await readFile(file).catch(() => undefined);
    response.writeHead(body ? 200 : 404, {
      "content-type": extname(pathname) ? "text/javascript" : "text/html",
      // A page that is isolated has a finer clock.
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Each engine waits in a page of its own, in the steady state, and they take turns to be timed. */
async function measure(browser, address, { scene, particles, peers }) {
  const count = Math.ceil(particles / shrink);
  const contenders = [];
  for (const engine of ["spindrift", ...peers]) {
    const page = await browser.newPage();
    page.on("console", (message) => message.type() === "error" && console.error(`${engine}: ${message.text()}`));
    await page.goto(address);
    const start = async (given) => (await import("/page/harness.js")).start(...given);
    const harness = await page.evaluateHandle(start, [engine, scene, count]);
    contenders.push({ engine, page, harness, timesMs: [] });
  }
  for (let round = 0; round < rounds; round += 1) {
    for (const turn of contenders.keys()) {
      const { harness, timesMs } = contenders[(round + turn) % contenders.length];
      timesMs.push(median(await harness.evaluate((each) => each.timeFrames())));
    }
  }
  const rows = [];
  for (const { engine, page, harness, timesMs } of contenders) {
    const { png, ...found } = await harness.evaluate((each) => each.inspect());
    writeFileSync(join(results, `web-${scene}-${count}-${engine}.png`), png.split(",")[1], "base64");
    const ratios = timesMs.map((time, round) => time / contenders[0].timesMs[round]);
    rows.push({ scene, particles: count, engine, ...found, timesMs, ratios });
    await page.close();
  }
  return rows;
}

function asTable(rows) {
  const lines = rows.map(({ scene, particles, engine, alive, light, timesMs, ratios }) => {
    const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
    const ratio = engine === "spindrift" ? "" : `${median(ratios).toFixed(2)} (${range})`;
    return `| ${[scene, particles, engine, alive, light, median(timesMs).toFixed(1), ratio].join(" | ")} |`;
  });
  const head = "| Scene | Particles | Engine | Alive | Light | Frame, ms | Times Spindrift's |";
  return [head, "|---|--:|---|--:|--:|--:|--:|", ...lines, "", rows[0].renderer].join("\n");
}

mkdirSync(results, { recursive: true });
const server = await serve();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-gl=angle", "--use-angle=gl-egl", "--ignore-gpu-blocklist", "--disable-gpu-watchdog", "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  env: { ...process.env, EGL_PLATFORM: "surfaceless" },
});
try {
  const rows = [];
  for (const each of cases) {
    const measured = await measure(browser, `http://127.0.0.1:${server.address().port}/`, each);
    const times = measured.map(({ engine, timesMs }) => `${engine} ${median(timesMs).toFixed(1)} ms`);
    console.error(`${each.scene}, ${measured[0].particles}: ${times.join(", ")}`);
    rows.push(...measured);
  }
  writeFileSync(join(results, "web.json"), JSON.stringify(rows, undefined, 2));
  console.log(`${asTable(rows)}\nWrote web.json and each engine's pictures in ${results}`);
} finally {
  await browser.close();
  server.close();
}
