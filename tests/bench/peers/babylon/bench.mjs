// Serves the fountain on 127.0.0.1, runs it in Chromium on the system's GL and prints one line of JSON.
// Options: chromium=PATH n=PARTICLES emitters=COUNT [capacity=SLOTS] [shot=PATH.png]
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "playwright-core";

const opt = {};
for (const arg of process.argv.slice(2)) {
  const [key, value] = arg.split("=");
  opt[key] = isNaN(value) ? value : Number(value);
}
const local = (path) => readFileSync(new URL(path, import.meta.url));
const files = {
  "/": `<!doctype html><link rel="icon" href="data:,"><body style="margin:0;overflow:hidden">
    <canvas width="1280" height="720"></canvas><script src="/babylon.js"></script><script src="/fountain.js"></script>`,
  "/babylon.js": local("node_modules/babylonjs/babylon.js"),
  "/fountain.js": local("fountain.js"),
};
const server = createServer((request, response) => {
  response.writeHead(request.url in files ? 200 : 404, {
    "content-type": (request.url === "/" ? "text/html" : "text/javascript") + "; charset=utf-8",
    // This policy keeps Babylon from fetching anything from a CDN.
    "content-security-policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
  });
  response.end(files[request.url]);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

const browser = await chromium.launch({
  executablePath: opt.chromium,
  headless: false,
  args: ["--use-gl=angle", "--use-angle=gl", "--ignore-gpu-blocklist", "--disable-gpu-vsync",
    "--disable-gpu-watchdog", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.on("console", (m) => ["error", "warning"].includes(m.type()) && console.error(m.text()));
  page.on("pageerror", (error) => console.error(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  console.log(JSON.stringify(await page.evaluate((o) => window.fountain(o), opt)));
  if (opt.shot) await page.screenshot({ path: opt.shot });
} finally {
  await browser.close();
  server.close();
}
