const secondsPerReading = 0.25;

/** Averages the frames' times over a part of a second, so that they can be read. */
export class Meter {
  #frames = 0;
  #seconds = 0;
  #updateMs = 0;
  #drawMs = 0;

  /** Records a frame, and the seconds since the one before. Returns a reading when one is due. */
  record(seconds, updateMs, drawMs) {
    this.#frames += 1;
    this.#seconds += seconds;
    this.#updateMs += updateMs;
    this.#drawMs += drawMs;
    if (this.#seconds < secondsPerReading) return undefined;
    const reading = {
      framesPerSecond: this.#frames / this.#seconds,
      updateMs: this.#updateMs / this.#frames,
      drawMs: this.#drawMs / this.#frames,
    };
    this.#frames = this.#seconds = this.#updateMs = this.#drawMs = 0;
    return reading;
  }
}
