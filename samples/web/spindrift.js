// The package's main entry point. Each part fetches its WebAssembly only when it is first used.
export { Engine, Instance } from "./engine.js";
export { play } from "./player.js";
