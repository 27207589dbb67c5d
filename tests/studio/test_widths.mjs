import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { click, settle, textOf, visit } from "./visit.mjs";

const FLAWS = readFileSync("tests/workbench/flaws.js", "utf8");

async function assertFits(page) {
    for (const width of [390, 800, 1101, 1400]) {
        await page.setViewportSize({ width, height: 2400 });
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        await settle(page);
        assert.deepEqual(await page.evaluate(FLAWS), [], `at ${width}`);
    }
}

visit(
    "the odds fit any width",
    "example=shipped&weapon=longsword&attack=thrust&armor=breastplate&part=torso",
    async (page) => {
        await assertFits(page);
        await click(page, "#pin-version");
        await assertFits(page);
    },
);

visit("a replay fits any width", "example=shipped&view=play&scene=arena_standard&beat=20", assertFits);

visit("orders fit any width", "example=shipped&view=play&scene=arena_standard&player=party", async (page) => {
    await click(page, "#use-advance");
    await assertFits(page);
});

visit("the checks fit any width", "example=shipped&view=check&check=simulate&scene=moria&runs=10", async (page) => {
    await click(page, "#run");
    await assertFits(page);
});

visit("on a phone, a link to a line turns to the editor", "example=starter&part=head", async (page) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await click(page, "[data-factor=weight] .link");
    assert.ok(await page.locator(".cm-content").isVisible());
    assert.match(await textOf(page, ".cm-activeLine"), /head: +\{weight/);
});
