// The words around the boards. Text only ever enters the page as text nodes.
import { drawFigure, drawFlag, drawOutline, lookOf, prepare } from "./cells.js";
import { cols, find, label, layers, num, position, prefs, rows, say, scene } from "./recording.js";
/** @import { Frame } from "./recording.js" */

const mostDetails = 60;

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Fills in a track's title, sentence, queue and details.
 * @param {HTMLElement} section
 * @param {Frame} frame
 * @param {number} index
 */
export function showStory(section, frame, index) {
  const part = (/** @type {string} */ selector) => find(selector, HTMLElement, section);
  const track = scene.Tracks[index];
  part(".name").textContent = say(track.Title);
  part(".outcome").textContent = frame.step === frame.last ? say(track.Outcome) : "";
  part("canvas").ariaLabel = part(".sentence").textContent = frame.sentence();

  const told = frame.marked().filter((change) => frame.mark(change).Detail[0]);
  const details = told.slice(0, mostDetails).map((change) => {
    const item = make("li", "", frame.fill(say(frame.mark(change).Detail), change));
    item.style.setProperty("--mark", frame.mark(change).Paint[prefs.theme]);
    return item;
  });
  if (told.length > mostDetails) details.push(make("li", "", label("more", told.length - mostDetails)));
  part(".details").replaceChildren(...details);

  part(".queue").hidden = !scene.Queue[0];
  if (scene.Queue[0]) {
    part("h3").textContent = `${say(scene.Queue)}\n(${label("ends")})`;
    showQueue(part("ol"), frame);
  }
}

/**
 * Shows as much of the two ends of the queue as there is room for.
 * @param {HTMLElement} list
 * @param {Frame} frame
 */
function showQueue(list, frame) {
  const width = Math.max(48, position(layers * rows * cols - 1).length * 6 + 12);
  list.style.setProperty("--entry", `${width}px`);
  const room = Math.max(3, Math.floor((list.clientWidth + 4) / (width + 4)) * Math.round(list.clientHeight / 46));
  const back = frame.queued > room ? (room - 1) >> 1 : 0;
  const front = frame.queued > room ? room - 1 - back : frame.queued;
  const entries = (/** @type {number} */ first, /** @type {number} */ length) =>
    Array.from({ length }, (_, i) => {
      const { cell, value, fresh } = frame.entry(first + i);
      return make("li", fresh ? "fresh" : "", make("b", "", String(value)), position(cell));
    });
  list.replaceChildren(...entries(0, front));
  if (frame.queued > room) list.append(make("li", "gap", `+${num(frame.queued - front - back)}`), ...entries(frame.queued - back, back));
  if (frame.queued === 0) list.append(make("li", "gap", label("empty")));
}

/** @param {Frame[]} frames */
export function showChartValues(frames) {
  const values = frames.map(({ track: { chart }, step, last, peak }, i) => {
    const value = make("span", "", make("b", "", num(chart[step])), peak > Math.max(chart[0], chart[last]) ? label("peak", peak) : "");
    value.style.setProperty("--track", `var(--track${i})`);
    return value;
  });
  find("#chart-values", HTMLElement).replaceChildren(...values);
}

/** @param {boolean} shapes whether the boards' cells are large enough for shapes */
export function showLegend(shapes) {
  const side = Math.round(18 * devicePixelRatio);
  const entry = (/** @type {string} */ name, /** @type {((g: CanvasRenderingContext2D) => void)[]} */ swatches) => {
    const canvas = document.createElement("canvas");
    const g = prepare(canvas, side * swatches.length, side, 1);
    canvas.style.height = "18px";
    for (const draw of swatches) {
      draw(g);
      g.translate(side, 0);
    }
    return make("li", "", canvas, name);
  };
  const entries = [];
  for (const kind of scene.Kinds.filter((k) => k.Legend)) {
    const ramp = kind.Ramp && kind.Top > 0;
    const name = ramp ? `${say(kind.Name)} (${say(kind.Value)} ≤ ${num(kind.Top)})` : say(kind.Name);
    const looks = (ramp ? [0, kind.Top / 2, kind.Top] : [0]).map((value) => lookOf(kind, value));
    entries.push(entry(name, looks.map((look) => (g) => drawFigure(g, shapes ? kind.Shape : 0, shapes ? look : { ...look, Figure: look.Flat }, side))));
  }
  const plain = lookOf(scene.Kinds[0], 0);
  for (const mark of scene.Marks.filter((m) => m.Legend)) {
    const colour = mark.Paint[prefs.theme];
    entries.push(entry(say(mark.Name), [(g) => (shapes ? drawOutline(g, [0, 0, side], colour) : drawFigure(g, 0, { ...plain, Figure: colour }, side))]));
  }
  if (scene.Parting >= 0 && shapes) {
    const draw = (/** @type {CanvasRenderingContext2D} */ g) => {
      drawFigure(g, 0, { ...plain, Figure: plain.Ground }, side);
      drawFlag(g, [0, 0, 1.6 * side]);
    };
    entries.push(entry(label("differ"), [draw]));
  }
  find("#legend", HTMLElement).replaceChildren(...entries);
}

/**
 * Says what a cell holds in each track.
 * @param {Frame[]} frames
 * @param {number} cell
 */
export function describeCell(frames, cell) {
  const lines = [position(cell)];
  frames.forEach((frame, i) => {
    const kind = scene.Kinds[frame.kinds[cell]];
    const facts = [say(kind.Name) || label("outside")];
    if (kind.Value[0]) facts.push(`${say(kind.Value)} ${num(frame.values[cell])}`);
    const since = frame.since(cell);
    if (since > 0) facts.push(label("since", since));
    lines.push((frames.length > 1 ? `${say(scene.Tracks[i].Title)} — ` : "") + facts.join(", "));
    for (const change of frame.marked()) {
      if (frame.track.changes.cell[change] !== cell) continue;
      const mark = frame.mark(change);
      lines.push(frame.fill(say(mark.Detail) || say(mark.Name), change));
    }
  });
  return lines.join("\n");
}
