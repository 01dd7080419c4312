"use strict";
// What the lab's own scripts and the topics' share. Strings go into the page only as text.

// A playground takes `{settings, problem, changed, ask}`, and returns its `tools`, its `legend`, its
// `problem()` and a `view()` for each side. A view has a `root`, and `show(drawing, step)`, which may
// return figures for that step. A playground may add `chosen(functions)`, the `least` width of a view,
// and that it is `still`, with no steps to play, or `restsAtStart` until it is played.
const PLAYGROUNDS = {};
// A game takes `{settings, ask}`, and returns its `root`, and `saved()` for when the code changes
// or the game comes into sight. It may add `left()`. `ask(request)` gives its activity's `answer`.
const GAMES = {};

const CALM = matchMedia("(prefers-reduced-motion: reduce)").matches;
const range = (count) => Array.from({ length: count }, (_, at) => at);
const pick = (items) => items[Math.floor(Math.random() * items.length)];
const counted = (count, noun, nouns = `${noun}s`) => `${count.toLocaleString("en")} ${count === 1 ? noun : nouns}`;
const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));
const put = (parent, ...children) => parent.replaceChildren(...children.filter(Boolean));

// Gives null for a request that a save or a newer one has replaced, and `{fault}` for one that failed.
async function request(address, body) {
  try {
    const reply = await fetch(address, body && { method: "POST", body: JSON.stringify(body) });
    if (reply.status === 409) return null;
    return reply.ok ? await reply.json() : { fault: await reply.text() };
  } catch {
    return { fault: "The lab has stopped. To go on, run `python check.py --lab` again." };
  }
}

// A seat is a worker of this page's own. A new request for it stops the one before.
const PAGE = Math.random().toString(36).slice(2);
const asker = (activity) => (body, seat = "first") => request("act", { activity: activity.id, seat: `${PAGE}-${seat}`, request: body });

function button(label, onclick, attributes = {}) {
  return Object.assign(html("button", { type: "button", ...attributes }, label), { onclick });
}

const field = (label, control) => html("label", { class: "field" }, html("span", {}, label), control);
const toolbar = (...children) => html("div", { class: "toolbar" }, ...children);

// `options` maps each value to its words.
function choice(options, value, onchange) {
  const select = html("select", {}, ...Object.entries(options).map(([name, words]) => html("option", { value: name }, words)));
  return Object.assign(select, { value, onchange: () => onchange(select.value) });
}

// A list of things to do, which goes back to its heading after each.
function menu(heading, names, onpick) {
  const select = choice({ "": heading, ...Object.fromEntries(names.map((name) => [name, name])) }, "", (name) => {
    select.value = "";
    if (name) onpick(name);
  });
  return fill(select, { "aria-label": heading, class: "menu" }, []);
}

// It passes on only numbers that are in range, and goes back to the last of them when it is left.
function numberBox(value, min, max, onchange, step = 1) {
  const box = html("input", { type: "number", min, max, step, value, required: "" });
  box.oninput = () => box.checkValidity() && onchange((value = box.valueAsNumber));
  box.onblur = () => box.checkValidity() || (box.value = value);
  return box;
}

function checkbox(label, checked, onchange) {
  const box = Object.assign(html("input", { type: "checkbox" }), { checked, onchange: () => onchange(box.checked) });
  return html("label", { class: "field" }, box, label);
}

function segments(label, options, value, onchange) {
  const names = Object.keys(options);
  const press = (chosen) => buttons.forEach((each, at) => each.setAttribute("aria-pressed", names[at] === chosen));
  const buttons = names.map((name) => button(options[name], () => (press(name), onchange(name))));
  press(value);
  return html("div", { class: "segments", role: "group", "aria-label": label }, ...buttons);
}

function notice(kind, text) {
  const [headline, ...rest] = text.split("\n");
  return html("div", { class: `notice ${kind}` }, html("p", {}, ...withCode(headline)), rest.length > 0 && html("pre", {}, rest.join("\n")));
}

function copyable(text) {
  const copy = button("Copy", async () => {
    await navigator.clipboard.writeText(text);
    copy.textContent = "Copied";
  });
  return html("div", { class: "copyable" }, html("pre", { tabindex: 0 }, text), copy);
}

const printout = (text) => text && html("details", { open: "" }, html("summary", {}, "Your code printed"), html("pre", { class: "printed", tabindex: 0 }, text));

// Draws afresh, and gives the keyboard back to the element with the same `data-key`.
function redraw(root, ...children) {
  const key = root.contains(document.activeElement) && document.activeElement.dataset.key;
  put(root, ...children);
  if (key) [...root.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key)?.focus({ preventScroll: true });
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Makes rows of cells one stop for Tab, with the arrow keys inside. `root` remembers the place.
function roving(root, rows) {
  const cells = rows.flat();
  rows.forEach((row, y) =>
    row.forEach((cell, x) => {
      cell.dataset.key = `${x},${y}`;
      cell.tabIndex = -1;
      cell.onfocus = () => {
        root.dataset.at = cell.dataset.key;
        for (const other of cells) other.tabIndex = other === cell ? 0 : -1;
      };
      cell.addEventListener("keydown", (event) => {
        if (!ARROWS[event.key]) return;
        event.preventDefault();
        rows[y + ARROWS[event.key][1]]?.[x + ARROWS[event.key][0]]?.focus();
      });
    }),
  );
  (cells.find((cell) => cell.dataset.key === root.dataset.at) ?? cells[0]).tabIndex = 0;
}

// Makes a part of a drawing act as a button.
function pressable(element, key, label, onpress) {
  fill(element, { tabindex: 0, role: "button", "aria-label": label, "data-key": key }, []);
  element.onclick = onpress;
  element.addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && (event.preventDefault(), onpress(event)));
  return element;
}

// Where a pointer is, in the units of a drawing.
function pointIn(drawing, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM().inverse());
}

const legendItem = (words, ...shapes) => html("li", {}, svg("svg", { viewBox: "-11 -11 22 22", width: 20, height: 20 }, ...shapes), words);

const STATUSES = {
  pass: ["\u2713", "Passes"],
  fail: ["\u2717", "Fails"],
  unwritten: ["", "Not written yet"],
  unloaded: ["!", "Not run"],
  waiting: ["\u2026", "Checking"],
  skipped: ["\u2013", "Not run"],
  remote: ["\u2013", "Runs on Gradescope only"],
};
const badge = (status) => html("span", { class: `badge ${status}`, role: "img", "aria-label": STATUSES[status][1] }, STATUSES[status][0]);
