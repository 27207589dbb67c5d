// What the tests share: a fresh browser profile for each, and the command to compare with.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { openSite, settle } from "../../tools/studio/site/browser.mjs";

export { settle };

const site = await openSite(process.env.RICASSO_STUDIO);

after(() => site.close());

export const TOURNEY = ["tests/play/yard.yaml", "tests/studio/tourney.yaml"];

/** What the command prints, whether or not the content passes. */
export function ricasso(...words) {
    const options = { encoding: /** @type {const} */ ("utf8"), maxBuffer: 1 << 28 };
    const { status, stdout, stderr } = spawnSync(process.env.RICASSO ?? "build/ricasso", words, options);

    assert.ok(status === 0 || status === 1, stderr);
    return stdout;
}

/** Runs a command that the page offers to copy. The test's own files lie elsewhere than the page thinks. */
export async function runShown(page, selector, ...more) {
    const [, ...words] = (await page.locator(`${selector} .command`).textContent()).split(" ");
    const own = [...TOURNEY, "tests/play/barrow.yaml"];

    return ricasso(...words.map((word) => own.find((path) => path.endsWith(`/${word}`)) ?? word), ...more);
}

export function spell(chance) {
    return chance > 0 && chance < 0.00005 ? "<0.01%" : `${(100 * chance).toFixed(2)}%`;
}

/**
 * A test of the page, which also fails on any exception, complaint or request to another site.
 * @param {string} name
 * @param {string} fragment
 * @param {(page: any) => Promise<void>} body
 */
export function visit(name, fragment, body) {
    test(name, async () => {
        const context = await site.browser.newContext({ viewport: { width: 1400, height: 900 } });
        const complaints = [];

        try {
            const page = await context.newPage();

            context.on("weberror", (error) => complaints.push(error.error()));
            context.on("console", (message) => complaints.push(message.text()));
            context.on(
                "request",
                (request) => request.url().startsWith(site.address) || complaints.push(request.url()),
            );

            await page.goto(`${site.address}#${fragment}`);
            await settle(page);
            await body(page);
            assert.deepEqual(complaints, []);
        } finally {
            await context.close();
        }
    });
}

/** Types at the start of the open file. */
export async function typeAtTop(page, text) {
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+Home");
    await page.keyboard.insertText(text);
    await settle(page);
}

export async function click(page, selector) {
    await page.locator(selector).first().click();
    await settle(page);
}

export async function choose(page, menus) {
    for (const [id, value] of Object.entries(menus)) {
        await page.selectOption(`#${id}`, value);
        await settle(page);
    }
}

export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await settle(page);
    }
}

export async function fill(page, id, text) {
    await page.focus(`#${id}`);
    await page.keyboard.press("Control+a");
    await page.keyboard.type(text);
    await settle(page);
}

/** With the Tab key alone, from wherever the focus is. */
export async function tabTo(page, id) {
    for (let presses = 0; presses < 120; presses++) {
        if ((await page.evaluate(() => document.activeElement.id)) === id) {
            return;
        }

        await page.keyboard.press("Tab");
    }

    assert.fail(`the keyboard does not reach ${id}`);
}

export function textOf(page, selector) {
    return page.locator(selector).first().textContent();
}

export function textsOf(page, selector) {
    return page.locator(selector).allTextContents();
}

export async function openFiles(page, paths) {
    await page.click("#projects");
    await page.setInputFiles("#open-files", paths);
    await page.locator("dialog").waitFor({ state: "detached" });
    await settle(page);
}

/** A file as the browser has kept it. */
export function keptText(page, name) {
    return page.evaluate((end) => Object.entries(localStorage).find(([key]) => key.endsWith(end))[1], name);
}

/** Where a square of the map is on the screen. */
export async function pointOf(page, x, y) {
    const box = await page.locator("svg.map").boundingBox();
    const side = box.width / Number((await page.getAttribute("svg.map", "viewBox")).split(" ")[2]);

    return /** @type {const} */ ([box.x + (x + 0.5) * side, box.y + (y + 0.5) * side]);
}

/** Puts the cursor just after some text of the open file, by the editor's own search. */
export async function cursorAfter(page, text) {
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+Home");
    await page.keyboard.press("Control+f");
    await page.keyboard.type(text);
    await press(page, "Enter", "Escape", "ArrowRight");
}
