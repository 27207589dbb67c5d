// Painting terrain and moving units on the map, which edits the scene's YAML.
import { html, refill } from "drawing/dom.mjs";
import type { SceneMap } from "drawing/scene/map.mjs";
import type { Square, Unit } from "drawing/scene/tape.mjs";
import type { SceneEntry } from "../catalog";
import { button } from "../controls";
import type { Version } from "../engine/call";
import type { Studio, TextChange } from "../view";
import { sentenceOf } from "../words";
import type { Brush, Layout } from "./calls";
import { markSquares } from "./overlay";
import { SceneText } from "./scene_text";

export interface Plan {
    readonly version: Version;
    readonly scene: SceneEntry;
    readonly layout: Layout;
}

/** A quick stroke skips squares. */
function lineOfSquares(from: Square, to: Square): Square[] {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));

    return Array.from({ length: steps }, (_, step) => ({
        x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / steps),
        y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / steps),
    }));
}

export class Arranger {
    readonly panel: HTMLElement = html("div", { class: "arranger" });
    private plan!: Plan;
    private brush?: Brush;
    private stroke: Square[] = [];

    /** It is dragged, or was clicked and waits for a second click. `grip` is the square by which it was taken. */
    private held?: { readonly unit: Unit; readonly grip: Square; isDropping: boolean };

    constructor(
        private readonly studio: Studio,
        private readonly map: SceneMap,
    ) {}

    open(plan: Plan): void {
        this.plan = plan;
        this.choose(plan.layout.brushes.find((brush) => brush.id === this.brush?.id));
        this.map.viewport.use({
            drags: true,
            press: (square) => this.press(square),
            point: (square) => this.point(square),
            release: (square) => this.release(square),
            cancel: () => this.letGo(),
        });
    }

    private choose(brush?: Brush): void {
        const { at, brushes } = this.plan.layout;
        const tools = brushes.map((one) => {
            const label = [html("code", {}, one.glyph), one.name];

            return button(`paint-${one.id}`, label, () => this.choose(one), one === brush);
        });

        this.brush = brush;
        this.letGo();
        refill(
            this.panel,
            html(
                "div",
                { class: "actions" },
                button("move-units", "Move units", () => this.choose(), brush === undefined),
                tools,
            ),
            html(
                "div",
                { class: "actions" },
                html(
                    "small",
                    { class: "gap" },
                    brush ? "Click or drag to paint. " : "Drag a unit, or click it and then a square. ",
                    "This edits ",
                    html("button", { class: "link", click: () => this.studio.goTo(at) }, at.file),
                ),
                button("undo-edit", "Undo", () => this.studio.undo(at.file)),
                button("redo-edit", "Redo", () => this.studio.redo(at.file)),
            ),
        );
    }

    private press(square: Square): void {
        const unit = this.map.unitAt(square);

        if (this.brush !== undefined) {
            this.stroke = [square];
        } else if (this.held !== undefined) {
            this.held.isDropping = true;
        } else if (unit !== undefined && this.plan.scene.units.includes(unit.id)) {
            this.held = { unit, grip: square, isDropping: false };
        }

        this.point(square);
    }

    private point(square: Square): void {
        const last = this.stroke.at(-1);

        this.stroke.push(...(last ? lineOfSquares(last, square) : []));
        refill(
            this.map.overlay,
            markSquares("stroke", this.stroke),
            this.held && markSquares("actor", [this.landing(square)], this.held.unit.size),
        );
    }

    private landing({ x, y }: Square): Square {
        const { unit = { x, y }, grip = { x, y } } = this.held ?? {};

        return { x: Math.max(x - grip.x + unit.x, 0), y: Math.max(y - grip.y + unit.y, 0) };
    }

    private release(square: Square): void {
        const { held, brush, stroke } = this;
        const hasMoved = held !== undefined && (square.x !== held.grip.x || square.y !== held.grip.y);

        if (brush !== undefined && stroke.length > 0) {
            this.edit((text) =>
                text.writeMap(this.plan.layout.rows, this.painted(brush, stroke), this.plan.layout.hasSize),
            );
        } else if (hasMoved) {
            this.edit((text) => text.moveUnit(held.unit.id, this.landing(square)));
        }

        if (held === undefined || hasMoved || held.isDropping) {
            this.letGo();
        }
    }

    private letGo(): void {
        this.stroke = [];
        this.held = undefined;
        this.map.overlay.replaceChildren();
    }

    private openGround(): string[] {
        const { width, height } = this.map.viewport.size;
        const plain = this.plan.layout.brushes.find((brush) => brush.isPlain);

        if (plain === undefined) {
            throw new Error(
                'this scene has no map yet, and making one needs a terrain for open ground, such as grass: {glyph: "."}',
            );
        }

        return Array.from({ length: height }, () => plain.glyph.repeat(width));
    }

    private painted(brush: Brush, squares: readonly Square[]): string[] {
        const { rows } = this.plan.layout;
        const glyphs = (rows.length > 0 ? rows : this.openGround()).map((row) => [...row]);

        squares.forEach(({ x, y }) => (glyphs[y][x] = brush.glyph));
        return glyphs.map((row) => row.join(""));
    }

    private edit(makeChanges: (text: SceneText) => TextChange[]): void {
        const { version, layout } = this.plan;
        const text = version.files.find((file) => file.name === layout.at.file)?.text ?? "";

        try {
            if (!this.studio.edit(version, layout.at.file, makeChanges(new SceneText(text, layout.at)))) {
                throw new Error(
                    "this picture is older than the text, so nothing was changed. Mend the error first, or undo",
                );
            }
        } catch (error) {
            this.studio.notify(sentenceOf(error));
        }
    }
}
