// The recording, and the state of a track at any step.

/** @typedef {[string, string]} Words English, then Korean. */
/** @typedef {{Ground: string, Figure: string, Inside: string, Flat: string, Traced: string, Ink: string}} Look */
/**
 * @typedef {object} Kind
 * @property {Words} Name
 * @property {Words} Value
 * @property {number} Shape
 * @property {boolean} Legend
 * @property {boolean} Ramp
 * @property {number} Top
 * @property {number} Scale
 * @property {Look[][]} Looks
 */
/** @typedef {{Name: Words, Detail: Words, Badge: string, Legend: boolean, Paint: string[], Ink: string[]}} Mark */
/**
 * @typedef {object} Description See describe.go.
 * @property {string} Lang
 * @property {string} Theme
 * @property {string} Source
 * @property {number} Step
 * @property {number} Parting
 * @property {{Layers: number, Rows: number, Cols: number}} Size
 * @property {{Row: number, Col: number}} Origin
 * @property {{Last: number, Peak: number, Log: boolean}} Axes
 * @property {number} Margin
 * @property {number} Digits
 * @property {Words} Title
 * @property {Words} Chart
 * @property {Words} Queue
 * @property {Words} Comparison
 * @property {Words[]} Phrases
 * @property {Record<string, Words>} Labels
 * @property {Kind[]} Kinds
 * @property {Mark[]} Marks
 * @property {{Title: Words, Outcome: Words, Longest: number}[]} Tracks
 * @property {Record<string, string>[]} Paints
 */

/**
 * Returns an element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`no ${selector}`);
  return element;
}

/** @type {Description} */
export const scene = JSON.parse(find("#description", HTMLElement).textContent);
export const { Layers: layers, Rows: rows, Cols: cols } = scene.Size;

/** The reader's choices, as indexes: English or Korean, and light or dark. */
export const prefs = { lang: scene.Lang === "ko" ? 1 : 0, theme: 0 };

const commas = new Intl.NumberFormat("en-US");

/** @param {number} n */
export const num = (n) => commas.format(n);

/** @param {Words} words */
export const say = (words) => words[prefs.lang];

/** @param {string} name */
export const label = (name, n = 0) => say(scene.Labels[name]).replace("#", num(n));

/** @param {string} name */
export const paint = (name) => scene.Paints[prefs.theme][name];

/** @param {number} cell */
export function position(cell) {
  const row = Math.floor(cell / cols);
  const flat = `${(row % rows) + scene.Origin.Row},${(cell % cols) + scene.Origin.Col}`;
  return layers > 1 ? `(${Math.floor(row / rows)},${flat})` : `(${flat})`;
}

/** Unpacks the tracks that pack.go wrote. */
export async function load() {
  const text = atob(find("#recording", HTMLElement).textContent);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const reader = new Reader(new Uint8Array(await new Response(stream).arrayBuffer()));
  return scene.Tracks.map((track) => new Frame(readTrack(reader), track.Longest));
}

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  varint() {
    let byte = this.bytes[this.at++];
    const negative = byte & 1;
    let n = (byte & 127) >> 1;
    for (let scale = 64; byte > 127; scale *= 128) {
      byte = this.bytes[this.at++];
      n += (byte & 127) * scale;
    }
    return negative ? -n - 1 : n;
  }

  /**
   * @template {Uint8Array | Int32Array | Float64Array} T
   * @param {new (length: number) => T} type
   */
  column(type, differences = false) {
    const values = new type(this.varint());
    for (let i = 0, n = 0; i < values.length; i++) values[i] = n = (differences ? n : 0) + this.varint();
    return values;
  }
}

/** @param {Reader} reader */
function readTrack(reader) {
  const sums = () => reader.column(Int32Array, true);
  const bytes = () => reader.column(Uint8Array);
  const ints = () => reader.column(Int32Array);
  const track = {
    chart: reader.column(Float64Array, true),
    phrase: ints(),
    focus: sums(),
    ends: { changes: sums(), moves: sums(), args: sums(), path: sums() },
    changes: { cell: sums(), value: ints(), kind: bytes(), mark: bytes(), note: ints() },
    moves: { cell: sums(), value: sums(), op: bytes() },
    args: reader.column(Float64Array),
    path: sums(),
  };
  const before = new Float64Array(10);
  let i = 0;
  for (const end of track.ends.args) {
    for (let place = 0; i < end; place++, i++) track.args[i] = before[place] += track.args[i];
  }
  return track;
}

const [pushFront, pushBack, popFront, popBack] = [0, 1, 2, 3];
const undoing = [popFront, popBack, pushFront];

/** @typedef {{step: number, kinds: Uint8Array, values: Int32Array, ring: Int32Array, head: number, queued: number}} State */

