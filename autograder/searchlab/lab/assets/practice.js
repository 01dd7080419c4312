"use strict";
// A save runs the same cases again, so that a fix can be seen to work.
function practice(activity) {
  const newSeed = () => Math.floor(Math.random() * 1e6), command = html("span", { class: "quiet" });
  const cards = new Map(activity.functions.map((name) => [name, html("section", { class: "card drill", "data-function": name })]));
  let seed = newSeed(), round = 0, failed = [];

  function show(name, status, ...content) {
    cards.get(name).dataset.status = status;
    put(cards.get(name), html("h2", {}, badge(status), html("code", {}, name)), ...content);
  }

  function told({ passed, checks, misses, text, python }) {
    if (passed === false) return html("div", { class: "report" }, html("pre", { tabindex: 0 }, text), python && html("details", {}, html("summary", {}, "As Python"), copyable(python)));
    const rows = [[passed ? "Passes" : "Not run", text], ["Checked", passed && checks], ["Not seen", misses]].filter(([, words]) => words);
    return html("dl", {}, ...rows.flatMap(([term, words]) => [html("dt", {}, term), html("dd", {}, ...withCode(`${words}.`))]));
  }

  async function run() {
    const mine = ++round, order = new Set([...failed, ...activity.functions]);
    failed = [];
    put(command, "The same cases in a terminal: ", html("code", {}, `python check.py --practice --seed ${seed}`));
    for (const name of order) show(name, "waiting");
    for (const name of order) {
      const reply = await asker(activity)({ function: name, seed });
      if (mine !== round || !reply) return;
      const outcomes = reply.drills?.map((drill) => drill.passed) ?? [false];
      const status = outcomes.includes(false) ? "fail" : outcomes.includes(true) ? "pass" : "skipped";
      if (status === "fail") failed.push(name);
      if (status === "fail" && reply.unwritten) show(name, "unwritten", html("p", { class: "quiet" }, "Not written yet."));
      else show(name, status, ...(reply.drills?.map(told) ?? [notice("bad", reply.fault)]));
    }
  }

  const controls = toolbar(button("New cases", () => ((seed = newSeed()), run()), { class: "primary" }), command);
  return { root: html("div", { class: "bench" }, html("div", { class: "card controls" }, controls), ...cards.values()), saved: run, left: () => (round += 1) };
}
