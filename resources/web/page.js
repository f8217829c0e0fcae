const sections = [...document.querySelectorAll("section")];
/** As they were before any came to life. */
const untouched = sections.map((section) => section.cloneNode(true));
const [previous, contents, next, onward, summary] =
  ["previous", "contents", "next", "onward", "summary"].map((id) => document.getElementById(id));
const place = memory.shelf("slide");
const slides = [];
let current = 0;

/** @param {number} index @param {boolean} takesFocus so that a screen reader starts from the title */
function showSlide(index, takesFocus) {
  current = contents.selectedIndex = index;
  place.set(index);
  sections.forEach((section, each) => section.classList.toggle("away", each !== index));
  (slides[index] ??= new Slide(sections[index], index)).fitScrollers();
  const isLast = index === sections.length - 1;
  enable(previous, index > 0);
  enable(next, !isLast);
  onward.parentElement.hidden = isLast;
  summary.hidden = !isLast;
  scrollTo(0, 0);
  if (takesFocus) sections[index].querySelector("h2").focus({ preventScroll: true });
}

/** @param {"pushState"|"replaceState"} how */
function putInHistory(how) {
  // A srcdoc frame has no address to change, and a browser may refuse too many changes.
  for (const address of location.protocol === "about:" ? [undefined] : [`#${current + 1}`, undefined]) {
    try {
      return history[how]({ slide: current }, "", address);
    } catch {
      continue;
    }
  }
}

/** So that Back returns to the slide on show. */
function goToSlide(index, takesFocus) {
  if (!sections[index] || index === current) return;
  showSlide(index, takesFocus);
  putInHistory("pushState");
}

/** It comes to life again from what is kept. @param {number} index */
function resetSlide(index) {
  delete slides[index];
  sections[index]?.replaceChildren(...untouched[index].cloneNode(true).childNodes);
}

/** Shows what another tab has done, and stores nothing, or the two would answer each other for ever. */
function catchUp() {
  const changed = memory.takeChangedSlides();
  if (!changed.size) return;
  const top = scrollY;
  changed.forEach(resetSlide);
  slides[current] ??= new Slide(sections[current], current);
  drawResults();
  scrollTo(0, top);
}

function startAfresh() {
  memory.forget();
  [...sections.keys()].forEach(resetSlide);
  drawResults();
  showSlide(0, true);
  putInHistory("pushState");
}

/** The first of these that is a slide's index. */
function firstSlideOf(...indexes) {
  return indexes.find((index) => Number.isInteger(index) && sections[index]);
}

contents.append(...sections.map(() => element("option", {})));
for (const [control, name] of [[contents.parentElement, words.slides], [previous, words.previousSlide], [contents, words.goToSlide], [next, words.nextSlide]])
  control.setAttribute("aria-label", name);
onward.textContent = words.nextSlide;
contents.parentElement.hidden = sections.length < 2;
contents.onchange = () => goToSlide(contents.selectedIndex, false);
previous.onclick = () => goToSlide(current - 1, true);
next.onclick = onward.onclick = () => goToSlide(current + 1, true);
addEventListener("popstate", ({ state }) => showSlide(firstSlideOf(state?.slide, location.hash.slice(1) - 1, current), true));
for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, catchUp);
addEventListener("resize", () => slides[current].fitScrollers());
addEventListener("keydown", (event) => {
  if (!isPlainKey(event)) return;
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (slides[current].takeKey(event)) event.preventDefault();
  else if (by && !event.shiftKey && !event.target.closest(".scroller, pre, .board, .task")) goToSlide(current + by, true);
});
drawResults();
showSlide(firstSlideOf(location.hash.slice(1) - 1, place.get(), 0), false);
putInHistory("replaceState");