/** A track at one step: the twin of Frame in Go, with key frames for scrubbing. */
export class Frame {
  /**
   * @param {ReturnType<typeof readTrack>} track
   * @param {number} longest the most entries that the queue holds
   */
  constructor(track, longest) {
    const cells = layers * rows * cols;
    this.track = track;
    this.last = track.chart.length - 1;
    this.peak = track.chart.reduce((a, b) => Math.max(a, b));
    this.step = -1;
    this.kinds = new Uint8Array(cells);
    this.values = new Int32Array(cells);
    this.ring = new Int32Array(longest); // the moves that pushed the queue's entries
    this.head = this.queued = 0;
    this.places = new Int32Array(cells).fill(cells); // where each cell is on the path
    track.path.forEach((cell, i) => (this.places[cell] = i));

    /** @type {State[]} */
    this.keys = [];
    this.keyCost = cells / 8; // of restoring one, in changes
    for (let step = 0, due = 0; step <= this.last; step++) {
      if (track.ends.changes[step] < due) continue;
      due = track.ends.changes[step] + Math.max(250_000, cells / 2);
      this.walk(step);
      const { kinds, values, ring, head, queued } = this;
      this.keys.push({ step, kinds: kinds.slice(), values: values.slice(), ring: ring.slice(), head, queued });
    }
  }

  /** @param {number} step */
  seek(step) {
    step = Math.min(step, this.last);
    const ends = this.track.ends.changes;
    const distance = (/** @type {{step: number}} */ state) => Math.abs(ends[state.step] - ends[step]);
    const key = this.keys.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    if (distance(key) + this.keyCost < distance(this)) {
      this.kinds.set(key.kinds);
      this.values.set(key.values);
      this.ring.set(key.ring);
      ({ step: this.step, head: this.head, queued: this.queued } = key);
    }
    this.walk(step);
  }

  /** @param {number} step */
  walk(step) {
    const { ends, changes, moves } = this.track;
    const sign = Math.sign(step - this.step);
    const [from, to] = sign > 0 ? [this.step, step] : [step, this.step];
    for (let i = ends.changes[from] ?? 0, end = ends.changes[to]; i < end; i++) {
      this.kinds[changes.cell[i]] ^= changes.kind[i];
      this.values[changes.cell[i]] += sign * changes.value[i];
    }
    const [first, end] = [ends.moves[from] ?? 0, ends.moves[to]];
    if (sign > 0) for (let i = first; i < end; i++) this.move(moves.op[i], i);
    else for (let i = end - 1; i >= first; i--) this.move(undoing[moves.op[i]], i);
    this.step = step;
  }

  /**
   * @param {number} op
   * @param {number} move
   */
  move(op, move) {
    const n = this.ring.length;
    if (op === pushFront) this.ring[(this.head = (this.head + n - 1) % n)] = move;
    if (op === pushBack) this.ring[(this.head + this.queued) % n] = move;
    if (op === popFront) this.head = (this.head + 1) % n;
    this.queued += op < popFront ? 1 : -1;
  }

  /**
   * Returns the step's part of one of the track's lists.
   * @param {"changes" | "moves" | "args"} list
   */
  span(list) {
    const ends = this.track.ends[list];
    return [ends[this.step - 1] ?? 0, ends[this.step]];
  }

  /** @param {number} i counted from the front of the queue */
  entry(i) {
    const { cell, value, op } = this.track.moves;
    const ops = op.subarray(...this.span("moves"));
    const pushed = (/** @type {number} */ end) => ops.filter((o) => o === end).length;
    const move = this.ring[(this.head + i) % this.ring.length];
    return { cell: cell[move], value: value[move], fresh: i < pushed(pushFront) || i >= this.queued - pushed(pushBack) };
  }

  /** Returns the step's changes that carry a mark. */
  marked() {
    const found = [];
    for (let [i, end] = this.span("changes"); i < end; i++) if (this.track.changes.mark[i]) found.push(i);
    return found;
  }

  /** @param {number} change */
  mark(change) {
    return scene.Marks[this.track.changes.mark[change] - 1];
  }

  get focus() {
    return this.track.focus[this.step];
  }

  /**
   * Returns the last step so far that changed a cell.
   * @param {number} cell
   */
  since(cell) {
    const { ends, changes } = this.track;
    let i = ends.changes[this.step] - 1;
    while (i >= 0 && !(changes.cell[i] === cell && (changes.kind[i] || changes.value[i]))) i--;
    return ends.changes.findIndex((end) => end > i);
  }

  /**
   * Completes a template, for a marked cell or else the one in focus.
   * @param {string} template
   */
  fill(template, change = -1) {
    const { changes, args } = this.track;
    const cell = change < 0 ? this.focus : changes.cell[change];
    return template.replace(/\{(.)(.*?)\}/g, (_, /** @type {string} */ name, /** @type {string} */ form) => {
      if (name === "@") return position(cell);
      let n = args[this.span("args")[0] + Number(name)];
      if (name === "v") n = this.values[cell];
      if (name === "n") n = changes.note[change] + changes.value[change];
      if (form[0] === "|") return form.split("|")[n === 1 ? 1 : 2];
      if (form[0] !== "*") return num(n);
      n *= Number(form.slice(1));
      return `${num(Math.floor(n / 100))}.${String(n % 100).padStart(2, "0")}`;
    });
  }

  sentence() {
    return this.fill(say(scene.Phrases[this.track.phrase[this.step]]));
  }
}
