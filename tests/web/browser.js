// Serves the built site on 127.0.0.1, and opens it in a browser.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, describe } from "node:test";
import { fileURLToPath } from "node:url";

export const effectsFolder = fileURLToPath(new URL("../compatibility/v1/effects", import.meta.url));

const script = "text/javascript";
const types = { ".html": "text/html", ".js": script, ".mjs": script, ".css": "text/css", ".wasm": "application/wasm" };
const blankPage = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
  <canvas style="display: block; width: 320px; height: 180px"></canvas>
  <script type="module">import { play } from "./spindrift.js"; window.play = play;</script>`;

/** The site, with the version 1 effects under /v1, an empty canvas at /blank.html, and the test's own files. */
async function serve(own) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
    const file = join(path.startsWith("/v1/") ? effectsFolder : process.env.SPINDRIFT_SITE, path.replace(/^\/v1/, ""));
    const isOnDisk = !own.has(path) && !path.includes("..");
    const body = isOnDisk ? await readFile(file).catch(() => undefined) : own.get(path);
    response.statusCode = body === undefined ? 404 : 200;
    response.setHeader("content-type", types[extname(path)] ?? "application/octet-stream");
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

/**
 * Defines the tests once for each driver. `define` gets `visit(test, path, options)`, which gives a page, and the map
 * of the test's own files. A GL error, or any other complaint in the console, fails the test, unless it matches
 * the option `expected`.
 */
export function onEachDriver(drivers, title, define) {
  for (const driver of drivers) {
    describe(`${title} on ${driver.name}`, () => {
      const files = new Map([["/blank.html", blankPage]]);
      let server, browser;
      before(async () => {
        server = await serve(files);
        browser = await driver.launch();
      });
      after(async () => {
        await browser?.close();
        server.close();
      });

      const visit = async (test, path, { expected, ...options } = {}) => {
        const page = await browser.newPage({ viewport: { width: 800, height: 450 }, ...options });
        page.setDefaultTimeout(30_000);
        const complaints = [];
        const harmless = /GPU stall due to ReadPixels|CONTEXT_LOST_WEBGL: loseContext|status of 404/;
        page.on("console", (message) => harmless.test(message.text()) || complaints.push(message.text()));
        page.on("pageerror", (error) => complaints.push(error.stack));
        test.after(async () => {
          await page.close();
          assert.deepEqual(complaints.filter((text) => !expected?.test(text)), []);
        });
        await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
        return page;
      };
      // A quick run gives this to the tests whose outcome hardly depends on the browser.
      const inOneBrowser = { skip: Boolean(process.env.SPINDRIFT_QUICK) && !driver.name.includes("Chromium") };
      define({ visit, files, renderer: driver.renderer, inOneBrowser });
    });
  }
}
