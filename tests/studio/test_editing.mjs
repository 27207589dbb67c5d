import assert from "node:assert/strict";
import { choose, click, cursorAfter, press, settle, textOf, textsOf, typeAtTop, visit } from "./visit.mjs";

visit("a mistake is shown on its line, over the old picture, until it is undone", "example=starter", async (page) => {
    const picture = await textOf(page, "#chances");

    await typeAtTop(page, "stance: {}\n");
    assert.match(await textOf(page, ".problems li"), /stances.*content\/fighters.yaml:1:1/);
    assert.equal(await textOf(page, ".cm-lintRange-error"), "stance");
    assert.match(await textOf(page, ".old-warning"), /Old picture.*1 error/);
    assert.equal(await textOf(page, "#chances"), picture);

    await press(page, "Control+z");
    assert.equal(await textOf(page, ".problems-summary"), "No problems");
    assert.equal(await textOf(page, ".old-warning"), "");
});

/** What is offered at the end of a text that replaces the open file. */
async function offersAfter(page, text) {
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(text);
    await press(page, "Escape", "Control+Space");
    await page.locator(".cm-completionLabel").first().waitFor();
    return textsOf(page, ".cm-completionLabel");
}

visit(
    "keys, words and ids are completed in half-written YAML",
    "example=shipped&file=content/core/pairings.yaml",
    async (page) => {
        const cases = [
            ["techn", "techniques", "bodies"],
            ["techniques:\n  jab:\n    beats: 1\n    att", "attack", "attributes"],
            ["techniques:\n  jab: {attack: {height: ", "high", "north"],
            ["techniques:\n  jab: {attack: {favors: {kne", "left_knee", "kneel"],
            ["techniques:\n  jab:\n    extends: thr", "thrust", "humanoid"],
            ["techniques:\n  jab:\n    effects:\n      - add_st", "add_status", "stacks"],
            ["techniques:\n  jab:\n    effects: [{move: toward, s", "squares", "say"],
            ["techniques:\n  jab:\n    effects: [{add_status: stu", "stunned", "thrust"],
            ["creatures:\n  orc:\n    techniques: {add: [thr", "thrust", "true"],
            ["stances:\n  low:\n    body: ", "spider", "thrust"],
            ["stances:\n  low:\n    exposures:\n      hea", "head", "height"],
        ];

        for (const [text, wanted, unwanted] of cases) {
            const offers = await offersAfter(page, text);

            assert.ok(offers.includes(wanted) && !offers.includes(unwanted), `${text}: ${offers}`);
        }
    },
);

visit("a key is completed as it is typed", "example=starter", async (page) => {
    await cursorAfter(page, "attack: {height: high");
    await page.keyboard.type(", accu");
    await page.locator(".cm-completionInfo").waitFor();
    await page.waitForTimeout(200);
    await press(page, "Tab");
    await page.keyboard.type("90%");
    await settle(page);
    assert.match(await textOf(page, ".cm-activeLine"), /\{height: high, accuracy: 90%\}/);
    assert.equal(await textOf(page, ".problems-summary"), "No problems");
});

visit("help comes on hover, or with F1", "example=starter", async (page) => {
    await page.locator(".cm-line").getByText("default_stance", { exact: true }).hover();
    assert.match(await textOf(page, ".advice"), /The stance that it starts in.*the id of a stance/);

    await cursorAfter(page, "{capac");
    await press(page, "F1");
    await page.getByText("The damage that disables it").waitFor();
});

visit("an id leads to its definition, in any file", "example=starter&file=content/ambush.yaml", async (page) => {
    await cursorAfter(page, "creature: ban");
    await press(page, "F12");
    assert.equal(await page.inputValue("#file"), "content/fighters.yaml");
    assert.equal(await textOf(page, ".cm-activeLine"), "  bandit:");

    await cursorAfter(page, "hand:  {weight");

    const { x, y } = await page.locator(".cm-activeLine .tok-propertyName").first().boundingBox();

    await page.keyboard.down("Control");
    await page.mouse.click(x + 8, y + 6);
    await page.keyboard.up("Control");
    await settle(page);
    assert.match(await textOf(page, ".cm-activeLine"), /hand: +\{parent: arm/);
});

visit("every example compiles, and has something in each view", "example=starter", async (page) => {
    await page.click("#projects");

    const names = await textsOf(page, ".examples .choice");

    assert.ok(names.length > 30);
    await page.keyboard.press("Escape");
    await click(page, "#tab-play");

    for (const index of names.keys()) {
        await page.click("#projects");
        await click(page, `.examples .choice >> nth=${index}`);
        assert.doesNotMatch(await textOf(page, ".problems-summary"), /error/, names[index]);
        assert.equal(await textOf(page, ".old-warning"), "", names[index]);
        assert.match(await textOf(page, "#result"), /at beat/, names[index]);
    }

    await choose(page, { file: "tests.yaml" });
    await click(page, "#tab-check");
    await click(page, "#run");
    assert.match(await textOf(page, "#verdict"), /passed, 0 failed/);
});
