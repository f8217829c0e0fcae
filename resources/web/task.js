const noVerdict = { result: "", words: "" };

/** A slide's task. It looks up the judgements that core/task/checking.h made beforehand. */
class Task {
  /** @param {Element} box has the question and any picture @param {Slide} slide @param {Shelf} shelf */
  constructor(box, task, slide, shelf) {
    const { board } = slide;
    Object.assign(this, { task, slide, board });
    const sheet = box.querySelector(".sheet");
    box.querySelector(".options")?.classList.add("for-paper");
    this.blanks = task.blanks.map((blank, index) => {
      const made = button("", "blank", () => this.mark(index, ((this.marks[index] ?? -1) + 1) % blank.options.length));
      made.style.cssText = blank.place;
      return sheet.appendChild(made);
    });
    if (task.hit) this.hit = sheet.appendChild(element("div", { class: "hit", style: task.hit }));
    if (board) {
      box.append(board.element);
      board.isForTask = true;
      board.onChange = (tookBack) => {
        // Taking a pick back from the computer is another try.
        if (tookBack && task.isGame) recordResult(slide.index, "wrong");
        this.followBoard();
      };
    }
    const isOnTiles = board && task.isOnePick;
    this.choices = (isOnTiles ? [] : task.options).map((option, index) =>
      button(option.label, "choice", () => this.choose(index)));
    if (this.choices.length)
      box.append(element("div", { class: "row", role: "group", "aria-label": task.choice },
        element("span", { "aria-hidden": true }, task.choice), ...this.choices));
    this.feedback = element("p", { class: "feedback", role: "status" });
    this.checkButton = button(words.check, "main check", () => this.check());
    this.giveUpButton = button(words.showAnswer, "give-up", () => this.showAnswer());
    this.againButton = button(words.tryAgain, "again", () => {
      this.start();
      (this.blanks[0] ?? this.choices[0] ?? board.tiles.find((tile) => tile.getAttribute("aria-disabled") !== "true")).focus();
    });
    box.append(this.feedback, element("div", { class: "row" }, this.checkButton, this.againButton, this.giveUpButton));
    this.start();
    this.restore(shelf.get() ?? {});
    /** Set last, since setting the task up is not the student's doing. */
    this.shelf = shelf;
  }

  start() {
    const { board, task } = this;
    this.marks = task.blanks.map((blank) => (blank.isSwitch ? 0 : null));
    this.chosen = null;
    this.slide.setHidden(true);
    if (board) {
      board.isFrozen = false;
      if (task.isOnePick)
        board.onPick = (number) => this.choose(task.options.findIndex((option) => option.pick === number));
      board.restart(task.isOnePick || task.isGame ? board.starter : null);
    }
    this.say(noVerdict);
  }

  restore({ marks, chosen, result, game }) {
    const { blanks, options, isGame } = this.task;
    const optionOf = (all, index) => (Number.isInteger(index) && all[index] ? index : null);
    this.marks = blanks.map((blank, index) => optionOf(blank.options, marks?.[index]) ?? this.marks[index]);
    this.chosen = optionOf(options, chosen);
    if (result === "shown") this.showAnswer();
    else if (result && !isGame) this.check();
    else this.draw();
    this.board?.restore(game);
    if (this.board && result !== "shown") this.followBoard();
  }

  save() {
    this.shelf?.set({ marks: this.marks, chosen: this.chosen, result: this.result, game: this.board?.state() });
  }

  mark(blank, option) {
    this.marks[blank] = option;
    this.say(noVerdict);
  }

  choose(option) {
    this.chosen = option;
    if (this.blanks.length) this.say(noVerdict);
    else this.check();
  }

  /** A verdict lasts only as long as the picks that it is about. */
  followBoard() {
    const { board, task } = this;
    if (task.isGame && board.isOver()) this.say(this.judgeGame());
    else if (task.isGame && this.result !== "shown") this.say(noVerdict);
    else if (task.isOnePick && this.result === "right" && !board.turns.length) this.start();
    else this.save();
    // "Right" would seem to be about the game that is played afterwards.
    this.feedback.hidden = this.result === "right" && !task.isGame && board.turns.length > (task.isOnePick ? 1 : 0);
  }

  judge() {
    const { blanks, options, unmarked, unchosen } = this.task;
    const empty = this.marks.lastIndexOf(null);
    if (empty >= 0) return { ...unmarked, blank: empty };
    const wrong = this.marks.map((mark, index) => mark === blanks[index].right).lastIndexOf(false);
    if (wrong >= 0) return { result: "wrong", words: blanks[wrong].options[this.marks[wrong]].why, blank: wrong };
    return this.chosen === null ? unchosen : options[this.chosen].judgement;
  }

  judgeGame() {
    const { board, task } = this;
    if (board.winner() === board.human) return task.won;
    const blunder = board.blunder();
    return blunder ? { ...task.lost, words: fill(task.lost.words, blunder.pick, blunder.better), more: blunder.when } : task.lost;
  }

  check() {
    const judgement = this.judge();
    if (judgement.result === "wrong") this.board?.demonstrate(judgement.line);
    else if (judgement.result === "right") this.freeBoard(judgement.line);
    this.say(judgement);
  }

  /** Once the task is done, the student can play on. */
  freeBoard(line) {
    if (!this.board) return;
    Object.assign(this.board, { isFrozen: false, onPick: null });
    this.board.restart(this.board.starter);
    if (line.length) this.board.play(line[0]);
  }

  showAnswer() {
    const { blanks, options, answer } = this.task;
    this.marks = blanks.map((blank) => blank.right);
    this.chosen = options.length ? options.findIndex((option) => option.judgement.result === "right") : null;
    this.freeBoard([]);
    this.say({ result: "shown", words: answer });
  }

  say({ result, words: said, more, blank }) {
    const isDone = result === "right" || result === "shown";
    this.result = result;
    this.feedback.hidden = false;
    this.feedback.className = `feedback ${result}`;
    this.feedback.replaceChildren(...[said, more && words.between + more, blank !== undefined &&
      element("span", { class: "unseen" }, words.between + fill(words.ringed, this.task.blanks[blank].name))].filter(Boolean));
    if (isDone) this.slide.setHidden(false);
    // A wrong mark is mended where it stands.
    this.againButton.hidden = this.slide.isHidden && (!result || this.blanks.length > 0);
    if (isDone && [this.checkButton, this.giveUpButton].includes(document.activeElement)) this.againButton.focus();
    this.checkButton.hidden = isDone || !this.blanks.length;
    this.giveUpButton.hidden = isDone;
    this.hit?.toggleAttribute("hidden", !isDone);
    this.draw(blank);
    this.save();
    if (!this.shelf || !result) return;
    recordResult(this.slide.index, result);
    this.blanks[blank]?.scrollIntoView({ block: "nearest", inline: "center" });
    this.feedback.scrollIntoView({ block: "nearest" });
  }

  draw(ringed) {
    this.blanks.forEach((made, index) => {
      const blank = this.task.blanks[index];
      const mark = this.marks[index];
      const { label = "", player } = blank.options[mark] ?? {};
      const look = [playerClasses[player], blank.isSwitch && mark && "on", label.length > 1 && "long"];
      made.replaceChildren(element("span", { class: look.filter(Boolean).join(" ") }, label));
      made.setAttribute("aria-label", fill(words.marked, blank.name, label || words.notMarked));
      made.classList.toggle("ringed", index === ringed);
    });
    this.choices.forEach((made, index) => made.setAttribute("aria-pressed", index === this.chosen));
  }
}
