// What is drawn of one setting. tools/analysis/report/body.h writes the body, and lists are by part.
import { spaced } from "../dom.mjs";

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {string} name
 * @property {string} tag
 * @property {number} parent counting from 1
 * @property {string} side
 * @property {string} limb
 * @property {string} facing
 * @property {number} vital
 * @property {number} organ
 *
 * @typedef {{id: string, name: string, weights: number[], heights: number[]}} Stance
 * @typedef {{id: string, name: string, parts: Part[], stances: Stance[]}} Body
 *
 * @typedef {object} Odds
 * @property {Body} body
 * @property {Stance} stance
 * @property {boolean} isFromBehind
 * @property {boolean} hasTarget
 * @property {Record<string, number | undefined>} totals high, mid, low, blocked, and with armor the gap
 * @property {number[]} chances
 * @property {string[][]} armor the pieces that are in the way
 * @property {boolean[]} [missing]
 */

/**
 * Copies share their `name`, so a part that has one also needs its id.
 * @param {Part} part
 */
export function partName(part) {
    if (part.name === "") {
        return spaced(part.id);
    }

    return part.id === part.tag ? part.name : `${part.name} (${spaced(part.id)})`;
}
