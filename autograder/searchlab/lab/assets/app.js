"use strict";
// The frame of the page: its tabs, the score, and news of each save.
(async function () {
  const assignment = await request("assignment");
  if (assignment.fault) return put(byId("alerts"), notice("bad", assignment.fault));
  const lab = {
    assignment,
    state: await request("results?after=0"),
    figure: (number) => String(Math.round(number * 100) / 100),
    statusOf: (name) => lab.state.results[assignment.tests.find((test) => test.function === name && test.cases)?.number]?.status,
  };

  // Activities are made when they are first opened, and hear of a save when they are next in sight.
  function activitiesPane(tab) {
    const activities = assignment.activities.filter((activity) => activity.tab === tab), made = new Map();
    const links = activities.map((activity, at) => html("a", { href: `#${tab}/${at + 1}` }, activity.title));
    const about = html("p", { class: "quiet" }), stage = html("div");
    let current = null, index = 0;

    function make(activity) {
      if (tab === "playground") return bench(activity, lab);
      if (tab === "practice") return practice(activity);
      return GAMES[activity.script]({ settings: activity.settings, ask: asker(activity) });
    }

    function update() {
      if (current.save === lab.state.save) return;
      current.save = lab.state.save;
      current.saved();
    }

    function left() {
      current?.left?.();
      // Another activity may take its worker in the middle of a run.
      if (current) current.save = null;
    }

    function enter(number) {
      left();
      index = activities[number - 1] ? number - 1 : index;
      if (!made.has(index)) made.set(index, make(activities[index]));
      current = made.get(index);
      links.forEach((link, at) => link.setAttribute("aria-current", at === index));
      put(about, ...withCode(activities[index].about));
      put(stage, current.root);
      update();
    }

    const picker = html("div", { class: "picker" }, links.length > 1 && html("nav", { class: "segments", "aria-label": "Choose one" }, ...links), about);
    return activities.length > 0 && { root: html("div", { class: "scrolling" }, html("div", { class: "activities" }, picker, stage)), enter, update, left };
  }

  const TABS = { tests: "Tests", playground: "Playground", play: "Play", practice: "Practice", handout: "Handout" };
  const panes = { tests: testsPane(lab), playground: activitiesPane("playground"), play: activitiesPane("play"), practice: activitiesPane("practice"), handout: handoutPane() };
  const names = Object.keys(TABS).filter((name) => panes[name]);
  let pane = null;

  function route() {
    const [wanted, part] = location.hash.slice(1).split("/"), tab = names.includes(wanted) ? wanted : names[0];
    if (pane !== panes[tab]) pane?.left?.();
    pane = panes[tab];
    names.forEach((name, at) => {
      panes[name].root.hidden = name !== tab;
      byId("tabs").children[at].setAttribute("aria-current", name === tab);
    });
    pane.enter(part);
  }

  function showState() {
    const { results, checking, problem, notes } = lab.state, runnable = assignment.tests.filter((test) => test.cases);
    const statuses = runnable.map((test) => results[test.number]?.status ?? "waiting");
    const total = (of) => lab.figure(runnable.reduce((sum, test) => sum + of(test), 0));
    const score = `${total((test) => results[test.number]?.earned ?? 0)} / ${total((test) => test.points)}`;
    const pips = html("span", { class: "pips", "aria-hidden": true }, ...statuses.map((status) => html("i", { class: status })));
    put(byId("score"), html("span", {}, html("b", {}, score), " visible points"), pips);
    const passing = `${statuses.filter((status) => status === "pass").length} of ${counted(runnable.length, "test")} passing`;
    put(byId("status"), html("code", {}, assignment.file), checking ? " \u00B7 checking\u2026" : ` \u00B7 ${passing}`);
    document.body.dataset.checking = checking;
    document.title = `${score} \u00B7 ${assignment.title}`;
    const alerts = [problem && notice("bad", problem), ...notes.map((note) => notice("warning", note))];
    // A screen reader says an alert again each time it is replaced.
    if (html("div", {}, ...alerts).textContent !== byId("alerts").textContent) put(byId("alerts"), ...alerts);
  }

  byId("title").textContent = assignment.title;
  put(byId("tabs"), ...names.map((name) => html("a", { href: `#${name}` }, TABS[name])));
  put(byId("panes"), ...names.map((name) => panes[name].root));
  addEventListener("hashchange", route);
  route();
  for (;;) {
    showState();
    const state = await request(`results?after=${lab.state.revision}`);
    if (state.fault) {
      put(byId("alerts"), notice("bad", state.fault));
      // A laptop that has slept drops its connections, though the lab is still there.
      await new Promise((done) => setTimeout(done, 500));
      while ((await request("results?after=0")).fault) await new Promise((done) => setTimeout(done, 3000));
    } else {
      lab.state = state;
      pane.update?.();
    }
  }
})();
