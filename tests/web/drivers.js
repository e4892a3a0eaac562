// The browsers that the tests run in, each with a GL driver. `launch` gives `newPage(options)` and `close()`.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const pathOf = (variable, name) => process.env[variable] ?? execFileSync("which", [name], { encoding: "utf8" }).trim();

function launchChromium(...flags) {
  return chromium.launch({
    executablePath: pathOf("CHROMIUM", "chromium"),
    args: ["--use-gl=angle", "--ignore-gpu-blocklist", "--disable-gpu-watchdog", "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", ...flags],
    env: { ...process.env, EGL_PLATFORM: "surfaceless" },
  });
}

/** Playwright drives only a Firefox of its own. Puppeteer's pages have the same calls, as far as pictures need them. */
async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  const browser = await launch({
    browser: "firefox",
    executablePath: pathOf("FIREFOX", "firefox-esr"),
    headless: false, // Firefox has WebGL only on a display.
    extraPrefsFirefox: { "webgl.force-enabled": true, "webgl.sanitize-unmasked-renderer": false,
      "network.dns.disabled": true },
  });
  const newPage = async ({ viewport }) => {
    const page = await browser.newPage();
    await page.setViewport(viewport);
    return page;
  };
  return { newPage, close: () => browser.close() };
}

const allDrivers = [
  {
    name: "Chromium on SwiftShader",
    renderer: /SwiftShader/,
    launch: () => launchChromium("--use-angle=swiftshader", "--enable-unsafe-swiftshader"),
  },
  { name: "Chromium on Mesa", renderer: /Mesa|llvmpipe/, launch: () => launchChromium("--use-angle=gl-egl") },
  { name: "Firefox on Mesa", renderer: /Mesa|llvmpipe/, launch: launchFirefox },
];

// The variable narrows a run to the drivers that have its text in their names.
export const drivers = allDrivers.filter(({ name }) => name.includes(process.env.SPINDRIFT_DRIVER ?? ""));

/** These are for the tests that need Playwright's mouse, fingers and files. */
export const chromiumDrivers = drivers.filter(({ name }) => name.includes("Chromium"));
