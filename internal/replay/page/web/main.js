// The controls: time, the view, language and theme.
import { Board, arrange, camera } from "./board.js";
import { Chart } from "./chart.js";
import { describeCell, showChartValues, showLegend, showStory } from "./panels.js";
import { find, label, load, num, prefs, say, scene } from "./recording.js";

const byId = (/** @type {string} */ id) => find(`#${id}`, HTMLElement);
const root = document.documentElement;
const timeline = find("#timeline", HTMLInputElement);
const stepBox = find("#step", HTMLInputElement);
const speedBox = find("#speed", HTMLSelectElement);

if (!window.DecompressionStream) document.body.textContent = label("tooOld");
const frames = await load();
const lastStep = Math.max(...frames.map((frame) => frame.last));
const shortest = Math.min(...frames.map((frame) => frame.last));
const speeds = [1, 2, 5, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000].filter((speed) => speed <= Math.max(10, lastStep));

const state = {
  step: 0,
  playing: false,
  speed: speeds.find((speed) => speed > 1 && shortest <= 40 * speed) ?? 2,
  clock: 0, // the time that the steps so far account for
  pointed: -1,
  drawing: false,
  legend: "", // what the legend was last drawn for
};

root.classList.toggle("versus", frames.length > 1);
const sections = frames.map((_, i) => {
  const section = /** @type {HTMLElement} */ (find("section", HTMLElement, find("#track", HTMLTemplateElement).content).cloneNode(true));
  section.style.setProperty("--track", `var(--track${i})`);
  return byId("tracks").appendChild(section);
});
if (frames.length === 1) find(".story", HTMLElement).append(byId("legend"));
const boards = frames.map((frame, i) => new Board(find("canvas", HTMLCanvasElement, sections[i]), frame, frames[i - 1]));
const chart = new Chart(find("#chart", HTMLCanvasElement), frames);

/** Asks for a drawing before the screen is next painted. */
function redraw() {
  if (!state.drawing) requestAnimationFrame(draw);
  state.drawing = true;
}

/** @param {number} now */
function draw(now) {
  if (state.playing) {
    const steps = Math.max(0, Math.floor(((now - state.clock) * state.speed) / 1000));
    state.clock += (steps * 1000) / state.speed;
    if (steps > 0) seek(state.step + steps);
    if (state.step === lastStep) play(false);
  }
  frames.forEach((frame, i) => {
    boards[i].draw(state.pointed);
    showStory(sections[i], frame, i);
  });
  chart.draw(state.step);
  showChartValues(frames);
  const shapes = boards[0].shapes;
  const legend = `${shapes} ${prefs.lang} ${prefs.theme}`;
  if (legend !== state.legend) showLegend(shapes);
  state.legend = legend;
  byId("tip").hidden = state.pointed < 0;
  if (state.pointed >= 0) byId("tip").textContent = describeCell(frames, state.pointed);
  root.classList.toggle("zoomed", camera.zoom > 1);
  root.dataset.step = String(state.step);
  state.drawing = false;
  if (state.playing) redraw();
}

function resize() {
  for (const view of [...boards, chart]) view.resize();
  // Resizing clears a canvas, and the next drawing would come a frame late.
  for (const board of boards) board.draw(state.pointed);
  chart.draw(state.step);
  redraw();
}

/** @param {number} step */
function seek(step) {
  state.step = Math.max(0, Math.min(Math.floor(step), lastStep));
  for (const frame of frames) frame.seek(state.step);
  boards.findLast((board) => board.frame.step === state.step)?.follow();
  timeline.value = stepBox.value = String(state.step);
  redraw();
}

/** @param {boolean} on */
function play(on) {
  if (on && state.step === lastStep) seek(0);
  state.playing = on;
  state.clock = performance.now();
  const button = byId("play");
  button.classList.toggle("on", on);
  button.title = button.ariaLabel = label(on ? "pause" : "play");
  // A screen reader should tell each step, but not race through them.
  for (const section of sections) find(".sentence", HTMLElement, section).ariaLive = on ? "off" : "polite";
  redraw();
}

