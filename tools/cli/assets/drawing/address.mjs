// What follows the # in the page's address, as named settings.

/** Browsers refuse a page that rewrites its address too often, as dragging a scrubber would. */
const ADDRESS_PAUSE_MILLISECONDS = 100;

export class Address {
    constructor(fragment = "") {
        this.values = new URLSearchParams(fragment.replace(/^#/, ""));
        this.isPausing = false;
        this.isClosed = false;
        this.written = "";
    }

    /** @param {string} name */
    get(name) {
        return this.values.get(name) ?? undefined;
    }

    /** @param {Record<string, string | undefined>} values */
    set(values) {
        for (const [name, value] of Object.entries(values)) {
            if (value === undefined) {
                this.values.delete(name);
            } else {
                this.values.set(name, value);
            }
        }

        if (!this.isPausing) {
            this.isPausing = true;
            queueMicrotask(() => this.catchUp());
        }
    }

    /** Another has taken its place. */
    close() {
        this.isClosed = true;
    }

    write() {
        this.written = `#${this.values}`;
        history.replaceState(null, "", this.written);
    }

    catchUp() {
        this.isPausing = !this.isClosed && this.written !== `#${this.values}`;

        if (this.isPausing) {
            this.write();
            setTimeout(() => this.catchUp(), ADDRESS_PAUSE_MILLISECONDS);
        }
    }
}
