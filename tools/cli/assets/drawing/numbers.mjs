// Numbers, spelled as the command spells them.

/** @type {Intl.NumberFormat[]} */
const DECIMALS = [0, 1, 2].map(
    (digits) =>
        new Intl.NumberFormat("en", {
            minimumFractionDigits: digits,
            maximumFractionDigits: digits,
            roundingMode: "halfEven",
            useGrouping: false,
        }),
);

/** More than any chance has, so that only a true tie is rounded as one. */
const EXACT_DIGITS = 40;
const LEAST_SPELLED = 0.00005;

/**
 * As printf rounds it.
 * @param {number} number
 * @param {0 | 1 | 2} digits
 */
export function fixed(number, digits) {
    return DECIMALS[digits].format(/** @type {`${number}`} */ (number.toFixed(EXACT_DIGITS)));
}

/** @param {number} chance from 0 to 1 */
export function spellChance(chance) {
    return chance > 0 && chance < LEAST_SPELLED ? "<0.01%" : `${fixed(chance * 100, 2)}%`;
}

/**
 * With its sign, or nothing if it rounds to zero.
 * @param {number} change
 */
export function spellChange(change) {
    const size = fixed(Math.abs(change), 2);

    return Number(size) === 0 ? "" : `${change > 0 ? "+" : "−"}${size}`;
}
