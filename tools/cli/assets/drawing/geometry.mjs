// Outlines, as lists of [x, y]. A curve is a list of [x, y, radius], which is passed through smoothly as t goes from 0
// to 1. y grows downward, and angles are in degrees, clockwise from the x axis.

const ARC_STEPS = 12;
const TUBE_STEPS = 32;

/** @param {string} text "x y radius, x y radius" */
export function curveOf(text) {
    return text.split(",").map((point) => point.trim().split(" ").map(Number));
}

export function clamp(number, least, most) {
    return Math.min(Math.max(number, least), most);
}

export function sum(numbers) {
    return numbers.reduce((total, number) => total + number, 0);
}

function stepsTo(count) {
    return Array.from({ length: count + 1 }, (_, step) => step / count);
}

/** From -0.5 to 0.5 across `count` things; 0 for one alone. */
export function fanned(index, count) {
    return count > 1 ? index / (count - 1) - 0.5 : 0;
}

export function rotated([x, y, ...rest], degrees) {
    const cos = Math.cos((degrees * Math.PI) / 180);
    const sin = Math.sin((degrees * Math.PI) / 180);

    return [x * cos - y * sin, x * sin + y * cos, ...rest];
}

export function toward(from, degrees, distance) {
    const [dx, dy] = rotated([distance, 0], degrees);

    return [from[0] + dx, from[1] + dy];
}

/** Turns points about the origin, mirrors them if `flip` is -1, and moves them to `at`. */
export function placed(points, at, degrees = 0, flip = 1) {
    return points
        .map((point) => rotated(point, degrees))
        .map(([x, y, ...rest]) => [at[0] + flip * x, at[1] + y, ...rest]);
}

/** A Catmull-Rom spline. */
export function pointOn(curve, t) {
    const position = clamp(t, 0, 1) * (curve.length - 1);
    const index = Math.min(Math.floor(position), curve.length - 2);
    const u = position - index;

    return curve[index].map((from, axis) => {
        const to = curve[index + 1][axis];
        const before = curve[index - 1]?.[axis] ?? 2 * from - to;
        const after = curve[index + 2]?.[axis] ?? 2 * to - from;
        const cubic = 3 * (from - to) + after - before;

        return from + 0.5 * u * (to - before + u * (2 * before - 5 * from + 4 * to - after + u * cubic));
    });
}

export function headingOn(curve, t) {
    const [x0, y0] = pointOn(curve, t - 0.01);
    const [x1, y1] = pointOn(curve, t + 0.01);

    return (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
}

/** From -90 to 90 degrees about a heading. A depth of 1 is a half circle. */
function cap([x, y, radius], heading, depth) {
    const arc = stepsTo(ARC_STEPS).map((step) => rotated([radius, 0], step * 180 - 90));

    return placed(
        arc.map(([along, across]) => [along * depth, across]),
        [x, y],
        heading,
    );
}

/** The stretch of a curve between two values of t, with a cap of the given depth at each end. */
export function tube(curve, from = 0, to = 1, [startDepth, endDepth] = [1, 1]) {
    const stops = stepsTo(TUBE_STEPS).map((step) => from + step * (to - from));
    const edge = (turn) =>
        stops.map((t) => toward(pointOn(curve, t), headingOn(curve, t) + turn, pointOn(curve, t)[2]));

    return [
        ...edge(-90),
        ...cap(pointOn(curve, to), headingOn(curve, to), endDepth),
        ...edge(90).reverse(),
        ...cap(pointOn(curve, from), headingOn(curve, from) + 180, startDepth),
    ];
}

/** A straight curve, whose radius goes through the given ones. */
export function ray(from, heading, length, radii) {
    return radii.map((radius, index) => [...toward(from, heading, (length * index) / (radii.length - 1)), radius]);
}

/** `taper` narrows its lower half, as toward a chin. */
export function oval([x, y], width, height = width, taper = 0) {
    return stepsTo(3 * ARC_STEPS).map((step) => {
        const [across, down] = rotated([1, 0], step * 360);

        return [x + across * width * (1 - taper * Math.max(down, 0) ** 2), y + down * height];
    });
}

/** A smooth outline through these corners, which begins and ends at the first. */
export function smoothLoop(corners) {
    return stepsTo(8 * corners.length).map((t) => pointOn([...corners, corners[0]], t));
}

/** Divides 0 to 1 in proportion to the sizes, into a [from, to] for each. */
export function stretches(sizes) {
    const total = sum(sizes);
    let reached = 0;

    return sizes.map((size) => [reached / total, (reached += size) / total]);
}

export function boundsOf(points) {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

    for (const [x, y] of points) {
        box.left = Math.min(box.left, x);
        box.top = Math.min(box.top, y);
        box.right = Math.max(box.right, x);
        box.bottom = Math.max(box.bottom, y);
    }

    return { ...box, width: box.right - box.left, height: box.bottom - box.top };
}
