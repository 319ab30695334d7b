// The chart, which is also the timeline.
import { prepare } from "./cells.js";
import { paint, scene } from "./recording.js";
/** @import { Frame } from "./recording.js" */

const padding = 8;
const { Last, Peak, Log } = scene.Axes;
const scale = Log ? Math.log1p : Number;
const unscale = Log ? Math.expm1 : Number;

export class Chart {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Frame[]} frames
   */
  constructor(canvas, frames) {
    this.canvas = canvas;
    this.frames = frames;
    this.g = prepare(canvas);
    this.width = this.height = 0;
    /** @type {Path2D[]} */
    this.lines = [];
  }

  /** @param {number} step */
  x(step) {
    return padding + ((this.width - 2 * padding) * scale(step)) / scale(Last);
  }

  /** @param {number} value */
  y(value) {
    return padding + (this.height - 2 * padding) * (1 - scale(value) / scale(Peak));
  }

  /** @param {number} x */
  stepAt(x) {
    return Math.round(unscale(((x - padding) / (this.width - 2 * padding)) * scale(Last)));
  }

  resize() {
    ({ clientWidth: this.width, clientHeight: this.height } = this.canvas);
    prepare(this.canvas).scale(devicePixelRatio, devicePixelRatio);
    // Each point is the highest of the steps that share its pixel.
    this.lines = this.frames.map(({ track, last }) => {
      const line = new Path2D();
      for (let step = 0, next; step < last; step = next) {
        next = Math.max(step + 1, this.stepAt(this.x(step) + 1));
        line.lineTo(this.x(step), this.y(track.chart.subarray(step, next).reduce((a, b) => Math.max(a, b))));
      }
      line.lineTo(this.x(last), this.y(track.chart[last]));
      return line;
    });
  }

  /** @param {number} step */
  draw(step) {
    const { g, width, height } = this;
    g.clearRect(0, 0, width, height);
    g.fillStyle = paint("floor");
    g.fillRect(padding, this.y(0), width - 2 * padding, 2);
    if (scene.Parting >= 0) {
      g.fillStyle = paint("pink");
      g.fillRect(this.x(scene.Parting) - 0.5, 2, 1, height - 4);
    }
    this.frames.forEach((frame, i) => {
      const area = new Path2D(this.lines[i]);
      area.lineTo(this.x(frame.last), this.y(0));
      area.lineTo(padding, this.y(0));
      g.save();
      g.strokeStyle = g.fillStyle = paint(`track${i}`);
      g.lineWidth = 2;
      g.lineJoin = "round";
      g.setLineDash(i ? [6, 4] : []);
      g.globalAlpha = 0.35;
      g.stroke(this.lines[i]);
      g.beginPath();
      g.rect(0, 0, this.x(step), height);
      g.clip();
      g.globalAlpha = 0.12;
      g.fill(area);
      g.globalAlpha = 1;
      g.stroke(this.lines[i]);
      g.restore();
    });
    g.fillStyle = paint("ink");
    g.fillRect(this.x(step) - 1, 2, 2, height - 4);
    this.frames.forEach((frame, i) => {
      g.fillStyle = paint(`track${i}`);
      g.strokeStyle = paint("paper");
      g.lineWidth = 2;
      g.beginPath();
      g.arc(this.x(frame.step), this.y(frame.track.chart[frame.step]), 5.5, 0, 2 * Math.PI);
      g.fill();
      g.stroke();
    });
  }
}
