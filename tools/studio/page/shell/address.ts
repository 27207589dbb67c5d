// What follows the # in the address: which project is open, and the settings of its views.
import { Address as SettingsAddress } from "drawing/address.mjs";

const SOURCES = ["project", "example", "share"] as const;

/** Where a project comes from. */
export type Source = Partial<Record<(typeof SOURCES)[number], string>>;

export class Address extends SettingsAddress {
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
}
