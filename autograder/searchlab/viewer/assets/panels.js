// The verdict, and the panels beside the scene.
const DATA = JSON.parse(byId("data").textContent);
const LISTED_STEPS = 11, LISTED_CALLS = 8;

function momentOf(run, index) {
  const [kind, number, text, where, call, variables, changes] = run.moments[index];
  const words = (id) => run.texts[id];
  const code = kind === "line" && sourceOf(words(where))?.[lineOf(words(where)) - 1]?.trim();
  return { kind, number, text: code || words(text), where: words(where), call, variables: variables.map(words), changes };
}

const fileOf = (where) => where.slice(0, where.lastIndexOf(":"));
const lineOf = (where) => Number(where.slice(where.lastIndexOf(":") + 1));
const sourceOf = (where) => (Object.hasOwn(DATA.sources, fileOf(where)) ? DATA.sources[fileOf(where)] : null);
const lineLabel = (where) => html("span", { class: "line" }, where && `line ${lineOf(where)}`);
const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));

function showVerdict() {
  const { verdict, subtitle, printed } = DATA;
  const rows = [
    ["Expected", verdict.expected],
    ["Got", verdict.expected && verdict.got],
    ["First wrong step", verdict.why],
    ["Mistake", verdict.mistake, "mistake"],
    ["Next step", verdict.next_step],
  ].filter((row) => row[1]);
  const terms = rows.flatMap(([term, text, name]) => [
    html("dt", {}, term),
    html("dd", { class: name || "" }, ...withCode(text)),
  ]);
  byId("verdict").classList.toggle("passed", verdict.passed);
  byId("verdict").append(html("p", {}, verdict.passed ? "\u2713 " : "\u2717 ", ...withCode(verdict.problem)));
  if (rows.length) byId("verdict").append(html("dl", {}, ...terms));
  byId("subtitle").textContent = subtitle;
  byId("printed").textContent = printed;
  byId("printed-card").hidden = !printed;
}

function showRepair() {
  const lines = DATA.repair?.diff.split("\n").slice(2) ?? [];
  const kinds = { "+": "added", "-": "removed", "@": "quiet" };
  byId("repair-card").hidden = !DATA.repair;
  byId("repair").append(...lines.map((line) => html("div", { class: kinds[line[0]] || "" }, line)));
  const change = byId("repair").querySelector(".added, .removed");
  if (change) byId("repair").scrollTop = change.offsetTop - change.offsetHeight;
}

let shownFile = null;

function showCode(run, moment, isWrong) {
  // At the wrong step the line at fault is the one to see, even if the step was made on another.
  const marked = isWrong && sourceOf(run.marked) ? run.marked : "";
  const where = marked || moment.where || run.texts[run.moments.find((other) => other[3])?.[3] || 0];
  const file = fileOf(where), code = byId("code");
  const lines = sourceOf(where);
  byId("code-card").hidden = !lines;
  if (!lines) return;
  if (shownFile !== file) {
    const ran = new Set(run.lines_run);
    const idle = (text, at) => ran.size && !ran.has(`${file}:${at + 1}`) && /^\s+(?!def |class |else:|[#"'])\S/.test(text);
    code.replaceChildren(...lines.map((text, at) => html("div", { class: idle(text, at) ? "idle" : "" }, html("span", {}, at + 1), text)));
    byId("code-title").textContent = file + (ran.size ? " (lines in italics did not run)" : "");
    if (DATA.repair?.file === file) for (const number of DATA.repair.lines) code.children[number - 1]?.classList.add("repaired");
    shownFile = file;
  }
  for (const line of code.querySelectorAll(".here, .marked")) line.classList.remove("here", "marked");
  const lineAt = (place) => (fileOf(place) === file ? code.children[lineOf(place) - 1] : null);
  lineAt(moment.where)?.classList.add("here");
  lineAt(marked)?.classList.add("marked");
  const note = marked ? `\u2717 marks line ${lineOf(marked)}, to which the wrong step is traced.` : `No line is marked as the fault.${lineAt(moment.where) ? ` \u25B8 is only where it showed.` : ""}`;
  Object.assign(byId("code-note"), { textContent: note, hidden: !isWrong });
  const line = lineAt(where);
  if (line) code.scrollTop = line.offsetTop - (code.clientHeight - line.offsetHeight) / 2;
}

function showStack(run, moment) {
  const calls = [];
  for (let call = moment.call, where = moment.where; call >= 0; ) {
    const [signature, caller, calledAt] = run.calls[call];
    calls.unshift([run.texts[signature], where]);
    [call, where] = [caller, run.texts[calledAt]];
  }
  const earlier = calls.length - LISTED_CALLS;
  byId("stack-card").hidden = !run.calls.length;
  byId("stack").replaceChildren(
    earlier > 0 ? html("li", { class: "quiet" }, `\u2026 ${earlier} earlier`) : "",
    ...calls.slice(-LISTED_CALLS).map(([signature, where]) => html("li", {}, html("span", {}, signature), lineLabel(where))),
  );
  // A long table must not push the numbers out of sight.
  const variables = [...moment.variables].sort((one, other) => (one.length > 40) - (other.length > 40));
  byId("variables").replaceChildren(...variables.map((variable) => html("li", {}, variable)));
  // Where they do not all fit, the innermost call and its variables come first.
  byId("frames").scrollTop = byId("stack").lastElementChild?.offsetTop ?? 0;
}

// Only the steps near this one are in the page, so a long run costs no more than a short one.
function showSteps(run, current, go) {
  const first = Math.max(0, Math.min(current - (LISTED_STEPS >> 1), run.moments.length - LISTED_STEPS));
  const items = run.moments.slice(first, first + LISTED_STEPS).map((_, offset) => {
    const index = first + offset, moment = momentOf(run, index), isWrong = index === run.wrong;
    const button = html(
      "button",
      { class: isWrong ? "wrong" : moment.number || moment.kind === "end" ? "" : "aside", title: moment.text },
      html("span", { class: "number" }, moment.number || ""),
      html("span", { class: "words" }, isWrong && "\u2717 ", moment.text),
      lineLabel(moment.where),
    );
    if (index === current) button.setAttribute("aria-current", "step");
    button.onclick = () => go(index);
    return html("li", {}, button);
  });
  const list = byId("steps"), hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...items);
  const shown = list.querySelector("[aria-current]");
  if (hadFocus) shown.focus({ preventScroll: true });
  list.scrollTop = shown.offsetTop - (list.clientHeight - shown.offsetHeight) / 2;
  byId("cut").hidden = !run.cut_short;
}
