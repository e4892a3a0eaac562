// The same effects in the native program, to compare with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

export const size = { width: 320, height: 180 };

function run(...words) {
  return execFileSync(process.env.SPINDRIFT, words.map(String), { maxBuffer: 1 << 30, stdio: "pipe" });
}

export function sampleNames() {
  return run("list").toString().trim().split("\n").map((line) => line.split(" ")[0]);
}

/** In the form that `readParticles` gives, but for the emitter. */
export function dump(effect, time, fps) {
  const rows = run("dump", effect, "--time", time, "--fps", fps).toString().trim().split("\n").slice(1);
  return rows.map((row) => {
    const [, id, age, , ...state] = row.split(",").map(Number);
    return { id, age, position: state.slice(0, 3), velocity: state.slice(3) };
  });
}

/** RGBA, top row first. */
export function render(effect, time, fps) {
  const options = ["--from", time, "--to", time + 0.5 / fps, "--fps", fps, "--size", `${size.width}x${size.height}`];
  return run("export", effect, "-o", "-", "--api", "gles", ...options);
}

/** Each particle within a share of its distance from the origin, or of one unit. */
export function assertSameParticles(found, wanted, tolerance) {
  assert.ok(wanted.length > 0);
  assert.equal(found.length, wanted.length);
  const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
  found.forEach((particle, index) => {
    const twin = wanted[index];
    const near = (key) => distance(particle[key], twin[key]) <= tolerance * Math.max(Math.hypot(...twin[key]), 1);
    const asOld = Math.abs(particle.age - twin.age) < 1e-4; // A collision's child may be born a tick apart.
    if (particle.id === twin.id && asOld && near("position") && near("velocity")) return;
    assert.fail(`${JSON.stringify(particle)} is not ${JSON.stringify(twin)}`);
  });
}

/** Drivers differ at the edges of sprites, so this compares the mean colours of blocks. */
export function assertSamePicture(found, wanted) {
  const block = 20;
  const sums = new Map();
  for (let at = 0; at < wanted.length; at += 1) {
    const [pixel, channel] = [at >> 2, at & 3];
    const key = `${Math.floor((pixel % size.width) / block)}, ${Math.floor(pixel / size.width / block)}, ${channel}`;
    sums.set(key, (sums.get(key) ?? 0) + found[at] - wanted[at]);
  }
  assert.ok(new Set(found).size > 8, "the picture is blank");
  for (const [key, sum] of sums) {
    const mean = sum / block ** 2;
    assert.ok(Math.abs(mean) < 6, `block ${key} is off by ${mean} of 255`);
  }
}
