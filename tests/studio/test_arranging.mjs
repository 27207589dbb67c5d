import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { TOURNEY, choose, click, keptText, openFiles, pointOf, press, settle, textOf, visit } from "./visit.mjs";

const ORIGINAL = readFileSync(TOURNEY[1], "utf8");

async function drag(page, from, to) {
    await page.mouse.move(...(await pointOf(page, from[0], from[1])));
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(page, to[0], to[1])));
    await page.mouse.up();
    await settle(page);
}

async function arrange(page) {
    await openFiles(page, TOURNEY);
    await click(page, "#arrange");
}

/** That one replacement is all that changed, the content still compiles, and Undo takes it back. */
async function assertEdit(page, old, written) {
    assert.ok(ORIGINAL.includes(old));
    assert.equal(await keptText(page, "tourney.yaml"), ORIGINAL.replace(old, written));
    assert.doesNotMatch(await textOf(page, ".problems-summary"), /error/);
    await click(page, "#undo-edit");
    assert.equal(await keptText(page, "tourney.yaml"), ORIGINAL);
}

visit("painting changes only the map's rows, or gives the scene a map of its own", "view=play", async (page) => {
    const cases = [
        ["lists", "      ......\n      ..#", "      .###..\n      ..#"],
        ["heir", "nothing else\n", "nothing else\n    map: |\n      .###..\n      ..#...\n      ......\n"],
        ["field", "size: [4, 2]  # open ground\n", "map: |  # open ground\n      .###\n      ....\n"],
        ["meadow", "{extends: field}", '{extends: field, size: null, map: ".###\\n...."}'],
    ];

    await arrange(page);

    for (const [scene, old, written] of cases) {
        await choose(page, { scene });
        await click(page, "#paint-post");
        await drag(page, [1, 0], [3, 0]);
        await assertEdit(page, old, written);
    }
});

visit("dragging a unit changes only its square, however that is written", "view=play", async (page) => {
    const cases = [
        ["lists", [0, 1], "at: [0, 1]}", "at: [3, 0]}"],
        ["lists", [5, 1], "- 5  # far end\n          - 1", "- 3  # far end\n          - 0"],
        ["heir", [0, 1], "nothing else\n", "nothing else\n    units: {ann: {at: [3, 0]}}\n"],
        ["field", [0, 1], "{cy: *rider}", "{cy: {<<: *rider, at: [3, 0]}}"],
    ];

    await arrange(page);

    for (const [scene, from, old, written] of cases) {
        await choose(page, { scene });
        await drag(page, from, [3, 0]);
        assert.match(await textOf(page, "#units"), /\(3, 0\)/);
        await assertEdit(page, old, written);
    }

    await choose(page, { scene: "borrowed" });
    await drag(page, [0, 1], [3, 0]);
    assert.match(await textOf(page, ".notice"), /alias/);
    assert.equal(await keptText(page, "tourney.yaml"), ORIGINAL);
});

visit("the keyboard moves a unit, and a bad move is an error that can be undone", "view=play", async (page) => {
    await arrange(page);
    await choose(page, { scene: "lists" });
    await page.focus("#map");
    await press(page, "Enter", "ArrowRight", "ArrowRight", "Enter");
    assert.match(await textOf(page, ".problems li"), /error.*ann/);

    await drag(page, [5, 1], [4, 1]);
    assert.match(await textOf(page, ".notice"), /older than the text/);
    await click(page, "#undo-edit");
    assert.equal(await keptText(page, "tourney.yaml"), ORIGINAL);
});
