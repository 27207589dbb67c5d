// Changes one scene where it is written, touching as little of the text as will do. What the scene only inherits is
// overridden in it, so that no other scene changes.
import { yamlLanguage } from "@codemirror/lang-yaml";
import type { Square } from "drawing/scene/tape.mjs";
import type { Place } from "../engine/call";
import { TextMap } from "../places";
import type { TextChange } from "../view";

type Node = ReturnType<typeof yamlLanguage.parser.parse>["topNode"];

const NOT_VALUES = ["Key", ":", "Comment", "Anchor", "Tag"];
const THROUGH_AN_ALIAS = "that part of the scene comes through a YAML alias, so it has to be changed in the text";

/** What follows a pair's key, less any anchor or tag. */
function valueOf(pair: Node): Node | null {
    let child = pair.firstChild;

    while (child !== null && NOT_VALUES.includes(child.name)) {
        child = child.nextSibling;
    }

    return child?.name === "Anchored" || child?.name === "Tagged" ? valueOf(child) : child;
}

/** `a: {b: value}` */
function spellEntry([name, ...rest]: readonly string[], value: string): string {
    return `${name}: ${rest.length > 0 ? `{${spellEntry(rest, value)}}` : value}`;
}

export class SceneText {
    private readonly scene: Node;

    /** `at` is where the scene's id is written. */
    constructor(
        private readonly text: string,
        at: Place,
    ) {
        let node: Node | null = yamlLanguage.parser
            .parse(text)
            .resolveInner(new TextMap(text).offsetOf(at.line, at.column), 1);

        while (node !== null && node.name !== "Pair") {
            node = node.parent;
        }

        if (node === null) {
            throw new Error("the scene could not be found in its file");
        }

        this.scene = node;
    }

    moveUnit(id: string, { x, y }: Square): TextChange[] {
        const path = ["units", id, "at"];
        const pair = this.find(this.scene, path);
        const numbers =
            (pair &&
                valueOf(pair)
                    ?.getChildren("Item")
                    .flatMap((item) => item.getChildren("Literal"))) ??
            [];

        if (numbers.length === 2) {
            return numbers.map(({ from, to }, axis) => ({ from, to, insert: String([x, y][axis]) }));
        }

        return [this.set(this.scene, path, `[${x}, ${y}]`)];
    }

    /** `old` is the rows as the compiler read them, or none for open ground. */
    writeMap(old: readonly string[], rows: readonly string[], hasSize: boolean): TextChange[] {
        const own = this.find(this.scene, ["map"]);
        const size = this.find(this.scene, ["size"]);
        const mapping = valueOf(this.scene);
        const quoted = JSON.stringify(rows.join("\n"));

        // A space at the start of a row would be read as indentation.
        const fitsBlock = mapping?.name === "BlockMapping" && !rows[0].startsWith(" ");

        if (own !== undefined) {
            return (fitsBlock && this.changeRows(own, old, rows)) || [this.set(this.scene, ["map"], quoted)];
        }

        const indent = `\n${mapping ? this.indentOf(mapping) : ""}  `;
        const block = rows.map((row) => indent + row).join("");

        if (size !== undefined && hasSize) {
            const to = this.endOf(size);
            const rest = { from: this.endOfLine(to), to: this.endOfLine(to), insert: fitsBlock ? block : "" };

            return [{ from: size.from, to, insert: `map: ${fitsBlock ? "|" : quoted}` }, rest];
        }

        return [
            ...(hasSize ? [this.set(this.scene, ["size"], "null")] : []),
            this.set(this.scene, ["map"], fitsBlock ? `|${block}` : quoted),
        ];
    }

    private changeRows(pair: Node, old: readonly string[], rows: readonly string[]): TextChange[] | undefined {
        const content = valueOf(pair)?.getChild("BlockLiteralContent");
        const changes: TextChange[] = [];
        let next = content?.from ?? this.text.length;

        for (const [y, row] of old.entries()) {
            const from = this.text.indexOf(row, next);

            if (from < 0 || from + row.length > (content?.to ?? 0) || row.startsWith(" ")) {
                return undefined;
            }

            next = from + row.length;

            if (rows[y] !== row) {
                changes.push({ from, to: next, insert: rows[y] });
            }
        }

        return changes;
    }

    private find(pair: Node, [name, ...rest]: readonly string[]): Node | undefined {
        const keyOf = (one: Node): string =>
            this.text.slice(one.from, one.getChild("Key")?.to).replace(/^["']|["']$/g, "");
        const found = valueOf(pair)
            ?.getChildren("Pair")
            .find((one) => keyOf(one) === name);

        return found !== undefined && rest.length > 0 ? this.find(found, rest) : found;
    }

    private set(pair: Node, path: readonly string[], value: string): TextChange {
        const written = valueOf(pair);
        const inner = path.length > 0 ? this.find(pair, path.slice(0, 1)) : undefined;

        if (inner !== undefined) {
            return this.set(inner, path.slice(1), value);
        }

        // `<<` merges only the outermost keys, so a deeper one would hide all its siblings.
        if (path.length > 1 && (written?.name === "Alias" || this.find(pair, ["<<"]) !== undefined)) {
            throw new Error(THROUGH_AN_ALIAS);
        }

        if (path.length > 0 && written?.name.endsWith("Mapping")) {
            return this.append(written, spellEntry(path, value));
        }

        const merged = written?.name === "Alias" ? `<<: ${this.text.slice(written.from, written.to)}, ` : "";
        const insert = path.length > 0 ? `{${merged}${spellEntry(path, value)}}` : value;

        return written
            ? { from: written.from, to: this.endOf(written), insert }
            : { from: pair.to, to: pair.to, insert: ` ${insert}` };
    }

    private append(mapping: Node, entry: string): TextChange {
        const last = mapping.getChildren("Pair").at(-1);

        if (last === undefined) {
            return { from: mapping.from + 1, to: mapping.from + 1, insert: entry };
        }

        const isFlow = mapping.name === "FlowMapping";
        const at = isFlow ? this.endOf(last) : this.endOfLine(this.endOf(last));

        return { from: at, to: at, insert: isFlow ? `, ${entry}` : `\n${this.indentOf(mapping)}${entry}` };
    }

    /** Without the blank lines and comments that the parser counts as part of a block. */
    private endOf(node: Node): number {
        let last = node.lastChild;

        while (last !== null && (last.name === "Comment" || last.from === last.to)) {
            last = last.prevSibling;
        }

        return last ? this.endOf(last) : node.from + this.text.slice(node.from, node.to).trimEnd().length;
    }

    private endOfLine(offset: number): number {
        const end = this.text.indexOf("\n", offset);

        return end < 0 ? this.text.length : end;
    }

    private indentOf(mapping: Node): string {
        const from = mapping.getChild("Pair")?.from ?? mapping.from;

        return " ".repeat(from - this.text.lastIndexOf("\n", from - 1) - 1);
    }
}
