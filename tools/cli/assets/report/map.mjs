// A scene's map, with its units on it. One unit of length is one square.
import { report } from "./data.mjs";
import { html, spaced, svg } from "./dom.mjs";
import { boundsOf, clamp } from "./geometry.mjs";
import { everySighting, stageAt, terrainRuns } from "./tape.mjs";

// Okabe and Ito's colors, which stay apart in every common kind of color blindness. Teams also differ in shape.
const TEAM_COLORS = ["#0072b2", "#d55e00", "#009e73", "#b0568c", "#3d3d46", "#a87400"];
const TEAM_CORNERS = [0.4, 0.16, 0.04];
const OPEN_TINTS = ["#ecdfc4", "#dde6ea", "#e0ebcf", "#efdbe2", "#e2dff1"];
const SOLID_TINTS = ["#747a86", "#3f3d4a", "#8a7662", "#7d6b82"];
const GROUND_TINT = "#f8f5ee";

/** What these glyphs customarily mean on a text map: water, plants and danger. Each is [open, solid]. */
const CUSTOMARY_TINTS = new Map([
    ["~", ["#cfe4f2", "#5b8db8"]],
    ["&", ["#dcebcb", "#5f8568"]],
    ["^", ["#fbcf94", "#d98236"]],
]);

const MOST_NAMED_UNITS = 16;
const LARGEST_SHOWN_WHOLE = { width: 44, height: 30 };
const CAMERA_ASPECT = 1.5;
const CAMERA_STEP = 4;

/** By ric_end. */
const STRIKE_WORDS = ["", "hit", "blocked", "no target", "miss"];

function chooseTints(scene, runs) {
    const squares = new Map();
    const counts = { open: 0, solid: 0 };

    for (const { terrain, length } of runs) {
        squares.set(terrain, (squares.get(terrain) ?? 0) + length);
    }

    for (const [, , terrain] of scene.frames.flatMap((frame) => frame.terrain ?? [])) {
        squares.set(terrain, squares.get(terrain) ?? 0);
    }

    const commonestFirst = [...squares.keys()].sort((one, other) => squares.get(other) - squares.get(one));
    const ground = commonestFirst.find((id) => !report.terrain[id]?.solid);

    return commonestFirst.map((id) => {
        const terrain = report.terrain[id] ?? { name: "open ground", glyph: "" };

        if (id === ground) {
            return { ...terrain, number: id, glyph: "", tint: GROUND_TINT };
        }

        if (CUSTOMARY_TINTS.has(terrain.glyph)) {
            return { ...terrain, number: id, tint: CUSTOMARY_TINTS.get(terrain.glyph)[terrain.solid] };
        }

        const [tints, count] = terrain.solid ? [SOLID_TINTS, counts.solid++] : [OPEN_TINTS, counts.open++];
        return { ...terrain, number: id, tint: tints[count % tints.length] };
    });
}

function terrainPattern({ number, glyph, solid, tint }) {
    return svg(
        "pattern",
        { id: `terrain-${number}`, width: 1, height: 1, patternUnits: "userSpaceOnUse", viewBox: "0 0 40 40" },
        svg("rect", { width: 40, height: 40, fill: tint, class: solid ? "square solid" : "square" }),
        svg("text", { x: 20, y: 21, class: solid ? "glyph solid" : "glyph" }, glyph),
    );
}

/** One path for each terrain, however large the map. */
function drawTerrain(runs) {
    const paths = new Map();

    for (const { x, y, length, terrain } of runs) {
        paths.set(terrain, `${paths.get(terrain) ?? ""}M${x} ${y}h${length}v1h${-length}z`);
    }

    return [...paths].map(([terrain, d]) =>
        svg("path", { d, fill: `url(#terrain-${terrain})`, "data-terrain": terrain }),
    );
}

/** Browsers draw very small type badly, so text is set large and scaled down. */
function mapText(text, x, y, size, className) {
    return svg("text", { class: className, transform: `translate(${x} ${y}) scale(${size / 12})` }, text);
}

function drawArea({ id, x, y, width, height }, index, { areas, width: mapWidth }, textSize) {
    const isInTheWay = (other) => other.y + other.height === y + height && Math.abs(other.x - x) < 3;
    const stacked = areas.slice(0, index).filter(isInTheWay).length;
    const left = Math.min(x + 0.14, mapWidth - 0.6 * textSize * id.length);

    return svg(
        "g",
        { class: "area" },
        svg("rect", { x: x + 0.06, y: y + 0.06, width: width - 0.12, height: height - 0.12, rx: 0.14 }),
        mapText(spaced(id), left, y + height - 0.1 - textSize * (0.3 + stacked * 1.1), textSize, "label"),
    );
}