/** @param {number} step */
function jump(step) {
  play(false);
  seek(step);
}

/** @param {number} notches */
function changeSpeed(notches) {
  state.speed = speeds[speeds.indexOf(state.speed) + notches] ?? state.speed;
  state.clock = performance.now();
  speedBox.value = String(state.speed);
}

/** @param {number} factor 0 shows the whole board */
function zoom(factor) {
  boards[0].zoom(factor);
  boards[0].follow();
  redraw();
}

/** @param {number} lang */
function setLanguage(lang) {
  prefs.lang = lang;
  root.lang = ["en", "ko"][lang];
  document.title = [say(scene.Title), scene.Source].filter(Boolean).join(" · ");
  byId("language").textContent = ["한국어", "English"][lang];
  byId("title").textContent = say(scene.Title);
  byId("chart-name").textContent = say(scene.Chart);
  byId("parting").textContent = say(scene.Comparison);
  byId("keys").textContent = label("keys");
  for (const element of document.querySelectorAll("[data-label]")) {
    if (element instanceof HTMLElement) element.title = element.ariaLabel = label(element.dataset.label ?? "");
  }
  speedBox.replaceChildren(...speeds.map((speed) => new Option(label("rate", speed), String(speed))));
  changeSpeed(0);
  play(state.playing);
}

/** @param {boolean} dark */
function setTheme(dark) {
  prefs.theme = Number(dark);
  root.style.colorScheme = dark ? "dark" : "light";
  for (const [name, colour] of Object.entries(scene.Paints[prefs.theme])) root.style.setProperty(`--${name}`, colour);
  redraw();
}

/**
 * Lets a board be dragged, pinched, wheeled and pointed at.
 * @param {Board} board
 */
function handle(board) {
  const { canvas } = board;
  /** @type {Map<number, number[]>} */
  const fingers = new Map();
  const at = (/** @type {MouseEvent} */ event) => [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
  const point = (/** @type {PointerEvent} */ event) => {
    const [x, y] = at(event);
    state.pointed = board.cellAt(x, y);
    // The tip opens towards the middle of the window, and above a finger.
    const [right, above] = [event.clientX > innerWidth / 2, event.pointerType === "touch" || event.clientY > innerHeight / 2];
    Object.assign(byId("tip").style, {
      left: right ? "" : `${event.clientX + 14}px`,
      right: right ? `${innerWidth - event.clientX + 14}px` : "",
      top: above ? "" : `${event.clientY + 18}px`,
      bottom: above ? `${innerHeight - event.clientY + 18}px` : "",
    });
    redraw();
  };
  const unpoint = () => {
    state.pointed = -1;
    redraw();
  };
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, at(event));
    point(event);
  };
  canvas.onpointermove = (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return point(event);
    const [x, y] = at(event);
    if (state.pointed >= 0 && Math.hypot(x - before[0], y - before[1]) < 6 * devicePixelRatio) return; // still a tap
    const other = [...fingers.values()].find((finger) => finger !== before);
    if (other) {
      const apart = (/** @type {number[]} */ finger) => Math.max(1, Math.hypot(finger[0] - other[0], finger[1] - other[1]));
      board.zoom(apart([x, y]) / apart(before), other[0], other[1]);
    } else {
      board.pan(x - before[0], y - before[1]);
    }
    fingers.set(event.pointerId, [x, y]);
    unpoint();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => fingers.delete(event.pointerId);
  canvas.onpointerleave = (event) => event.pointerType !== "touch" && unpoint();
  document.addEventListener("pointerdown", (event) => event.target instanceof HTMLCanvasElement || unpoint());
  document.addEventListener("scroll", unpoint);
  canvas.addEventListener("wheel", (event) => {
    if (root.scrollHeight > innerHeight + 1 && !event.ctrlKey) return; // the page itself scrolls
    event.preventDefault();
    const [x, y] = at(event);
    board.zoom(Math.exp(-event.deltaY * (event.ctrlKey || event.deltaMode ? 0.01 : 0.002)), x, y);
    unpoint();
  }, { passive: false });
}

