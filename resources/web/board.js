/** Tiles to play on against the perfect computer. */
class Board {
  /**
   * @param {Game} game
   * @param {{showsValues: boolean, showsAnswers: function(): boolean}} slide
   * @param {{computerStarts?: boolean, labels?: {number: number, text: string}[]}} options
   */
  constructor(game, slide, { computerStarts = false, labels = [] } = {}) {
    Object.assign(this, { game, slide, labels });
    /** A task takes the next pick by setting `onPick`. `onChange` hears of all that the student does, and whether it took picks back. */
    this.onPick = this.onChange = null;
    this.isFrozen = this.isForTask = false;
    this.starter = game.start.length % 2;
    this.typing = new NumberTyping(() => (this.isFrozen ? [] : this.legalPicks(this.picks)), (number) => this.choose(number));
    this.standing = element("p", { class: "standing" });
    this.bar = element("div", { class: "bar", "aria-hidden": true });
    this.tiles = game.numbers.map((number) => button("", "", () => this.choose(number)));
    this.news = element("p", { class: "news", role: "status" });
    const control = (label, name, act) => button(label, name, () => {
      const hadPicked = this.turns.length > 0;
      act();
      this.onChange?.(hadPicked);
    });
    this.undoButton = control(words.undo, "undo", () => this.undo());
    this.swapButton = control("", "swap", () => this.restart(1 - this.human));
    const columns = (most) => Math.ceil(game.numbers.length / Math.ceil(game.numbers.length / most));
    this.element = element("div", { class: "board", role: "group", "aria-label": words.board },
      this.standing, this.bar,
      element("div", { class: "tiles", style: `--columns:${columns(12)};--few-columns:${columns(6)}` }, ...this.tiles),
      ...labels.map(({ number, text }) => element("p", { class: "label plain", dir: "auto" }, fill(words.label, number, text))),
      this.news, element("div", { class: "row" }, this.undoButton, control(words.restart, "restart", () => this.restart()), this.swapButton));
    this.restart(computerStarts ? 1 - this.starter : this.starter);
  }

  /** @param {?number} human the student's side, or null if they pick for both */
  restart(human = this.human) {
    this.human = human;
    this.picks = [...this.game.start];
    /** How many picks there were before each of the student's. */
    this.turns = [];
    this.reply("", this.picks.length);
  }

  /** All that it takes to play the game again. */
  state() {
    return { human: this.human, own: this.turns.map((turn) => this.picks[turn]) };
  }

  /** As far as the stored picks are legal. */
  restore(state) {
    if (!Array.isArray(state?.own) || this.isFrozen || this.onPick) return;
    this.restart(!this.isForTask && [0, 1].includes(state.human) ? state.human : this.human);
    for (const number of state.own) if (this.legalPicks(this.picks).includes(number)) this.play(number);
    this.draw();
  }

  choose(number) {
    if (this.onPick) return this.onPick(number);
    this.play(number);
    this.onChange?.();
  }

  /** @param {number} number */
  play(number) {
    this.turns.push(this.picks.length);
    this.picks.push(number);
    this.reply(fill(words.youPicked, number), this.picks.length - 1);
  }

  /** Lets the computer pick, if it is its turn, and shows the picks from `firstNew` on as new. */
  reply(news, firstNew) {
    const pick = this.picks.length % 2 === this.human || this.human === null ? undefined : this.game.lookUp(this.picks).pick;
    if (pick) this.picks.push(pick);
    this.draw(firstNew);
    const said = paragraph(news, pick && fill(words.computerPicked, pick));
    this.news.replaceChildren(said, element("span", { class: "unseen" }, said && ` ${this.standing.textContent}`));
  }

  undo() {
    this.picks.length = this.turns.pop();
    this.reply(words.takenBack, this.picks.length);
  }

  /** Plays a line from the start for the student to watch. @param {number[]} line */
  demonstrate(line) {
    this.picks = [...this.game.start, ...line];
    this.turns = [];
    this.isFrozen = true;
    this.draw(this.game.start.length);
    this.news.textContent = "";
  }

  /** Whether picking the number after `picks` wins for the student. */
  isWinning(picks, number) {
    return !this.game.lookUp([...picks, number]).wins;
  }

