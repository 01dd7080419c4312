"use strict";
function handoutPane(lab) {
  const build = (node) => (typeof node === "string" ? node : html(node[0], node[1], ...node.slice(2).map(build)));
  const article = html("article", { class: "card handout" }, ...lab.assignment.handout.map(build));
  const root = html("div", { class: "scrolling", tabindex: -1 }, article);

  function enter(question) {
    const heading = [...article.querySelectorAll("h1, h2, h3, h4")].find((each) => each.textContent.startsWith(`Question ${question}:`));
    if (!heading) return;
    heading.scrollIntoView();
    root.focus();
  }

  return { root, enter };
}