/** @param {KeyboardEvent} event */
function press(event) {
  const { target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target === stepBox || target === speedBox) return;
  // Space presses a button that was reached with Tab.
  if (event.code === "Space" && target instanceof HTMLButtonElement) return;
  const tenth = Math.max(1, Math.floor(lastStep / 10));
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    " ": () => play(!state.playing),
    ArrowRight: () => jump(state.step + (event.shiftKey ? 10 : 1)),
    ArrowLeft: () => jump(state.step - (event.shiftKey ? 10 : 1)),
    PageDown: () => jump(state.step + tenth),
    PageUp: () => jump(state.step - tenth),
    Home: () => jump(0),
    End: () => jump(lastStep),
    ArrowUp: () => changeSpeed(1),
    ArrowDown: () => changeSpeed(-1),
    "+": () => zoom(1.6),
    "=": () => zoom(1.6),
    "-": () => zoom(1 / 1.6),
    0: () => zoom(0),
    KeyP: () => byId("parting").click(),
  };
  const action = actions[event.key] ?? actions[event.code];
  if (action) event.preventDefault();
  action?.();
}

/**
 * @param {Element} button
 * @param {() => void} action
 */
function onPress(button, action) {
  button.addEventListener("click", (event) => {
    // After a click with the mouse, Space should play and not click again.
    if (event instanceof UIEvent && event.detail > 0 && button instanceof HTMLElement) button.blur();
    action();
  });
}

onPress(byId("play"), () => play(!state.playing));
onPress(byId("first"), () => jump(0));
onPress(byId("back"), () => jump(state.step - 1));
onPress(byId("forward"), () => jump(state.step + 1));
onPress(byId("last"), () => jump(lastStep));
onPress(byId("parting"), () => jump(scene.Parting));
onPress(byId("language"), () => setLanguage(1 - prefs.lang));
onPress(byId("theme"), () => setTheme(prefs.theme === 0));
document.querySelectorAll(".zoom button").forEach((button, i) => onPress(button, () => zoom([1 / 1.6, 0, 1.6][i % 3])));
chart.canvas.addEventListener("pointerdown", (event) => {
  chart.canvas.setPointerCapture(event.pointerId);
  jump(chart.stepAt(event.offsetX));
});
chart.canvas.addEventListener("pointermove", (event) => {
  if (chart.canvas.hasPointerCapture(event.pointerId)) jump(chart.stepAt(event.offsetX));
});
timeline.oninput = () => jump(timeline.valueAsNumber);
stepBox.onfocus = () => play(false);
stepBox.onchange = () => {
  jump(stepBox.valueAsNumber || 0);
  stepBox.blur();
};
speedBox.onchange = () => {
  state.speed = Number(speedBox.value);
  changeSpeed(0);
};
document.onkeydown = press;
boards.forEach(handle);

timeline.max = stepBox.max = String(lastStep);
stepBox.style.width = `${String(lastStep).length + 3}ch`;
byId("total").textContent = `/ ${num(lastStep)}`;
byId("source").textContent = scene.Source;
byId("parting").hidden = frames.length < 2;
byId("parting").toggleAttribute("disabled", scene.Parting < 0);

// The parts of the page keep their heights from step to step.
const sheet = arrange(360 * devicePixelRatio, 400 * devicePixelRatio);
root.style.setProperty("--shape", String(sheet.height / sheet.width));
const detailKinds = scene.Marks.filter((mark) => mark.Detail[0]).length;
root.style.setProperty("--details", `${Math.min(3, Math.ceil(detailKinds / 4)) * 30}px`);

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
if (!scene.Theme) darkSystem.onchange = () => setTheme(darkSystem.matches);
setTheme(scene.Theme ? scene.Theme === "dark" : darkSystem.matches);
setLanguage(prefs.lang);
const observer = new ResizeObserver(resize);
for (const view of [...boards, chart]) observer.observe(view.canvas);
resize();
seek(scene.Step);
