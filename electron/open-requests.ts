/** A path to open, or null when the user only started Formwork again. */
type Listener = (path: string | null) => void;

/** Holds the system's requests to open a file while no page is there to take them. */
export class OpenRequests {
  readonly #waiting: (string | null)[] = [];
  #listener: Listener | null = null;

  add(path: string | null): void {
    if (this.#listener) this.#listener(path);
    else this.#waiting.push(path);
  }

  deliverTo(listener: Listener): void {
    this.#listener = listener;
    for (const path of this.#waiting.splice(0)) listener(path);
  }

  hold(): void {
    this.#listener = null;
  }
}
