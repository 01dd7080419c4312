// Moves through a run. Each moment's changes are applied going forward, and undone going back.
class Playback {
  constructor(run) {
    this.run = run;
    this.scene = SCENES[run.script](run.drawing);
    this.states = new Map();
    this.undo = [];
    this.zoom = null;
    this.seek(run.wrong ?? 0);
  }

  get index() {
    return this.undo.length - 1;
  }

  get last() {
    return this.run.moments.length - 1;
  }

  // Returns and lines lie between the numbered steps, where there are any.
  position() {
    const stepAt = (index) => this.run.moments.findLast(([, number], at) => number && at <= index)?.[1] ?? 0;
    const steps = stepAt(this.last);
    return steps ? `step ${stepAt(this.index)} of ${steps}` : `${this.index} of ${this.last}`;
  }

  seek(wanted) {
    const target = Math.max(0, Math.min(wanted, this.last)), touched = new Set();
    const set = (name, state) => (this.states.set(name, state), touched.add(name));
    while (this.index < target) {
      const changes = Object.entries(this.run.moments[this.index + 1].at(-1));
      this.undo.push(changes.map(([name]) => [name, this.states.get(name) || {}]));
      for (const [name, fields] of changes) set(name, { ...this.states.get(name), ...fields });
    }
    while (this.index > target) for (const [name, state] of this.undo.pop()) set(name, state);
    this.focus?.classList.remove("focus");
    for (const name of touched) this.scene.update(name, this.states.get(name));
    this.focus = this.scene.element(this.states.get(VIEW)?.focus);
    this.focus?.classList.add("focus");
  }
}

const READABLE_SCALE = 0.7, LEGIBLE_SCALE = 0.45, LARGEST_SCALE = 1.25, SCROLLBAR = 14;
const playbacks = new Map();
let playback = null, timer = null;

// The scales at which the drawing's width, and its height, fill the stage.
function fillingScales() {
  const { width, height } = playback.scene.root.viewBox.baseVal;
  const stage = byId("stage"), room = parseFloat(getComputedStyle(stage).maxHeight) || stage.offsetHeight;
  return [(stage.offsetWidth - 2) / width, (room - SCROLLBAR) / height];
}

const fittingScale = () => Math.min(...fillingScales(), LARGEST_SCALE);

// A drawing may scroll sideways to stay readable, but shrinks further sooner than hide its last row.
function currentScale() {
  const least = Math.min(playback.scene.readable ?? READABLE_SCALE, Math.max(fillingScales()[1], LEGIBLE_SCALE));
  return playback.zoom ?? Math.max(fittingScale(), least);
}

function frame() {
  const { root } = playback.scene, stage = byId("stage");
  byId("zoom").hidden = !root.viewBox;
  if (!root.viewBox) return;
  const scale = currentScale(), { width, height } = root.viewBox.baseVal;
  fill(root, { width: width * scale, height: height * scale }, []);
  if (playback.focus) {
    const { e: x, f: y } = playback.focus.transform.baseVal.getItem(0).matrix;
    const outside = (at, start, size) => Math.abs(at * scale - start - size / 2) > size / 2 - 50 * scale;
    if (outside(x, stage.scrollLeft, stage.clientWidth)) stage.scrollLeft = x * scale - stage.clientWidth / 2;
    if (outside(y, stage.scrollTop, stage.clientHeight)) stage.scrollTop = y * scale - stage.clientHeight / 2;
  }
  reveal();
}

function reveal() {
  const { scrollLeft, clientWidth } = byId("stage");
  playback.scene.reveal?.(scrollLeft / currentScale(), (scrollLeft + clientWidth) / currentScale());
}

function go(wanted) {
  playback.seek(wanted);
  const { run, index, last, scene, states } = playback;
  const moment = momentOf(run, index), isWrong = index === run.wrong;
  const caption = `${isWrong ? "\u2717 " : ""}${moment.number ? `Step ${moment.number}: ` : ""}${moment.text}`;
  byId("caption").textContent = caption;
  byId("caption").classList.toggle("wrong", isWrong);
  byId("position").textContent = playback.position();
  Object.assign(byId("slider"), { max: last, value: index });
  byId("slider").setAttribute("aria-valuetext", caption);
  byId("first").disabled = byId("back").disabled = index === 0;
  byId("last").disabled = byId("next").disabled = index === last;
  byId("extra").replaceChildren(...(scene.extra?.(states) ?? []));
  showCode(run, moment, isWrong);
  showStack(run, moment);
  showSteps(run, index, go);
  frame();
  if (index === last) pause();
}

function choose(number) {
  pause();
  if (!playbacks.has(number)) playbacks.set(number, new Playback(DATA.runs[number]));
  playback = playbacks.get(number);
  [...byId("runs").children].forEach((button, at) => button.setAttribute("aria-pressed", at === number));
  byId("stage").replaceChildren(playback.scene.root);
  byId("legend").replaceChildren(...playback.scene.legend);
  byId("wrong").hidden = playback.run.wrong === null;
  go(playback.index);
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function play() {
  if (timer) return pause();
  if (playback.index === playback.last) go(0);
  // A long run is played faster, so that it takes about a minute at most.
  const delay = Math.max(50, Math.min(700, 30000 / playback.last));
  const { wrong } = playback.run, stop = wrong !== null && playback.index < wrong ? wrong : playback.last;
  timer = setInterval(() => {
    go(Math.min(playback.index + Math.ceil(playback.last / 1200), stop));
    if (playback.index === stop) pause();
  }, delay);
  byId("play").textContent = "Pause";
}

function zoomTo(scale) {
  playback.zoom = Math.min(Math.max(scale, playback.scene.smallest || 0.01), 4);
  frame();
}

const ACTIONS = {
  first: () => go(0),
  back: () => go(playback.index - 1),
  next: () => go(playback.index + 1),
  last: () => go(playback.last),
  wrong: () => go(playback.run.wrong ?? playback.index),
  play,
  smaller: () => zoomTo(currentScale() / 1.3),
  larger: () => zoomTo(currentScale() * 1.3),
  fit: () => zoomTo(fittingScale()),
};
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", w: "wrong", p: "play" };

for (const [id, action] of Object.entries(ACTIONS)) byId(id).onclick = action;
byId("slider").oninput = (event) => go(Number(event.target.value));
byId("stage").onscroll = reveal;
addEventListener("resize", () => go(playback.index));
addEventListener("keydown", (event) => {
  const action = KEYS[event.key] || KEYS[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  ACTIONS[action]();
});
if (DATA.runs.length > 1) {
  DATA.runs.forEach((run, number) => {
    byId("runs").append(Object.assign(html("button", {}, run.name), { onclick: () => choose(number) }));
  });
}
showVerdict();
showRepair();
choose(0);
