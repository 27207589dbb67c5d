// Measures a built studio in Chromium: node tools/bench/studio.mjs DIR
//
// It types in a weight of the shipped content, and times each key from its event to the end of the frame that paints
// the new odds. The baseline is the same key up to the frame that paints its own letter.
// It exits with 1 if a target is missed.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openSite, settle } from "../studio/site/browser.mjs";

const KEYS = 60;
const MOST_MILLISECONDS = 100;
const MOST_BYTES = 1_000_000;

/**
 * Runs in the page. It leaves a promise of the time that the next key takes to change an element.
 * @param {string} selector
 */
function watchForChange(selector) {
    const read = () => document.querySelector(selector)?.textContent;
    const before = read();
    const timing = new Promise((resolve) => {
        addEventListener(
            "keydown",
            ({ timeStamp }) => {
                const finish = () => resolve(performance.now() - timeStamp);
                const poll = () => (read() === before ? requestAnimationFrame(poll) : setTimeout(finish));

                requestAnimationFrame(poll);
            },
            { once: true, capture: true },
        );
    });

    Object.assign(window, { timing });
}

/**
 * Each key replaces the digit before the cursor. Returns the times, shortest first.
 * @param {Parameters<typeof settle>[0]} page
 * @param {string} selector
 */
async function timeKeys(page, selector) {
    /** @type {number[]} */
    const times = [];

    for (let count = 0; count < KEYS; count++) {
        await page.keyboard.press("Shift+ArrowLeft");
        await page.evaluate(watchForChange, selector);
        await page.keyboard.press(String(1 + (count % 9)));
        times.push(await page.evaluate("timing"));
        await settle(page);
    }

    return times.sort((one, other) => one - other);
}

/** @param {string} folder */
async function measureTyping(folder) {
    const site = await openSite(folder);

    try {
        const page = await site.browser.newPage({ viewport: { width: 1400, height: 900 } });

        await page.goto(`${site.address}#example=shipped`);
        await settle(page);
        await page.locator(".cm-content").click();
        await page.keyboard.press("Control+f");
        await page.keyboard.type("weight: 0.30");

        for (const key of ["Enter", "Escape", "ArrowRight"]) {
            await page.keyboard.press(key);
        }

        return { odds: await timeKeys(page, "#chances"), letter: await timeKeys(page, ".cm-activeLine") };
    } finally {
        await site.close();
    }
}

const [folder] = process.argv.slice(2);

if (folder === undefined) {
    console.error("Usage: node tools/bench/studio.mjs DIR");
    process.exit(2);
}

const sizes = readdirSync(folder).map((name) => gzipSync(readFileSync(join(folder, name))).length);
const bytes = sizes.reduce((sum, size) => sum + size);
const { odds, letter } = await measureTyping(folder);
const [median, high, echo] = [odds[KEYS / 2], odds[KEYS * 0.95], letter[KEYS / 2]];

console.log(`Download, with gzip: ${bytes} bytes (target ${MOST_BYTES})`);
console.log(
    `From a key to new odds: ${median.toFixed(0)} ms, and 95% within ${high.toFixed(0)} (target ${MOST_MILLISECONDS})`,
);
console.log(`That is ${(median / echo).toFixed(1)} times the ${echo.toFixed(0)} ms to the letter itself`);
process.exitCode = bytes < MOST_BYTES && high < MOST_MILLISECONDS ? 0 : 1;
