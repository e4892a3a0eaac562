import { PerspectiveCamera, Scene } from "three";
import { camera as view, height, width } from "./scenes.js";

export function threeStage(renderer) {
  const scene = new Scene();
  const camera = new PerspectiveCamera(view.fov, width / height);
  camera.position.set(...view.position);
  return { scene, draw: () => renderer.render(scene, camera) };
}
