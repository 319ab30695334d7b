// How one cell is drawn. These are the shapes of picture/board.go.
import { paint, prefs } from "./recording.js";
/** @import { Kind, Look } from "./recording.js" */

const [tile, inset, disc, ring, diamond, cross, check] = [0, 1, 2, 3, 4, 5, 6];

/**
 * Sizes a canvas for the screen's pixels, which clears it.
 * @param {HTMLCanvasElement} canvas
 */
export function prepare(canvas, width = canvas.clientWidth, height = canvas.clientHeight, scale = devicePixelRatio) {
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {Kind} kind
 * @param {number} value
 */
export function lookOf(kind, value) {
  const looks = kind.Looks[prefs.theme];
  return looks[Math.min(looks.length - 1, Math.floor((value * (looks.length - 1)) / kind.Scale))];
}

/**
 * Draws a cell at the origin.
 * @param {CanvasRenderingContext2D} g
 * @param {number} shape
 * @param {Look} look
 * @param {number} side
 */
export function drawFigure(g, shape, look, side) {
  const gap = Math.max(side > 9 ? 1 : 0, Math.round(side / 22));
  g.save();
  g.translate(gap >> 1, gap >> 1);
  g.scale(side - gap, side - gap);
  const square = (/** @type {number} */ margin, /** @type {number} */ radius, /** @type {string} */ colour) => {
    g.fillStyle = colour;
    g.beginPath();
    g.roundRect(margin, margin, 1 - 2 * margin, 1 - 2 * margin, radius);
    g.fill();
  };
  square(0, 1 / 8, shape === tile ? look.Figure : look.Ground);
  g.fillStyle = g.strokeStyle = look.Figure;
  g.lineWidth = 1 / 9;
  g.lineCap = g.lineJoin = "round";
  if (shape === inset) square(0.14, 1 / 16, look.Figure);
  if (shape === disc) square(0.07, 1, look.Figure);
  if (shape === ring) {
    square(0.09, 1, look.Figure);
    square(0.09 + Math.max(1 / side, 1 / 16), 1, look.Inside);
  }
  if (shape === diamond) g.fill(new Path2D("M.5 .03L.97 .5L.5 .97L.03 .5z"));
  if (shape === cross) g.stroke(new Path2D("M.3 .3L.7 .7M.3 .7L.7 .3"));
  if (shape === check) g.stroke(new Path2D("M.28 .53L.44 .68L.72 .35"));
  g.restore();
}

/**
 * Draws a line just inside a square.
 * @param {CanvasRenderingContext2D} g
 * @param {number[]} square its left, top and side
 * @param {string} colour
 */
export function drawOutline(g, [x, y, side], colour, extra = 0) {
  const width = Math.max(1.2 * devicePixelRatio, Math.min(side / 13, 3.5 * devicePixelRatio)) + extra;
  g.strokeStyle = colour;
  g.lineWidth = width;
  g.beginPath();
  g.roundRect(x + width / 2, y + width / 2, side - width, side - width, side / 9);
  g.stroke();
}

/**
 * Folds down the corner of a cell on which the tracks disagree.
 * @param {CanvasRenderingContext2D} g
 * @param {number[]} square
 */
export function drawFlag(g, [x, y, side]) {
  const size = Math.min(0.34 * side, 18 * devicePixelRatio);
  for (const [scale, name] of /** @type {const} */ ([[1.15, "paper"], [1, "pink"]])) {
    g.fillStyle = paint(name);
    g.beginPath();
    g.moveTo(x, y);
    g.lineTo(x + size * scale, y);
    g.lineTo(x, y + size * scale);
    g.fill();
  }
}