/** A view of the map that holds these units. It grows and moves in steps, so that it is still for most beats. */
function viewOf(scene, units) {
    const box = boundsOf(units.flatMap(({ x, y, size }) => [[x, y], [x + size - 1, y + size - 1]]));
    const height = CAMERA_STEP * Math.ceil(Math.max(box.height + 6, (box.width + 7) / CAMERA_ASPECT, 12) / CAMERA_STEP);
    const width = height * CAMERA_ASPECT;
    const start = (middle, size, most) =>
        size >= most ? (most - size) / 2 : clamp(2 * Math.round(middle / 2) + 0.5 - size / 2, 0, most - size);

    return {
        x: start(box.left + box.width / 2, width, scene.width),
        y: start(box.top + box.height / 2, height, scene.height),
        width,
        height,
    };
}

function centerOf({ x, y, size }) {
    return { x: x + size / 2, y: y + size / 2 };
}

function drawToken(unit, team) {
    const color = TEAM_COLORS[team % TEAM_COLORS.length];
    const corner = TEAM_CORNERS[team % TEAM_CORNERS.length];

    // A large token is scaled up, but its point stays the usual size, so that it covers no neighbor.
    const turn = `rotate(${45 * (unit.facing - 1)}) translate(0 ${0.38 / unit.size - 0.38}) scale(${1 / unit.size})`;

    return svg(
        "g",
        { class: unit.canAct ? "token" : "token helpless", style: `color: ${color}` },
        svg("rect", { x: -0.37, y: -0.37, width: 0.74, height: 0.74, rx: corner }),
        mapText(unit.glyph || [...unit.name][0], 0, 0.02, 0.46, "mark"),
        unit.facing > 0 && svg("path", { class: "facing", d: "M-.2 -.38L0 -.7L.2 -.38z", transform: turn }),
    );
}

function drawHealth({ health, mostHealth }) {
    const bar = { x: -0.36, y: 0.42, height: 0.1, rx: 0.04 };

    return [
        svg("rect", { ...bar, width: 0.72, class: "health-lost" }),
        svg("rect", { ...bar, width: (0.72 * health) / mostHealth, class: "health-left" }),
    ];
}

function strikeWord([, , end, damage]) {
    if (STRIKE_WORDS[end] !== "hit") {
        return STRIKE_WORDS[end];
    }

    return damage > 0 ? `−${damage}` : "no harm";
}

/** It stops short of both tokens. */
function lineBetween(attacker, defender) {
    const [from, to] = [centerOf(attacker), centerOf(defender)];
    const length = Math.max(Math.hypot(to.x - from.x, to.y - from.y), 1);
    const [dx, dy] = [(to.x - from.x) / length / 2, (to.y - from.y) / length / 2];

    return svg("line", {
        x1: from.x + dx * attacker.size,
        y1: from.y + dy * attacker.size,
        x2: to.x - dx * defender.size,
        y2: to.y - dy * defender.size,
    });
}

/** All of one frame's blows on one defender. */
function drawStrikes(strikes, byNumber, textSize) {
    const defender = byNumber.get(strikes[0][1]);
    const center = centerOf(defender);
    const attackers = strikes.map(([attacker]) => byNumber.get(attacker)).filter(Boolean);
    const isHurt = strikes.some(([, , , damage]) => damage > 0);

    return svg(
        "g",
        { class: isHurt ? "strike hurt" : "strike" },
        attackers.map((attacker) => lineBetween(attacker, defender)),
        svg("circle", { cx: center.x, cy: center.y, r: 0.56 * defender.size }),
        mapText(strikes.map(strikeWord).join(", "), center.x, defender.y - 0.2, textSize * 1.15, "label"),
    );
}

function byDefender(strikes) {
    const groups = new Map();

    for (const strike of strikes) {
        groups.set(strike[1], [...(groups.get(strike[1]) ?? []), strike]);
    }

    return [...groups.values()];
}

function drawStep([number, fromX, fromY, toX, toY], byNumber) {
    const half = (byNumber.get(number)?.size ?? 1) / 2;

    return svg("line", { class: "step", x1: fromX + half, y1: fromY + half, x2: toX + half, y2: toY + half });
}

export class SceneMap {
    constructor(scene) {
        const runs = terrainRuns(scene);
        const label = `The map of ${scene.name}. The list of units has the same facts.`;

        this.scene = scene;
        this.teams = [...new Set(everySighting(scene).map((unit) => unit.team))];
        this.tints = chooseTints(scene, runs);
        this.isLarge = scene.width > LARGEST_SHOWN_WHOLE.width || scene.height > LARGEST_SHOWN_WHOLE.height;
        this.isWhole = !this.isLarge;
        this.textSize = 0;

        this.ground = svg("g");
        this.pieces = new Map();
        this.cast = svg("g");
        this.labels = svg("g");
        this.camera = svg("g", { class: "camera" }, drawTerrain(runs), this.ground, this.cast, this.labels);
        this.element = svg(
            "svg",
            { class: "map", role: "img", "aria-label": label },
            svg("defs", {}, this.tints.map(terrainPattern)),
            this.camera,
        );
    }

