/** @param {string} text @returns {number} */
function hashOf(text) {
  return [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.codePointAt(0)) >>> 0, 0);
}

/** Of each word of the titles and notes, and of each pair of neighbours. Chinese has no spaces to go by. */
function fingerprintsOfLesson() {
  const pieces = [...document.querySelectorAll("h1, h2, .notes, .rest")].flatMap(({ textContent }) => {
    const found = textContent.toLowerCase().match(/\p{Script=Han}{1,2}|[\p{L}\p{N}]+/gu) ?? [];
    return [...found, ...found.slice(1).map((word, index) => `${found[index]} ${word}`)];
  });
  return [...new Set(pieces.map(hashOf))];
}

/** What the student has done in this lesson. Where the browser keeps nothing, it lasts for the visit. */
class Memory {
  constructor() {
    this.fingerprints = fingerprintsOfLesson();
    const prefix = `caniwin:${lesson.structure}:`;
    const ownKey = prefix + hashOf(this.fingerprints.join());
    const former = this.load(`caniwin:${lesson.formerId}`);
    this.key = this.load(ownKey) === null ? this.keyOfAnotherEdition(prefix, former !== null) ?? ownKey : ownKey;
    /** The stored text, as this tab last saw it. */
    this.seen = this.load(this.key);
    /** Names such as "slide" and "task 3", with what each last held. */
    this.kept = Memory.parse(this.seen ?? former);
    this.formerId = this.kept.formerId ?? lesson.formerId;
    /** The names that another tab has changed, until the page has shown that. */
    this.news = new Set();
  }

  /** @param {string} key @returns {?string} */
  load(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {?string} text */
  static parse(text) {
    try {
      return { ...JSON.parse(text) };
    } catch {
      return {};
    }
  }

  /**
   * Of the lessons with these games and tasks, the one most alike in its words, if at least half of them agree.
   * @param {boolean} hasFormerWork from a page of the first release, which gives way only to an edition that took it over
   */
  keyOfAnotherEdition(prefix, hasFormerWork) {
    const own = new Set(this.fingerprints);
    const likeness = (key) => {
      const { fingerprints, formerId } = Memory.parse(this.load(key));
      if (!Array.isArray(fingerprints) || (hasFormerWork && formerId !== lesson.formerId)) return 0;
      // Of the shorter, so that adding notes loses nothing.
      return fingerprints.filter((each) => own.has(each)).length / Math.min(own.size, fingerprints.length);
    };
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(prefix) && likeness(key) >= 0.5)
        .sort((one, other) => likeness(other) - likeness(one))[0];
    } catch {
      return undefined;
    }
  }

  /** Takes in what another tab has stored. */
  catchUp() {
    const text = this.load(this.key);
    if (text === this.seen) return;
    const stored = Memory.parse(text);
    for (const name of Object.keys({ ...this.kept, ...stored }))
      if (JSON.stringify(this.kept[name]) !== JSON.stringify(stored[name])) this.news.add(name);
    [this.seen, this.kept] = [text, stored];
  }

  /** The indexes of the slides that another tab has worked on since the last call. */
  takeChangedSlides() {
    this.catchUp();
    const indexes = [...this.news].flatMap((name) => name.match(/\d+$/) ?? []).map(Number);
    this.news.clear();
    return new Set(indexes);
  }

  keep(kept) {
    this.kept = kept;
    try {
      const text = JSON.stringify({ ...kept, fingerprints: this.fingerprints, formerId: this.formerId });
      localStorage.setItem(this.key, text);
      this.seen = text;
    } catch {
      // Storage is forbidden, or full.
    }
  }

  /** One thing to keep. @param {string} name @returns {Shelf} */
  shelf(name) {
    /** @typedef {{get: function(): *, set: function(*): void}} Shelf */
    const current = () => {
      this.catchUp();
      return this.kept;
    };
    return { get: () => current()[name], set: (value) => this.keep({ ...current(), [name]: value }) };
  }

  forget() {
    this.keep({});
  }
}

const memory = new Memory();
