// This is the gallery page: the samples, the switch between GPU and CPU mode, the figures, and dropped files.
import { acceptFiles } from "./dropping.js";
import { isEffectFile, pathOf } from "./files.js";
import sampleUrls from "./sample_urls.js";
import { play } from "./spindrift.js";

const element = (id) => document.getElementById(id);
const firstSample = "fireworks";
const filesInHistory = new Map();
let waitingFiles = [];
const linked = location.hash.slice(1);
// This is the sample that was opened last, whose JSON can be edited.
let sample = /^\w+$/.test(linked) && `effects/${linked}.json` in sampleUrls ? linked : firstSample;

function showProblem(problem) {
  element("problem").textContent = problem;
  element("notice").hidden = !problem;
}

function showState() {
  const { name, description } = player.effect;
  document.title = `${name} - Spindrift`;
  element("description").textContent = description || name;
  element("pause").textContent = player.paused ? "Play" : "Pause";
  for (const link of element("samples").querySelectorAll("a")) link.ariaCurrent = link.textContent === name;
  for (const mode of ["gpu", "cpu"]) element(mode).ariaPressed = player.mode === mode;
}

function showFigures() {
  const { framesPerSecond, particles, updateMs, drawMs, gpuUpdateMs, gpuDrawMs, uploadBytes } = player.figures;
  const times = (cpu, gpu) => `${cpu.toFixed(1)} ms${gpu === undefined ? "" : `, GPU ${gpu.toFixed(1)}`}`;
  element("frames").textContent = `${framesPerSecond.toFixed(0)} a second`;
  element("particles").textContent = particles?.toLocaleString() ?? "-";
  element("update").textContent = times(updateMs, gpuUpdateMs);
  element("draw").textContent = times(drawMs, gpuDrawMs);
  element("sent").textContent = `${uploadBytes.toLocaleString()} B/frame`;
}

/** Does what the user asked for, and shows the outcome. */
async function runAction(action) {
  try {
    const before = player.effect;
    await action();
    showProblem(player.effect === before ? "" : player.effect.warnings);
  } catch (error) {
    showProblem(error.message);
  }
  showState();
}

async function open(source) {
  await player.open(source);
  player.paused = false;
}

/** The address names only samples, so that a link cannot make the page fetch anything. */
async function openHistoryEntry() {
  const files = filesInHistory.get(history.state?.files);
  if (files) return open(files);
  const name = location.hash.slice(1) || firstSample;
  if (!player.samples.includes(name)) throw new Error(`there is no sample named "${name}"`);
  await open(name);
  sample = name;
  if (!element("source").hidden) await showSource();
}

const fileOfSample = () => `effects/${sample}.json`;

async function showSource() {
  const response = await fetch(fileOfSample());
  if (!response.ok) throw new Error(`${fileOfSample()}: the server answers ${response.status}`);
  element("text").value = await response.text();
  element("source").hidden = false;
}

function downloadSource() {
  const href = URL.createObjectURL(new Blob([element("text").value], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${sample}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

/** Files wait until an effect opens, so that it and those that it names can come one after the other. */
async function openUserFiles(pending) {
  const depthOf = (file) => pathOf(file).split("/").length;
  const handed = (await pending).sort((a, b) => depthOf(a) - depthOf(b) || pathOf(a).localeCompare(pathOf(b)));
  const paths = new Set(handed.map(pathOf));
  const files = (waitingFiles = [...handed, ...waitingFiles.filter((file) => !paths.has(pathOf(file)))]);
  if (!files.some(isEffectFile)) throw new Error("Now give the effect file that names it: a .json, .plist or .pex.");
  await open(files);
  if (!player.effect.warnings) waitingFiles = []; // An import opens without its texture, which may yet come.
  const key = `${performance.timeOrigin} ${filesInHistory.size}`;
  filesInHistory.set(key, files);
  history.pushState({ files: key }, "", location.pathname);
}

/** The effect rests meanwhile, which leaves the GPU to the test. */
async function runSelfTest() {
  const wasPaused = player.paused;
  player.paused = element("self-test").disabled = true;
  element("findings").textContent = "The self-test is running…";
  element("report").hidden = false;
  const worker = new Worker(new URL("./self_test.js", import.meta.url), { type: "module" });
  element("findings").textContent = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve("The self-test cannot be loaded.");
  });
  worker.terminate();
  element("self-test").disabled = false;
  player.paused = wasPaused;
}

element("dismiss").onclick = () => showProblem("");

async function start() {
  player.addEventListener("figures", showFigures);
  player.addEventListener("error", (event) => showProblem(event.message));
  player.addEventListener("lost", () => showProblem("The graphics context is lost. The effect waits for it."));
  player.addEventListener("restored", () => showProblem(""));

  for (const group of player.groups) {
    const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const links = group.samples.map((name) => create("a", { href: `#${name}`, textContent: name }));
    element("samples").append(create("h2", { textContent: group.name }), ...links);
  }
  for (const mode of ["gpu", "cpu"]) element(mode).onclick = () => runAction(() => player.setMode(mode));
  element("pause").onclick = () => runAction(() => (player.paused = !player.paused));
  element("restart").onclick = () => runAction(() => player.restart());
  const hideSource = () => (element("source").hidden = true);
  element("edit").onclick = () => runAction(element("source").hidden ? showSource : hideSource);
  element("apply").onclick = () => runAction(() => open({ text: element("text").value, url: fileOfSample() }));
  element("download").onclick = downloadSource;
  element("self-test").onclick = () => runAction(runSelfTest);
  element("close-report").onclick = () => (element("report").hidden = true);
  element("renderer").textContent = player.renderer;
  element("open").onclick = () => element("chooser").click();
  element("open-folder").onclick = () => element("folder-chooser").click();
  acceptFiles([element("chooser"), element("folder-chooser")], (files) => runAction(() => openUserFiles(files)));
  window.onpopstate = () => runAction(openHistoryEntry);
  await runAction(() => linked && linked !== sample && openHistoryEntry());
}

// The samples are composed for a wide screen.
const options = { camera: true, loop: true, minAspect: 4 / 3 };
export const player = await play(element("canvas"), sample, options).catch((error) => {
  element("description").textContent = "It could not start.";
  for (const id of ["figures", "transport", "hint"]) element(id).hidden = true;
  showProblem(`Spindrift cannot start: ${error.message}`);
});
if (player) await start();