    /** On a large map, the view follows the units, with a look at where they were and will be. */
    aimCamera(frameIndex) {
        const { scene } = this;
        const nearby = [Math.max(frameIndex - 2, 0), frameIndex, frameIndex + 2];
        const units = nearby.flatMap((index) => stageAt(scene, index).units).filter((unit) => unit.onStage);
        const whole = { x: 0, y: 0, width: scene.width, height: scene.height };
        const { x, y, width, height } = this.isWhole || units.length === 0 ? whole : viewOf(scene, units);

        this.textSize = Math.max(width / 72, height / 46, 0.2);
        this.element.setAttribute("viewBox", `0 0 ${(1000 * width) / height} 1000`);
        this.element.style.maxWidth = `min(${width * 64}px, ${(68 * width) / height}vh)`;
        this.camera.style.transform = `scale(${1000 / height}) translate(${-x}px, ${-y}px)`;
    }

    /** A unit's token by itself, for a list. */
    icon(unit) {
        const token = drawToken({ ...unit, facing: 0 }, this.teams.indexOf(unit.team));

        return svg("svg", { class: "icon", viewBox: "-.45 -.45 .9 .9", "aria-hidden": "true" }, token);
    }

    legend() {
        const entry = ({ name, glyph, solid, traits, tint }) =>
            html(
                "span",
                {},
                html("i", { class: solid ? "swatch solid" : "swatch", style: `background: ${tint}` }, glyph),
                traits ? `${name} (${traits})` : name,
            );

        return this.tints.map(entry);
    }

    /** Names are left off where they would cover a neighbor. The state of one who cannot act comes first. */
    label(unit, onStage) {
        const text = unit.canAct || unit.state === "" ? unit.name : unit.state;
        const reach = 0.3 * this.textSize * text.length + 0.5;
        const center = centerOf(unit);
        const bottom = unit.y + unit.size;
        const apart = (other) => center.x - centerOf(other).x;
        const isBelow = (other) => other.y === bottom && Math.abs(apart(other)) < reach + (other.size - 1) / 2;
        const isBefore = (other) => other.y + other.size === bottom && apart(other) > 0 && apart(other) < 2 * reach - 1;
        const baseline = bottom + 0.1 + this.textSize * 0.8;

        if (onStage.some(isBelow) || onStage.some(isBefore)) {
            return undefined;
        }

        return mapText(text, center.x, baseline, this.textSize, "label name");
    }

    /** One who fell in this beat is still drawn, faintly, under the blow. */
    ghost(unit) {
        const { x, y } = centerOf(unit);
        const place = { class: "ghost", transform: `translate(${x} ${y}) scale(${unit.size})` };

        return svg("g", place, drawToken(unit, this.teams.indexOf(unit.team)));
    }

    /** A unit keeps its piece from frame to frame, so that it slides. */
    placePiece(unit) {
        if (!this.pieces.has(unit.number)) {
            this.pieces.set(unit.number, this.cast.appendChild(svg("g", { class: "unit" })));
        }

        const piece = this.pieces.get(unit.number);
        const { x, y } = centerOf(unit);
        const health = unit.mostHealth > 0 && drawHealth(unit);

        piece.dataset.unit = unit.id;
        piece.style.transform = `translate(${x}px, ${y}px)`;
        piece.replaceChildren(
            svg("title", {}, [unit.name, unit.shape, unit.state, unit.statuses].filter(Boolean).join(", ")),
            svg("g", { transform: `scale(${unit.size})` }, health, drawToken(unit, this.teams.indexOf(unit.team))),
        );
    }

    show({ units, changed }, frame) {
        const byNumber = new Map(units.map((unit) => [unit.number, unit]));
        const onStage = units.filter((unit) => unit.onStage);
        const named = onStage.length <= MOST_NAMED_UNITS ? onStage : [];
        const blows = byDefender(frame.strikes ?? []).filter((strikes) => byNumber.has(strikes[0][1]));
        const fallen = blows.map((strikes) => byNumber.get(strikes[0][1])).filter((unit) => !unit.onStage);

        this.aimCamera(frame.indexInLeg);
        onStage.forEach((unit) => this.placePiece(unit));
        this.pieces.forEach((piece, number) => (piece.style.display = byNumber.get(number)?.onStage ? "" : "none"));

        const areas = this.scene.areas.map((area, index) => drawArea(area, index, this.scene, this.textSize));
        const steps = (frame.steps ?? []).map((step) => drawStep(step, byNumber));
        const ghosts = fallen.map((unit) => this.ghost(unit));
        const names = named.map((unit) => this.label(unit, onStage));
        const strikes = blows.map((onOne) => drawStrikes(onOne, byNumber, this.textSize));

        this.ground.replaceChildren(svg("g", {}, drawTerrain(changed), areas, steps, ghosts));
        this.labels.replaceChildren(svg("g", {}, strikes, names));
    }
}
