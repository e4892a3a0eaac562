import { PerspectiveCamera, Scene, Timer, WebGLRenderer } from "three";
import { Particles } from "spindrift/three";

const renderer = new WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const scene = new Scene();
const camera = new PerspectiveCamera(50, innerWidth / innerHeight).translateZ(5);

const particles = await Particles.create(renderer);
const portal = particles.play(await particles.load("effects/portal.json"));
scene.add(particles, portal);
const timer = new Timer();
renderer.setAnimationLoop(() => {
  particles.update(timer.update().getDelta());
  renderer.render(scene, camera);
});
