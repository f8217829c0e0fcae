/** Brings a slide to life. Its pictures are all there, one for each step and state of the answers. */
class Slide {
  /** @param {Element} section @param {number} index */
  constructor(section, index) {
    const { isHidden, showsValues, opensCells, game, computerStarts, labels, steps, task } = lesson.slides[index];
    Object.assign(this, { section, index, isHidden, showsValues, opensCells, steps, maps: [] });
    const shelf = (name) => memory.shelf(`${name} ${index}`);
    this.stepShelf = shelf("step");
    this.step = Math.max(0, [...steps.keys()].indexOf(this.stepShelf.get()));
    const setLabels = labels.map(({ number }, each) => ({ number, text: lesson.labelTexts[index][each] }));
    if (game !== undefined) this.board = new Board(new Game(lesson.games[game]), this, { computerStarts, labels: setLabels });
    if (steps.length) this.addSteps();
    if (task) {
      this.task = new Task(section.querySelector(".task"), task, this, shelf("task"));
    } else {
      if (isHidden) this.addReveal(shelf("revealed"));
      if (this.board) this.addBoard(shelf("board"));
    }
    section.querySelector(".board-place")?.classList.add("for-paper");
    this.draw();
    this.maps = [...section.querySelectorAll("figure.map")].map((figure) => new MapPointer(figure, this, shelf("map")));
    for (const map of this.maps) map.restore();
  }

  showsAnswers() {
    return !this.isHidden;
  }

  setHidden(isHidden) {
    if (this.isHidden === isHidden) return;
    this.isHidden = isHidden;
    this.draw();
    this.board?.draw();
    for (const map of this.maps) {
      map.describe(map.chosen);
      map.board?.draw();
    }
  }

  addBoard(shelf) {
    this.section.querySelector(".board-place").before(this.board.element);
    this.board.restore(shelf.get());
    this.board.onChange = () => shelf.set(this.board.state());
  }

  addReveal(shelf) {
    const follow = () => {
      this.setHidden(!shelf.get());
      toggle.textContent = this.isHidden ? words.reveal : words.hide;
    };
    const toggle = button("", "reveal", () => {
      shelf.set(this.isHidden);
      follow();
    });
    this.section.querySelector("figure")?.before(element("div", { class: "row" }, toggle));
    follow();
  }

  addSteps() {
    const move = (by) => () => {
      this.stepShelf.set((this.step += by));
      this.draw();
    };
    this.back = button(words.previousStep, "step-back", move(-1));
    this.forth = button(words.nextStep, "main step-forth", move(1));
    // The picture has the same words.
    this.sentence = element("p", { class: "sentence unseen", role: "status" });
    this.stepNumber = element("p", { class: "step-number muted", "aria-hidden": true });
    const row = element("div", { class: "row" }, this.back, this.forth, this.stepNumber);
    this.back.hidden = this.forth.hidden = this.steps.length < 2;
    this.section.querySelector("figure.trace").before(row, this.sentence);
  }

  /** Whether a board or the task took the key. @param {KeyboardEvent} event */
  takeKey(event) {
    if (this.task?.blanks.length) return takeMarkingKey(this.task, event);
    const opened = this.maps[0]?.board;
    return (event.target.closest(".opened") ? opened : this.board ?? opened)?.typing.take(event.key);
  }

  /** Code shrinks to fit, as far as it can be read. What still scrolls opens on the node that matters, and can be reached by the keyboard. */
  fitScrollers() {
    for (const code of this.section.querySelectorAll(".notes pre")) {
      for (let percent = 100; percent >= 75; percent -= 5) {
        code.style.setProperty("--fit", percent / 100);
        if (code.scrollWidth <= code.clientWidth) break;
      }
    }
    for (const scroller of this.section.querySelectorAll(".scroller")) {
      const scrolls = scroller.scrollWidth > scroller.clientWidth;
      const root = scroller.firstElementChild?.dataset.root;
      if (scrolls && root && !scroller.scrollLeft) scroller.scrollLeft = root * scroller.scrollWidth - scroller.clientWidth / 2;
      if (scrolls) scroller.tabIndex = 0;
      else scroller.removeAttribute("tabindex");
    }
  }

  draw() {
    const answers = this.isHidden ? "hidden" : "shown";
    for (const picture of this.section.querySelectorAll("figure .picture"))
      picture.hidden = picture.dataset.answers !== answers || Number(picture.dataset.step ?? this.step) !== this.step;
    this.fitScrollers();
    if (!this.steps.length) return;
    this.sentence.textContent = this.steps[this.step][answers];
    this.stepNumber.textContent = this.section.querySelector(`[data-step="${this.step}"]`).dataset.number;
    enable(this.back, this.step > 0);
    enable(this.forth, this.step < this.steps.length - 1);
  }
}
