// A track's board on a canvas. Lengths are in the screen's own pixels.
import { drawFigure, drawFlag, drawOutline, lookOf, prepare } from "./cells.js";
import { cols, label, layers, paint, prefs, rows, scene } from "./recording.js";
/** @import { Frame, Look } from "./recording.js" */

/** The view that the boards share: its middle is a fraction of the whole each way. */
export const camera = { zoom: 1, x: 0.5, y: 0.5 };

const pixels = (/** @type {number} */ points) => points * devicePixelRatio;

/**
 * Sets the layers side by side, with room for labels if that leaves the cells large enough.
 * @param {number} width
 * @param {number} height
 */
export function arrange(width, height) {
  const within = (/** @type {number} */ left, /** @type {number} */ top) => {
    const best = { across: 1, fit: 0, gapX: pixels(left), gapY: pixels(top) };
    for (let n = 1; n <= layers; n++) {
      const fit = Math.min((width / n - best.gapX) / cols, (height / Math.ceil(layers / n) - best.gapY) / rows);
      if (fit > 0 && fit >= best.fit * (n === layers ? 0.7 : 1)) Object.assign(best, { across: n, fit });
    }
    return best;
  };
  let best = layers > 1 ? within(32, 44) : within(26, 20);
  if (best.fit < pixels(18) && layers > 1) best = within(8, 20);
  if (best.fit * cols < pixels(44) && layers > 1) best = within(2, 2);
  if (best.fit === 0 || (best.fit < pixels(18) && layers === 1)) best = within(0, 0);
  const fit = Math.min(best.fit, pixels(96));
  // From here on, lengths are in cells.
  const [gapX, gapY] = [best.gapX / fit, best.gapY / fit];
  const down = Math.ceil(layers / best.across);
  return { across: best.across, fit, gapX, gapY, width: best.across * (cols + gapX), height: down * (rows + gapY) };
}

