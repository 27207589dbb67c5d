// Reads the user's own files: a folder, loose files or a zip.
import { unzipSync } from "fflate";
import type { SourceFile } from "../engine/call";
import { isContent, nameFault } from "./names";

const MOST_FILES = 2000;
const MOST_MEBIBYTES = 16;
export const MOST_BYTES = MOST_MEBIBYTES << 20;

/** Counts files before they are read, so that too much is refused at once. */
class Allowance {
    private files = 0;
    private bytes = 0;

    admits(name: string, size: number): boolean {
        if (!isContent(name)) {
            return false;
        }

        this.files++;
        this.bytes += size;

        if (this.files > MOST_FILES || this.bytes > MOST_BYTES) {
            throw new Error(
                `the studio takes at most ${MOST_FILES} files and ${MOST_MEBIBYTES} MiB; the command takes more`,
            );
        }

        return true;
    }
}

function decode(name: string, bytes: Uint8Array): string {
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";

    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
        throw new Error(`'${name}' is not valid ${encoding.toUpperCase()}; save it as UTF-8`);
    }
}

/** Checks files that come from outside, and gives them the line ends that the editor uses. */
export function admit(files: readonly SourceFile[], others: readonly string[] = []): SourceFile[] {
    const allowance = new Allowance();
    const names = [...others];

    if (files.length === 0) {
        throw new Error("there is no .yaml or .yml file in that");
    }

    for (const { name, text } of files) {
        const fault = nameFault(name, names);

        if (fault !== undefined) {
            throw new Error(fault);
        }

        allowance.admits(name, text.length);
        names.push(name);
    }

    return files.map(({ name, text }) => ({ name, text: text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n") }));
}

async function unzip(file: File, allowance: Allowance): Promise<[string, Uint8Array][]> {
    const bytes = new Uint8Array(await file.arrayBuffer());

    try {
        return Object.entries(
            unzipSync(bytes, { filter: (entry) => allowance.admits(entry.name, entry.originalSize) }),
        );
    } catch (error) {
        throw new Error(`'${file.name}' cannot be read: ${(error as Error).message}`, { cause: error });
    }
}

export async function readChosen(chosen: readonly File[]): Promise<SourceFile[]> {
    const allowance = new Allowance();
    const entries: [string, Uint8Array][] = [];

    for (const file of chosen) {
        const name = file.webkitRelativePath || file.name;

        if (!file.webkitRelativePath && /\.zip$/i.test(name)) {
            entries.push(...(await unzip(file, allowance)));
        } else if (allowance.admits(name, file.size)) {
            entries.push([name, new Uint8Array(await file.arrayBuffer())]);
        }
    }

    return entries.map(([name, bytes]) => ({ name, text: decode(name, bytes) }));
}
