"use strict";
// The questions with their visible tests, and the one that is open, in the viewer or as a report.
function testsPane(lab) {
  const { tests, questions, file } = lab.assignment;
  const list = html("div", { class: "questions" }), detail = html("section", { class: "detail", "aria-label": "The open test" });
  const root = html("div", { class: "tests" }, list, detail);
  const head = html("div", { class: "head" }), body = html("div", { class: "body" });
  // `wanted` is the student's choice of a case. `drawn` says what the body holds.
  let open = null, wanted = null, mode = "steps", drawn = "";

  const resultOf = (test) => lab.state.results[test.number] ?? { status: test.cases ? "waiting" : "remote", earned: 0 };
  const isStale = (test) => lab.state.stale.includes(test.number);
  const points = (some) => `${lab.figure(some.reduce((sum, test) => sum + resultOf(test).earned, 0))} / ${lab.figure(some.reduce((sum, test) => sum + test.points, 0))}`;

  function row(test) {
    const { status, report } = resultOf(test);
    const attributes = { class: "test", href: `#tests/${test.number}`, "data-key": test.number, "data-status": status, "aria-busy": isStale(test), "aria-current": test === open };
    const first = tests.find((other) => resultOf(other).report === report);
    const headline = () => (first === test ? report.split(/\n\n|\nAt /)[0].replaceAll("\n", " ") : `The same failure as ${first.number}.`);
    const why = status === "fail" ? headline() : status === "remote" && STATUSES.remote[1];
    const words = html("span", { class: "words" }, html("span", {}, ...withCode(test.title)), why && html("small", {}, ...withCode(why)));
    return html("a", attributes, badge(status), html("span", { class: "number" }, test.number), words, html("span", { class: "points" }, test.cases > 0 && points([test])));
  }

  function question(number) {
    const own = tests.filter((test) => test.number.split(".")[0] === number), runnable = own.filter((test) => test.cases);
    const unwritten = new Set(own.filter((test) => resultOf(test).status === "unwritten").map((test) => `\`${test.function}\``));
    const title = html("a", { href: `#handout/${number}`, "data-key": `q${number}`, title: "Read it in the handout" }, `${number}. `, ...withCode(questions[number] ?? own[0].function));
    return html(
      "section",
      { class: "card question" },
      html("h2", {}, title, html("span", { class: "points" }, runnable.length > 0 && points(runnable))),
      unwritten.size > 0 && html("p", { class: "todo" }, ...withCode(`To write: ${[...unwritten].join(", ")}`)),
      ...own.map(row),
    );
  }

  function welcome() {
    const failing = tests.find((test) => resultOf(test).status === "fail"), unwritten = tests.find((test) => resultOf(test).status === "unwritten");
    const isDone = tests.every((test) => ["pass", "remote"].includes(resultOf(test).status));
    const hasPractice = lab.assignment.activities.some(({ tab }) => tab === "practice");
    const link = (address, words) => html("a", { class: "button primary", href: address }, words);
    const [title, words, next] = failing
      ? ["A test fails", "Open it to see the step at which your search went wrong, beside your code.", link(`#tests/${failing.number}`, `Open test ${failing.number}`)]
      : unwritten
        ? [`Write \`${unwritten.function}\``, `Edit \`${file}\` in your own editor, and save. The tests run again by themselves.`, link(`#handout/${unwritten.number.split(".")[0]}`, "Read the question")]
        : isDone
          ? ["Every visible test passes", `Hidden tests on Gradescope are worth ${counted(lab.assignment.hidden_points, "more point")}. Open a test to watch your code, or try it on new problems.`, hasPractice && link("#practice", "Practise on new cases")]
          : ["Edit, save, watch", `The tests run again each time you save \`${file}\`.`];
    return html("div", { class: "welcome" }, html("h2", {}, ...withCode(title)), html("p", {}, ...withCode(words)), next);
  }

  function report(result) {
    const { status, note } = result;
    if (status === "remote" || status === "waiting") return notice("step", `${STATUSES[status][1]}.`);
    if (status === "unloaded") return notice("step", "This test cannot run until the problem above is put right.");
    if (status === "unwritten") return html("div", { class: "report" }, notice("step", result.report), html("p", {}, ...withCode(`Write it in \`${file}\`, and save. `), html("a", { href: `#handout/${open.number.split(".")[0]}` }, "Read the question.")));
    const debugging = status === "fail" && [html("h3", {}, "To stop at a breakpoint() in this case"), copyable(`python check.py --debug ${open.number}`)];
    const python = result.python && [html("h3", {}, "To run this case yourself, save this beside your file as try_it.py"), copyable(result.python)];
    return html("div", { class: "report" }, html("pre", { tabindex: 0 }, result.report), note && html("p", {}, ...withCode(note)), ...(python || []), ...(debugging || []));
  }

  // The old page stays until the new one has loaded, so that a save does not make it flash.
  function view(place) {
    const frame = html("iframe", { title: "Your search, step by step", sandbox: "allow-scripts", class: "loading", src: `view?test=${encodeURIComponent(open.number)}&case=${place}&seat=${PAGE}-viewer` });
    const old = body.querySelector("iframe:not(.loading)");
    for (const child of [...body.children]) if (child !== old) child.remove();
    if (!old) body.append(notice("waiting", "Following your code\u2026"));
    body.append(frame);
    frame.onload = () => {
      for (const child of [...body.children]) if (child !== frame) child.remove();
      frame.classList.remove("loading");
    };
  }

  function showDetail() {
    root.classList.toggle("open", Boolean(open));
    if (!open) return (drawn = ""), put(detail, welcome());
    if (!head.isConnected) put(detail, head, body);
    const result = resultOf(open), ran = ["pass", "fail"].includes(result.status), place = wanted ?? result.case;
    const cases = Object.fromEntries(range(open.cases).map((at) => [at + 1, `Case ${at + 1} of ${open.cases}${result.status === "fail" && at + 1 === result.case ? " \u2717" : ""}`]));
    const modes = segments("How to show it", { steps: "Step by step", report: "Report" }, mode, (name) => ((mode = name), showDetail()));
    [...modes.children].forEach((each, at) => (each.dataset.key = `mode ${at}`));
    const chooser = ran && mode === "steps" && fill(choice(cases, place, (value) => ((wanted = Number(value)), showDetail())), { "aria-label": "Case", "data-key": "case" }, []);
    redraw(
      head,
      html("a", { class: "button back", href: "#tests", "data-key": "back", "aria-label": "All tests" }, "\u2039 Tests"),
      html("h2", { "data-status": result.status }, badge(result.status), html("span", {}, `${open.number} `, ...withCode(open.title))),
      ran && toolbar(chooser, modes),
    );
    const watches = ran && mode === "steps";
    const key = JSON.stringify([open.number, watches ? [place, lab.state.save] : result]);
    if (key === drawn || (watches && isStale(open) && drawn.startsWith(`["${open.number}"`))) return;
    drawn = key;
    if (watches) view(place);
    else put(body, report(result));
  }

  function update() {
    redraw(list, ...[...new Set(tests.map((test) => test.number.split(".")[0]))].map(question));
    showDetail();
  }

  function enter(number) {
    const before = open;
    open = tests.find((test) => test.number === number) ?? null;
    if (open !== before) (wanted = null), put(body), (drawn = "");
    update();
    // In a narrow window the list and the test take turns, and the keyboard must follow.
    if (open && !list.offsetParent) head.querySelector(".back").focus();
    else if (before && !open) [...list.querySelectorAll(".test")].find((each) => each.dataset.key === before.number).focus();
  }

  return { root, enter, update };
}
