"use strict";
// Strings become text nodes here, and nothing anywhere is parsed as HTML.

// A scene takes its drawing, and returns its `root` element, its `legend`, `element(name)` and
// `update(name, state)`. It may add `extra(states)`, to go beneath it, and `reveal(left, right)`.
const SCENES = {};
const VIEW = "*";
const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function canvas(width, height, label) {
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label });
}

// A rectangle about the origin.
function box(name, width, height, radius) {
  return svg("rect", { class: name, x: -width / 2, y: -height / 2, width, height, rx: radius });
}

function swatch(mark, words) {
  const shape = svg("g", { class: mark }, box("shape", 18, 12, 3));
  return html("li", {}, svg("svg", { width: 22, height: 16, viewBox: "-11 -8 22 16" }, shape), words);
}
