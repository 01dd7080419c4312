"use strict";
// The kit's own page, which is loaded when the tab is first opened.
function handoutPane() {
  const frame = html("iframe", { title: "Handout" });
  const root = html("div", { class: "handout" }, frame, html("a", { href: "handout", target: "_blank" }, "Open in a tab of its own, to print"));
  let loaded = null;

  async function enter(question) {
    loaded ??= new Promise((done) => {
      frame.addEventListener("load", done);
      frame.src = "handout";
    });
    await loaded;
    const heading = [...(frame.contentDocument?.querySelectorAll("[data-question]") ?? [])].find((each) => each.dataset.question === question);
    if (!heading) return;
    heading.scrollIntoView();
    frame.focus();
  }

  return { root, enter };
}