  legalPicks(picks) {
    const position = this.game.replay(picks);
    return this.game.numbers.filter((_, index) => this.game.isLegal(position, index));
  }

  isOver() {
    return !this.legalPicks(this.picks).length;
  }

  /** Who has won, or can force a win. The student's side is read from the computer's last turn. */
  winner() {
    const mover = this.picks.length % 2;
    if (this.isOver() || this.picks.length === this.game.start.length)
      return this.game.lookUp(this.picks).wins ? mover : 1 - mover;
    return this.game.lookUp(this.picks.slice(0, -1)).wins ? 1 - mover : mover;
  }

  /** The student's pick that gave the win away, the smallest that would have kept it, and when, in words. */
  blunder() {
    for (const turn of this.turns) {
      const before = this.picks.slice(0, turn);
      const better = this.legalPicks(before).find((number) => this.isWinning(before, number));
      if (better && !this.isWinning(before, this.picks[turn]))
        return { pick: this.picks[turn], better, when: fill(words.onTurn, Math.floor(turn / 2) + 1) };
    }
    return null;
  }

  /** Who won, and why. */
  ending(sum) {
    const { total } = this.game;
    if (this.isFrozen || this.human === null) return paragraph(words.hasWon[this.winner()], sum < total && words.noPickFits);
    const [reached, passed] = (this.picks.length - 1) % 2 === this.human
      ? [words.youReached, words.youPassed] : [words.computerReached, words.computerPassed];
    // A task names it in its verdict, and hidden answers must not tell that the game could be won.
    const blunder = !this.isForTask && this.slide.showsAnswers() && this.blunder();
    return paragraph(
      this.winner() === this.human ? words.youWon : words.computerWon,
      sum < total ? words.noPickFits : fill(sum === total ? reached : passed, total),
      blunder && paragraph(fill(words.gaveAway, blunder.pick, blunder.better), blunder.when));
  }

  draw(firstNew = this.picks.length) {
    const { game, picks } = this;
    const position = game.replay(picks);
    const isOver = game.isOver(position);
    const showsAnswers = !isOver && !this.isFrozen && this.human !== null && this.slide.showsAnswers();
    this.standing.textContent = paragraph(
      !this.isFrozen && (words.youAre[this.human] ?? words.youAreBoth),
      fill(words.sum, position.sum, game.total),
      isOver ? this.ending(position.sum) : (this.isFrozen || this.human === null) && words.picksNext[picks.length % 2],
      showsAnswers && words.canForce[this.winner()]);

    const mark = (part, turn) => {
      part.className = turn < 0 ? "" : playerClasses[turn % 2] + (turn >= firstNew ? " landing" : "");
      part.style.setProperty("--turn", turn - firstNew);
      return part;
    };
    this.bar.replaceChildren(...picks.map((number, turn) =>
      mark(element("span", { style: `width:${100 * number / Math.max(game.total, position.sum)}%` }, number), turn)));
    game.numbers.forEach((number, index) => {
      const isLegal = game.isLegal(position, index);
      const turn = game.copies === 1 ? picks.indexOf(number) : -1;
      const notes = [
        turn >= 0 && words.marks[turn % 2],
        isLegal && showsAnswers && this.slide.showsValues && (this.isWinning(picks, number) ? words.wins : words.loses),
        game.copies > 1 && fill(words.left, game.copies - position.taken[index])].filter(Boolean);
      const tile = mark(this.tiles[index], turn);
      tile.replaceChildren(`${number}`, ...notes.flatMap((note) => [" ", element("small", {}, note)]));
      if (turn >= 0) tile.append(element("span", { class: "unseen" }, ` (${fill(words.takenBy[turn % 2], number)})`));
      tile.classList.toggle("labelled", this.labels.some((label) => label.number === number));
      enable(tile, isLegal && !this.isFrozen);
    });
    enable(this.undoButton, this.turns.length > 0);
    this.undoButton.parentElement.hidden = this.isFrozen || this.onPick !== null;
    this.swapButton.hidden = this.isForTask;
    this.swapButton.textContent = this.human === this.starter ? words.swap : words.swapBack;
  }
}
