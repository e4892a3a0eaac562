// This module handles the mouse, the pen, fingers and keys on a player's canvas.

const maxClickDistance = 6; // In a click, the pointer moves at most this many logical pixels.
const radiansPerHeight = 3;
const zoomPerWheelPixel = 1.001;
const radiansPerKey = Math.PI / 24;
const zoomPerKey = 2 ** (1 / 4);

const keyActions = {
  ArrowLeft: (player) => player.orbit(-radiansPerKey, 0),
  ArrowRight: (player) => player.orbit(radiansPerKey, 0),
  ArrowUp: (player) => player.orbit(0, radiansPerKey),
  ArrowDown: (player) => player.orbit(0, -radiansPerKey),
  "+": (player) => player.zoom(1 / zoomPerKey),
  "=": (player) => player.zoom(1 / zoomPerKey),
  "-": (player) => player.zoom(zoomPerKey),
  Enter: (player) => player.click(),
};

/** The effect's pointer follows the user's, and a click or a tap is passed on. */
export function followPointer(canvas, player, signal) {
  let pressed;
  const move = (event) => {
    if (event.isPrimary) player.movePointer(event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight);
  };
  const press = (event) => {
    pressed = event.isPrimary && event.button === 0 ? event : undefined;
    move(event);
  };
  const release = (event) => {
    if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) <= maxClickDistance) player.click();
    pressed = undefined;
  };
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointerup", release, { signal });
}

/** Returns the middle of some pointers, and the distance between the first two. */
function centreAndSpanOf(pointers) {
  const [first, second = first] = pointers.values();
  const span = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, span };
}

/**
 * A drag orbits, and the wheel or a pinch zooms. A finger cannot hover, so one alone is left to an effect that follows
 * the pointer. A canvas that has the focus takes keys for the same.
 */
export function steerCamera(canvas, player, signal) {
  const held = new Map();
  const press = (event) => {
    held.set(event.pointerId, event);
    canvas.setPointerCapture(event.pointerId);
  };
  const drag = (event) => {
    if (!held.has(event.pointerId)) return;
    const before = centreAndSpanOf(held);
    const after = centreAndSpanOf(held.set(event.pointerId, event));
    if (held.size === 1 && event.pointerType === "touch" && player.effect.followsPointer) return;
    const radiansPerPixel = radiansPerHeight / canvas.clientHeight;
    player.orbit((before.x - after.x) * radiansPerPixel, (after.y - before.y) * radiansPerPixel);
    if (before.span > 0 && after.span > 0) player.zoom(before.span / after.span);
  };
  const turnWheel = (event) => {
    event.preventDefault();
    player.zoom(zoomPerWheelPixel ** event.deltaY);
  };
  const pressKey = (event) => {
    if (!Object.hasOwn(keyActions, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keyActions[event.key](player);
  };
  canvas.style.touchAction = "none";
  canvas.addEventListener("keydown", pressKey, { signal });
  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", drag, { signal });
  canvas.addEventListener("lostpointercapture", (event) => held.delete(event.pointerId), { signal });
  canvas.addEventListener("wheel", turnWheel, { signal, passive: false });
}
