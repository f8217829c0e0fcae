// How each task has gone, in the list of slides and under the last of them.

/** A key of `words.results`. @param {number} index of a slide with a task */
function resultOf(index) {
  const kept = memory.shelf(`result ${index}`).get();
  return Object.keys(words.results).includes(kept) ? kept : "untried";
}

/** The first way that a task was finished is the one that counts. @param {string} verdict */
function recordResult(index, verdict) {
  const before = resultOf(index);
  const result = { wrong: "missed", shown: "shown", right: before === "missed" ? "later" : "first" }[verdict];
  if (!result || (before !== "untried" && before !== "missed")) return;
  memory.shelf(`result ${index}`).set(result);
  drawResults();
}

/** Start afresh asks first, and leaves the keyboard on the answer that does no harm. */
function afreshRow() {
  const afresh = button(words.afresh, "afresh", () => {
    row.replaceChildren(question);
    keep.focus();
  });
  const keep = button(words.keep, "main keep", () => {
    row.replaceChildren(afresh);
    afresh.focus();
  });
  const question = element("div", { class: "row", role: "group", "aria-label": words.askAfresh },
    element("span", { "aria-hidden": true }, words.askAfresh), keep, button(words.forget, "forget", startAfresh));
  const row = element("div", { class: "row" }, afresh);
  return row;
}

// A list of options cannot raise or lower its text, and 2^n must not become 2n.
function plainTitle(section) {
  const title = section.querySelector("h2").cloneNode(true);
  for (const part of title.querySelectorAll("sup, sub")) {
    const text = part.textContent.length > 1 ? `(${part.textContent})` : part.textContent;
    part.replaceWith((part.localName === "sup" ? "^" : "_") + text);
  }
  return title.textContent;
}

function drawResults() {
  const titles = sections.map(plainTitle);
  const tasks = [...lesson.slides.keys()].filter((index) => lesson.slides[index].task);
  titles.forEach((title, index) => {
    const entry = fill(words.slideEntry, index + 1, titles.length, title);
    const result = resultOf(index);
    contents.options[index].textContent = result === "untried" ? entry
      : (result === "missed" ? "" : "✓ ") + fill(words.taskEntry, entry, words.results[result]);
  });
  const results = [
    element("h3", {}, words.summary),
    element("p", { class: "score" }, fill(words.score, tasks.filter((index) => resultOf(index) === "first").length, tasks.length)),
    element("ul", {}, ...tasks.map((index) => element("li", {},
      button(titles[index], "link", () => goToSlide(index, true)),
      element("span", { class: `result is-${resultOf(index)}` }, words.results[resultOf(index)]))))];
  summary.replaceChildren(...(tasks.length ? results : []), afreshRow());
}
