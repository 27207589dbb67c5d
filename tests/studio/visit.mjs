// What the tests share: a fresh browser profile for each, and the command to compare with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { openSite, settle } from "../../tools/studio/site/browser.mjs";

export { settle };

/** @param {string[]} words */
export function ricasso(...words) {
    return execFileSync(process.env.RICASSO ?? "build/ricasso", words, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/**
 * A test of the page, which also fails on any exception, complaint or request to another site.
 * @param {string} name
 * @param {string} fragment
 * @param {(page: any) => Promise<void>} body
 */
export function visit(name, fragment, body) {
    test(name, async () => {
        const site = await openSite(process.env.RICASSO_STUDIO);
        const complaints = [];

        try {
            const context = await site.browser.newContext({ viewport: { width: 1400, height: 900 } });
            const page = await context.newPage();

            context.on("weberror", (error) => complaints.push(error.error()));
            context.on("console", (message) => complaints.push(message.text()));
            context.on("request", (request) => request.url().startsWith(site.address) || complaints.push(request.url()));

            await page.goto(`${site.address}#${fragment}`);
            await settle(page);
            await body(page);
            assert.deepEqual(complaints, []);
        } finally {
            await site.close();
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
