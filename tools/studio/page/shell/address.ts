// What follows the # in the address: which project is open, and the settings of its views.

/** Browsers refuse a page that rewrites its address too often, as a playing scene would. */
const PAUSE_MILLISECONDS = 200;

const SOURCES = ["project", "example", "share"] as const;

/** Where a project comes from. */
export type Source = Partial<Record<(typeof SOURCES)[number], string>>;

export class Address {
    private readonly values: URLSearchParams;
    private pause?: number;
    private isDue = false;

    constructor(fragment = "") {
        this.values = new URLSearchParams(fragment.replace(/^#/, ""));
    }

    get(name: string): string | undefined {
        return this.values.get(name) ?? undefined;
    }

    set(values: Record<string, string | undefined>): void {
        for (const [name, value] of Object.entries(values)) {
            if (value === undefined) {
                this.values.delete(name);
            } else {
                this.values.set(name, value);
            }
        }

        if (this.pause === undefined) {
            this.write();
        } else {
            this.isDue = true;
        }
    }

    /** This is written at once, since a reload depends on it. */
    setSource(source: Source): void {
        this.set(Object.fromEntries(SOURCES.map((name) => [name, source[name]])));
        this.write();
    }

    /** These settings, for a project from elsewhere. */
    linkTo(source: Source): string {
        const settings = [...this.values].filter(([name]) => !SOURCES.some((other) => other === name));

        return new URL(`#${new URLSearchParams([...settings, ...Object.entries(source)])}`, location.href).href;
    }

    /** Another has taken its place. */
    close(): void {
        clearTimeout(this.pause);
        this.pause = 0;
    }

    private write(): void {
        history.replaceState(null, "", `#${this.values}`);
        this.isDue = false;
        clearTimeout(this.pause);
        this.pause = setTimeout(() => {
            this.pause = undefined;

            if (this.isDue) {
                this.write();
            }
        }, PAUSE_MILLISECONDS);
    }
}