export class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Frame} frame
   * @param {Frame | undefined} rival the frame to point out differences from
   */
  constructor(canvas, frame, rival) {
    this.canvas = canvas;
    this.frame = frame;
    this.rival = rival;
    this.font = getComputedStyle(canvas).fontFamily;
    this.marks = new Uint8Array(frame.kinds.length); // by cell, while drawing
    /** @type {Map<Look, HTMLCanvasElement>} */
    this.stamps = new Map();
    this.g = prepare(canvas);
    this.sheet = arrange(canvas.width, canvas.height);
    this.side = this.left = this.top = 0;
  }

  resize() {
    prepare(this.canvas);
    this.sheet = arrange(this.canvas.width, this.canvas.height);
  }

  /** Keeps the camera on the board, and works out where that puts the cells. */
  aim() {
    const { sheet, canvas } = this;
    camera.zoom = Math.max(1, Math.min(camera.zoom, pixels(120) / sheet.fit));
    const side = sheet.fit * camera.zoom >= 4 ? Math.floor(sheet.fit * camera.zoom) : sheet.fit * camera.zoom;
    if (side !== this.side) this.stamps.clear();
    this.side = side;
    const clamp = (/** @type {number} */ middle, /** @type {number} */ half) => (half >= 0.5 ? 0.5 : Math.max(half, Math.min(middle, 1 - half)));
    camera.x = clamp(camera.x, canvas.width / 2 / (sheet.width * side));
    camera.y = clamp(camera.y, canvas.height / 2 / (sheet.height * side));
    this.left = canvas.width / 2 - camera.x * sheet.width * side;
    this.top = canvas.height / 2 - camera.y * sheet.height * side;
  }

  /**
   * Returns a cell's left, top and side.
   * @param {number} cell
   */
  square(cell) {
    const { sheet, side } = this;
    const layer = Math.floor(cell / (rows * cols));
    const x = Math.round(this.left + ((layer % sheet.across) * (cols + sheet.gapX) + sheet.gapX) * side);
    const y = Math.round(this.top + (Math.floor(layer / sheet.across) * (rows + sheet.gapY) + sheet.gapY) * side);
    return [x + (cell % cols) * side, y + (Math.floor(cell / cols) % rows) * side, side];
  }

  /**
   * Returns the cell at a point of the canvas, or -1.
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const { sheet, side } = this;
    const [u, v] = [(x - this.left) / side, (y - this.top) / side];
    const layer = Math.floor(v / (rows + sheet.gapY)) * sheet.across + Math.floor(u / (cols + sheet.gapX));
    if (u < 0 || v < 0 || u >= sheet.width || layer >= layers) return -1;
    const [left, top] = this.square(layer * rows * cols);
    const [row, col] = [Math.floor((y - top) / side), Math.floor((x - left) / side)];
    return row < 0 || col < 0 || row >= rows || col >= cols ? -1 : (layer * rows + row) * cols + col;
  }

  /**
   * Moves the view by some pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    camera.x -= dx / (this.sheet.width * this.side);
    camera.y -= dy / (this.sheet.height * this.side);
    this.aim();
  }

  /**
   * Zooms about a point of the canvas.
   * @param {number} factor
   */
  zoom(factor, x = this.canvas.width / 2, y = this.canvas.height / 2) {
    const [u, v] = [(x - this.left) / this.side, (y - this.top) / this.side];
    camera.zoom *= factor;
    this.aim();
    this.pan(x - this.left - u * this.side, y - this.top - v * this.side);
  }

  /** Moves the view to the cell in focus, if that is near its edge or past it. */
  follow() {
    if (this.frame.focus < 0) return;
    this.aim();
    const [x, y, side] = this.square(this.frame.focus);
    const shift = (/** @type {number} */ at, /** @type {number} */ length) =>
      Math.abs(length / 2 - at) > length / 2 - 2.5 * side ? length / 2 - at : 0;
    this.pan(shift(x + side / 2, this.canvas.width), shift(y + side / 2, this.canvas.height));
  }

  /** @param {number} pointed the cell under the pointer, or -1 */
  draw(pointed) {
    const { g, frame, canvas } = this;
    this.aim();
    const marked = frame.marked();
    const { cell, mark } = frame.track.changes;
    for (const change of marked) this.marks[cell[change]] = mark[change];
    g.clearRect(0, 0, canvas.width, canvas.height);
    g.textBaseline = "middle";

    const parts = this.visible();
    if (this.shapes) this.drawCells(parts);
    else this.drawDots(parts);
    if (frame.focus >= 0) this.drawFocus(frame.focus, "ink");
    if (this.shapes) this.drawPath();
    if (pointed >= 0) this.drawFocus(pointed, "muted");
    if (this.side >= pixels(38)) for (const change of marked) this.drawBadge(change);
    for (const part of parts) this.drawLabels(part);
    for (const change of marked) this.marks[cell[change]] = 0;
  }

  /** @typedef {{layer: number, x: number, y: number, row: number, col: number, endRow: number, endCol: number}} Part */

  /** Returns the part of each layer that is in view. */
  visible() {
    /** @type {Part[]} */
    const parts = [];
    for (let layer = 0; layer < layers; layer++) {
      const [x, y, side] = this.square(layer * rows * cols);
      const [row, col] = [Math.max(0, Math.floor(-y / side)), Math.max(0, Math.floor(-x / side))];
      const endRow = Math.min(rows, Math.ceil((this.canvas.height - y) / side));
      const endCol = Math.min(cols, Math.ceil((this.canvas.width - x) / side));
      if (row < endRow && col < endCol) parts.push({ layer, x, y, row, col, endRow, endCol });
    }
    return parts;
  }

  /** Whether the cells are large enough for their shapes. */
  get shapes() {
    return this.side >= pixels(7);
  }

  /** The size of the numbers in the cells, or 0 if they do not fit. */
  get numberSize() {
    const size = Math.min(this.side * Math.min(0.46, 1.05 / scene.Digits), pixels(26));
    return size >= pixels(7) ? size : 0;
  }

  /** @param {Part[]} parts */
  drawCells(parts) {
    const { g, frame, rival, side, numberSize } = this;
    g.font = `600 ${numberSize}px ${this.font}`;
    g.textAlign = "center";
    for (const part of parts) {
      for (let row = part.row; row < part.endRow; row++) {
        for (let col = part.col; col < part.endCol; col++) {
          const cell = (part.layer * rows + row) * cols + col;
          const [x, y] = [part.x + col * side, part.y + row * side];
          const [kind, value] = [scene.Kinds[frame.kinds[cell]], frame.values[cell]];
          const look = lookOf(kind, value);
          let stamp = this.stamps.get(look);
          if (!stamp) {
            this.stamps.set(look, (stamp = document.createElement("canvas")));
            drawFigure(prepare(stamp, side, side, 1), kind.Shape, look, side);
          }
          g.drawImage(stamp, x, y);
          if (numberSize && kind.Value[0]) {
            g.fillStyle = look.Ink;
            g.fillText(String(value), x + side / 2, y + side / 2 + numberSize / 14);
          }
          if (this.marks[cell]) drawOutline(g, [x, y, side], scene.Marks[this.marks[cell] - 1].Paint[prefs.theme]);
          if (rival && (rival.kinds[cell] !== frame.kinds[cell] || rival.values[cell] !== value)) drawFlag(g, [x, y, side]);
        }
      }
    }
  }

  /**
   * Draws cells that are too small for their shapes, pixel by pixel.
   * @param {Part[]} parts
   */
  drawDots(parts) {
    const { marks, side } = this;
    const { kinds, values, places, track, step } = this.frame;
    const traced = track.ends.path[step];
    const { width, height } = this.canvas;
    const word = (/** @type {string} */ hex) => parseInt(`ff${hex.slice(5)}${hex.slice(3, 5)}${hex.slice(1, 3)}`, 16);
    const last = scene.Kinds[0].Looks[0].length - 1;
    const looks = scene.Kinds.flatMap((kind) => kind.Looks[prefs.theme]);
    const flats = Uint32Array.from(looks.flatMap((look) => [word(look.Flat), word(look.Traced)]));
    const scales = Float64Array.from(scene.Kinds, (kind) => last / kind.Scale);
    const markColours = Uint32Array.from(scene.Marks, (mark) => word(mark.Paint[prefs.theme]));
    const image = this.g.createImageData(width, height);
    const out = new Uint32Array(image.data.buffer);
    for (const part of parts) {
      const [left, right] = [Math.max(0, part.x), Math.min(width, Math.ceil(part.x + cols * side))];
      const bottom = Math.min(height, Math.ceil(part.y + rows * side));
      for (let y = Math.max(0, part.y), before = -1; y < bottom; y++) {
        const first = (part.layer * rows + Math.floor((y - part.y) / side)) * cols;
        if (first === before) {
          out.copyWithin(y * width + left, (y - 1) * width + left, (y - 1) * width + right);
          continue;
        }
        before = first;
        for (let x = left; x < right; x++) {
          const cell = first + (((x - part.x) / side) | 0);
          const kind = kinds[cell];
          const shade = Math.min(last, (values[cell] * scales[kind]) | 0);
          const flat = flats[2 * (kind * (last + 1) + shade) + (places[cell] < traced ? 1 : 0)];
          out[y * width + x] = marks[cell] ? markColours[marks[cell] - 1] : flat;
        }
      }
    }
    this.g.putImageData(image, 0, 0);
  }

  /** Joins cells with a line, or with arrows if a line would hide numbers. */
  drawPath() {
    const { g, side, canvas, numberSize } = this;
    const { path, ends } = this.frame.track;
    const [lines, discs] = [new Path2D(), new Path2D()];
    const [left, top] = this.square(0);
    for (let i = 1; i < ends.path[this.frame.step]; i++) {
      // Only flat boards have paths.
      const x = left + ((path[i] % cols) + 0.5) * side;
      const y = top + (Math.floor(path[i] / cols) + 0.5) * side;
      if (x < -side || y < -side || x > canvas.width + side || y > canvas.height + side) continue;
      const dx = ((path[i] % cols) - (path[i - 1] % cols)) * side;
      const dy = (Math.floor(path[i] / cols) - Math.floor(path[i - 1] / cols)) * side;
      if (!numberSize) {
        lines.moveTo(x - dx, y - dy);
        lines.lineTo(x, y);
        continue;
      }
      const [midX, midY, u, v] = [x - dx / 2, y - dy / 2, dx / 22, dy / 22];
      discs.moveTo(midX, midY);
      discs.arc(midX, midY, side / 7.5, 0, 2 * Math.PI);
      lines.moveTo(midX - u / 2 + 1.4 * v, midY - v / 2 - 1.4 * u);
      lines.lineTo(midX + u, midY + v);
      lines.lineTo(midX - u / 2 - 1.4 * v, midY - v / 2 + 1.4 * u);
    }
    g.fillStyle = paint("paper");
    g.fill(discs);
    g.strokeStyle = paint("ink");
    g.lineWidth = Math.max(1, side / (numberSize ? 30 : 9));
    g.lineCap = g.lineJoin = "round";
    g.stroke(lines);
  }

  /**
   * Points out a cell, however small it is.
   * @param {number} cell
   * @param {string} colour
   */
  drawFocus(cell, colour) {
    const [x, y, side] = this.square(cell);
    const grow = Math.max(pixels(1.5), (pixels(15) - side) / 2);
    const square = [x - grow, y - grow, side + 2 * grow];
    drawOutline(this.g, square, paint("paper"), pixels(1.8));
    drawOutline(this.g, square, paint(colour), pixels(0.6));
  }

  /** @param {number} change */
  drawBadge(change) {
    const { g, frame } = this;
    const mark = frame.mark(change);
    const [x, y, side] = this.square(frame.track.changes.cell[change]);
    if (!mark.Badge || x < -side || y < -side || x > this.canvas.width || y > this.canvas.height) return;
    const [text, height] = [frame.fill(mark.Badge, change), Math.max(pixels(13), side / 4.6)];
    g.font = `700 ${height * 0.8}px ${this.font}`;
    const width = g.measureText(text).width + height / 2;
    g.fillStyle = mark.Paint[prefs.theme];
    g.beginPath();
    g.roundRect(x + side - width, y, width, height, height / 3);
    g.fill();
    g.fillStyle = mark.Ink[prefs.theme];
    g.fillText(text, x + side - width / 2, y + height * 0.55);
  }

  /**
   * Names a layer and numbers its rows and columns, where there is room.
   * @param {Part} part
   */
  drawLabels({ layer, x, y, row, col, endRow, endCol }) {
    const { g, side, sheet } = this;
    const axes = side >= pixels(17) && sheet.gapY * side >= pixels(layers > 1 ? 38 : 17);
    g.fillStyle = paint("muted");
    g.font = `${pixels(11.5)}px ${this.font}`;
    g.textAlign = "center";
    for (let c = Math.max(col, scene.Margin); axes && c < Math.min(endCol, cols - scene.Margin); c++) {
      g.fillText(String(c + scene.Origin.Col), x + (c + 0.5) * side, y - pixels(9));
    }
    g.textAlign = "right";
    for (let r = Math.max(row, scene.Margin); axes && r < Math.min(endRow, rows - scene.Margin); r++) {
      g.fillText(String(r + scene.Origin.Row), x - pixels(5), y + (r + 0.5) * side);
    }
    if (layers > 1 && sheet.gapY * side >= pixels(16)) {
      g.font = `${pixels(13)}px ${this.font}`;
      g.textAlign = "left";
      g.fillText(cols * side < pixels(64) ? String(layer) : label("layer", layer), Math.max(0, x) + pixels(1), y - pixels(axes ? 27 : 9));
    }
  }
}
