// A project as part of an address: JSON, deflated, in base64url. It goes after the #, so no server sees it.
import type { SourceFile } from "../engine/call";
import type { Draft } from "./project";
import { MOST_BYTES, admit } from "./upload";

const MOST_CHARACTERS = 60_000;
const MOST_NAME_CHARACTERS = 80;

function refuseIfLong(length: number): void {
    if (length > MOST_CHARACTERS) {
        const [has, most] = [length, MOST_CHARACTERS].map((number) => number.toLocaleString("en"));

        throw new Error(`a link may have ${most} characters, and this one needs ${has}; send the project as a zip`);
    }
}

export async function packLink({ name, files }: Draft): Promise<string> {
    const deflated = new Blob([JSON.stringify({ name, files })]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

    refuseIfLong(text.length);
    return text;
}

async function inflate(text: string): Promise<unknown> {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, output) {
            size += chunk.length;
            return size > MOST_BYTES ? output.error(new RangeError()) : output.enqueue(chunk);
        },
    });

    return new Response(
        new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).json();
}

function isSourceFile(file: Partial<SourceFile> | null): boolean {
    return typeof file?.name === "string" && typeof file.text === "string";
}

export async function unpackLink(text: string): Promise<Draft> {
    refuseIfLong(text.length);

    const draft = (await inflate(text).catch(() => null)) as Partial<Draft> | null;

    if (typeof draft?.name !== "string" || !Array.isArray(draft.files) || !draft.files.every(isSourceFile)) {
        throw new Error("it is damaged, or was cut short on its way");
    }

    return { name: draft.name.trim().slice(0, MOST_NAME_CHARACTERS) || "Shared project", files: admit(draft.files) };
}
