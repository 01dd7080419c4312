"use strict";
// The frame of a playground: one or two of the student's functions, run on one problem and played back.
function bench(activity, lab) {
  const SETTLE_MS = 150, FRAME_MS = 40, WHOLE_RUN_MS = 5000, SLOWEST_STEP_MS = 450;
  const storage = `bench ${activity.title}`, kept = JSON.parse(sessionStorage.getItem(storage)) ?? {};
  const ask = (body, seat = "aside") => asker(activity)(body, seat);
  let step = 0, timer = null, settling = null, round = 0;

  const playground = PLAYGROUNDS[activity.script]({ settings: activity.settings, problem: kept.problem, changed, ask });
  const names = kept.functions ?? [activity.functions.find((name) => ["pass", "fail"].includes(lab.statusOf(name))) ?? activity.functions[0], ""];
  const sides = ["first", "second"].map((seat, at) => {
    const parts = { figures: html("dl", { class: "figures" }), words: html("div", { class: "words" }), more: html("div", { class: "more" }) };
    const view = playground.view(), name = html("h2");
    const root = html("section", { class: "card side", "data-side": seat }, html("div", { class: "top" }, name, parts.figures), view.root, parts.words, parts.more);
    return { at, seat, view, name, root, trial: null, ...parts };
  });
  const active = () => sides.filter((side) => names[side.at]);
  const stepsOf = (side) => side.trial?.steps?.length ?? 0;
  const last = () => Math.max(0, ...active().map(stepsOf));
  const resting = () => (playground.restsAtStart ? 0 : last());

  const slider = html("input", { type: "range", min: 0, "aria-label": "Step" }), position = html("span", { class: "position" });
  const playButton = button("Play", () => (timer ? pause() : play()), { class: "primary play" });
  const stepper = (label, words, by) => button(label, () => (pause(), go(step + by)), { "aria-label": words, title: words });
  const transport = html("div", { class: "toolbar transport" }, playButton, stepper("\u2039", "Step back", -1), stepper("\u203A", "Step forward", 1), slider, position);
  slider.oninput = () => (pause(), go(Number(slider.value)));

  function go(wanted) {
    step = Math.max(0, Math.min(wanted, last()));
    Object.assign(slider, { max: last(), value: step, disabled: !last() });
    position.textContent = `step ${step.toLocaleString("en")} of ${last().toLocaleString("en")}`;
    active().forEach(showSide);
    if (step === last()) pause();
  }

  function showSide(side) {
    const { trial } = side, own = Math.min(step, stepsOf(side)), isDone = own === stepsOf(side);
    const figures = { ...side.view.show(trial?.drawing ?? null, own), ...(isDone && trial?.figures) };
    put(side.figures, ...Object.entries(figures).map(([term, value]) => html("div", {}, html("dt", {}, term), html("dd", {}, value))));
    if (!trial) put(side.words, notice("waiting", "Running your code\u2026"));
    else if (!isDone && (own || !playground.restsAtStart)) put(side.words, notice("step", own ? `Step ${own}: ${trial.steps[own - 1]}` : "Before the first step"));
    else put(side.words, notice(trial.fault || trial.flawed ? "bad" : "done", trial.fault || trial.summary));
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    playButton.textContent = "Play";
  }

  function play() {
    if (!last()) return;
    go(step === last() ? 0 : step);
    const delay = Math.max(FRAME_MS, Math.min(SLOWEST_STEP_MS, WHOLE_RUN_MS / last()));
    timer = setInterval(() => go(step + Math.ceil((last() * delay) / WHOLE_RUN_MS / 1.01)), delay);
    playButton.textContent = "Pause";
  }

  function clear() {
    round += 1;
    clearTimeout(settling);
    for (const side of sides) {
      side.trial = null;
      side.root.hidden = !names[side.at];
      side.root.setAttribute("aria-busy", true);
      put(side.name, html("code", {}, names[side.at]));
    }
    playground.chosen?.(names.filter(Boolean));
    go(0);
  }

  // An edit shows its result at once. New code, or another function, is played from the start.
  async function run(plays) {
    clear();
    const mine = round, problem = playground.problem();
    await Promise.all(
      active().map(async (side) => {
        const trial = await ask({ function: names[side.at], problem }, side.seat);
        if (mine !== round || !trial) return;
        side.trial = trial;
        side.root.setAttribute("aria-busy", false);
        put(side.more, printout(trial.printed), trial.python && html("details", {}, html("summary", {}, "As Python"), copyable(trial.python)));
        go(resting());
      }),
    );
    if (mine === round && plays && !playground.restsAtStart && !CALM && !active().some((side) => side.trial?.fault)) play();
  }

  function changed() {
    sessionStorage.setItem(storage, JSON.stringify({ problem: playground.problem(), functions: names }));
    clear();
    settling = setTimeout(run, SETTLE_MS, false);
  }

  const options = Object.fromEntries(activity.functions.map((name) => [name, name]));
  const chooser = (at, more) => choice({ ...more, ...options }, names[at], (name) => ((names[at] = name), changed(), run(true)));
  const root = html(
    "div",
    { class: "bench", "data-script": activity.script, style: `--least:${playground.least ?? 300}px` },
    html("div", { class: "card controls" }, toolbar(field("Run", chooser(0)), activity.functions.length > 1 && field("beside", chooser(1, { "": "nothing" }))), playground.tools),
    !playground.still && transport,
    html("div", { class: "sides" }, ...sides.map((side) => side.root)),
    playground.legend && html("ul", { class: "legend" }, ...playground.legend),
  );
  return { root, saved: () => run(true), left: () => (pause(), clearTimeout(settling)) };
}

// For a playground with no script of its own: the problem is typed, and each step is drawn as text.
PLAYGROUNDS.text = function ({ settings, problem = settings.example, changed }) {
  const box = html("textarea", { rows: problem.split("\n").length, spellcheck: "false" }, problem);
  box.oninput = changed;
  function view() {
    const root = html("pre");
    return { root, show: (pictures, step) => void (root.textContent = pictures?.[step] ?? "") };
  }
  return { tools: toolbar(field("Problem", box)), problem: () => box.value, view };
};
