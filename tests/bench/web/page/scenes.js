// The numbers that every engine builds its scenes from. Sprites are additive squares, and colours are sRGB and alpha.

export const [width, height] = [1280, 720];
export const camera = { position: [0, -4, 20], fov: 45 }; // It looks down -z.
export const gravity = 9.8;

/** This is samples/effects/fountain.json. Its sprites shrink from 3 pixels to 2. */
export const fountain = {
  lifetime: 2,
  spread: 30,
  speed: [4, 8],
  drag: 0.5,
  size: [0.069, 0.046],
  color: [[1, 0.8, 0.3, 0.5], [0.2, 0.3, 1, 0.1]],
};

/** Shells rise from one point. Each leaves a tail, and bursts into stars when it dies. */
export const fireworks = {
  origin: [0, -12, 0],
  shell: { lifetime: 1.5, spread: 30, speed: [14, 17], size: [0.2, 0.2], color: [[1, 1, 1, 1], [1, 1, 1, 1]] },
  tail: { lifetime: 0.5, speed: [0, 0.7], size: [0.1, 0.05], color: [[1, 0.8, 0.5, 0.8], [1, 0.2, 0, 0.1]] },
  stars: { lifetime: 2, speed: [4, 6], size: [0.115, 0.069], color: [[0.4, 0.8, 1, 0.5], [1, 0.2, 0.6, 0.1]] },
  tailRate: 120,
  starCount: 500,
  // The tail and the stars have this drag and this gravity.
  drag: 1.7,
  sparkGravity: 1.3,
};

/** Returns the shells a second that keep this many particles alive. */
export function shellRate(particles) {
  const { shell, tail, stars, tailRate, starCount } = fireworks;
  return particles / (shell.lifetime * (1 + tailRate * tail.lifetime) + starCount * stars.lifetime);
}

export const settlingSeconds = { fountain: 2.5, fireworks: 4 };
