const SAVE_FORMAT = 1;

/**
 * One versioned save in localStorage. Every change starts from what is stored at that moment, so tabs add to
 * each other's work. Where storage is blocked or full, or holds a save that cannot be read, changes live in
 * memory and what is stored is left alone.
 */
export class Store<Save extends object> {
  /** Whether the latest change, or the next, is beyond saving. */
  failing = false;
  #readable = false;
  #text: string | null = null;
  #current: Save;

  /** `key` is missing where nothing is to be stored. `isValid` may throw for a value of the wrong shape. */
  constructor(
    private readonly key: string | undefined,
    private readonly empty: Save,
    private readonly isValid: (save: Save) => unknown,
  ) {
    this.#current = empty;
  }

  /** Throws unless the text is a whole save in this format. */
  parse(text: string): Save {
    const save = JSON.parse(text);
    if (save.format !== SAVE_FORMAT || !this.isValid(save)) throw new TypeError();
    return save;
  }

  serialise(save: Save): string {
    return JSON.stringify({ format: SAVE_FORMAT, ...save });
  }

  read(): Save {
    try {
      const text = this.key ? localStorage.getItem(this.key) : null;
      if (text !== this.#text) this.#current = text === null ? this.empty : this.parse(text);
      this.#text = text;
      this.#readable = true;
    } catch {
      this.#readable = false;
      this.failing = true;
    }
    return this.#current;
  }

  change(edit: (save: Save) => Partial<Save>): void {
    const before = this.read();
    this.#current = { ...before, ...edit(before) };
    if (this.#readable) this.#write();
  }

  /** The player's own wish is the one thing that replaces an unreadable save. */
  erase(): void {
    this.#current = this.empty;
    this.#write();
  }

  #write(): void {
    if (!this.key) return;
    try {
      const text = this.serialise(this.#current);
      localStorage.setItem(this.key, text);
      this.#text = text;
      this.failing = false;
    } catch {
      this.failing = true;
    }
  }
}
