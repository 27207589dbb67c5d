// What can be asked of the module. Each call here has a STUDIO_CALL of the same name in ../../module.

export interface SourceFile {
    readonly name: string;
    readonly text: string;
}

/** A project's files at one moment. It never changes, so holding on to one pins it. */
export interface Version {
    readonly id: number;
    readonly files: readonly SourceFile[];
}

/** Lines and columns count from 1, in characters, as the compiler counts them. Line 0 is the whole file. */
export interface Place {
    readonly file: string;
    readonly line: number;
    readonly column: number;
    readonly width?: number;
}

type Scalar = string | number | bigint | boolean;

/** A request is flat. C reads each member as text, and does not see one that is undefined. */
export type Flat<Request> = { readonly [Name in keyof Request]: Scalar | readonly Scalar[] | undefined };

export type Field = readonly [name: string, text: string];
export type Bytes = Uint8Array<ArrayBuffer>;

export interface Call<Request, Answer> {
    readonly name: string;
    readonly fields: (request: Request) => Field[];
    readonly read: (bytes: Bytes) => Answer;
}

export type NoRequest = Record<string, never>;

function fields<Request extends Flat<Request>>(request: Request): Field[] {
    return Object.entries<Scalar | readonly Scalar[] | undefined>(request).flatMap(([name, value]) =>
        [value ?? []].flat().map((item): Field => [name, String(item)]),
    );
}

export function readJson<Answer>(bytes: Bytes): Answer {
    return JSON.parse(new TextDecoder().decode(bytes)) as Answer;
}

export function jsonCall<Request extends Flat<Request>, Answer>(name: string): Call<Request, Answer> {
    return { name, fields, read: readJson };
}

export function bytesCall<Request extends Flat<Request>>(name: string): Call<Request, Bytes> {
    return { name, fields, read: (bytes) => bytes };
}
