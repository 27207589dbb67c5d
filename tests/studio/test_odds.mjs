import assert from "node:assert/strict";
import {
    choose,
    click,
    cursorAfter,
    fill,
    openFiles,
    press,
    runShown,
    settle,
    spell,
    tabTo,
    textOf,
    textsOf,
    visit,
} from "./visit.mjs";

function column(page, index) {
    return page.$$eval(
        "#chances tbody tr",
        (rows, cell) => Object.fromEntries(rows.map((row) => [row.dataset.part, row.cells[cell].textContent])),
        index,
    );
}

/** A tie may be rounded either way. */
function assertSpells(shown, chance, what) {
    assert.ok([spell(chance), spell(chance * (1 - 1e-12))].includes(shown), `${what}: ${shown} is not ${chance}`);
}

async function assertShowsTheCommand(page, card, index) {
    const odds = JSON.parse(await runShown(page, card, "--format", "json"));
    const shown = await column(page, index);

    assert.deepEqual(Object.keys(shown).sort(), Object.keys(odds.parts).sort());
    Object.entries(odds.parts).forEach(([part, chance]) => assertSpells(shown[part], chance, part));
    assertSpells(await textOf(page, `${card} [data-total=blocked]`), odds.blocked, "blocked");
    return odds;
}

visit("each option changes the odds, to what the command gives", "example=shipped", async (page) => {
    const settings = {
        stance: "right_lead",
        attack: "downward_slash",
        angle: "inside",
        defense: "high_guard",
        footwork: "full_crouch",
        grip: "two_hand_long",
        "left-handed": "true",
    };

    for (const [id, value] of Object.entries(settings)) {
        const before = await textOf(page, "#chances");

        await choose(page, { [id]: value });
        assert.notEqual(await textOf(page, "#chances"), before, id);
        await assertShowsTheCommand(page, "#now", 1);
    }

    await choose(page, { weapon: "longsword", "attack-grip": "two_hand_long" });
    await click(page, "#armor");
    await click(page, "#armor-breastplate");
    await click(page, "#armor-list input:not(:checked)");
    await press(page, "Escape");
    await click(page, "#missing");
    await click(page, "#missing-right_forearm");
    await fill(page, "sample", "500");

    const odds = await assertShowsTheCommand(page, "#now", 1);
    const landed = Object.values(odds.counts).reduce((sum, count) => sum + count);

    assert.match(
        await textOf(page, "#now .command"),
        /--left-handed --armor \w+,\w+ --missing right_forearm.*--attack-grip two_hand_long --sample 500/,
    );
    assert.equal(odds.parts.right_hand, 0);
    assertSpells((await column(page, 2)).torso, odds.counts.torso / landed, "drawn");
    assertSpells(await textOf(page, "[data-total=gap]"), odds.gap, "gap");
    assertSpells(await textOf(page, "[data-total=wounds]"), odds.preview.wounds, "wounds");
    assertSpells((await textsOf(page, ".gaps td")).at(-1), odds.angles.rear.gap, "rear");

    const shown = await textOf(page, ".results");

    await page.waitForFunction(() => location.hash.includes("sample-seed=1"));
    await page.reload();
    await settle(page);
    assert.equal(await textOf(page, ".results"), shown);
});

visit("a pinned version shows what a keystroke gained and lost", "example=starter", async (page) => {
    await click(page, "#pin-version");
    await cursorAfter(page, "head:  {weight: 10");
    await page.keyboard.type("0");
    await settle(page);

    // The weights total 100, and then 190.
    assert.deepEqual(await textsOf(page, "#chances [data-part=head] td"), ["10.00%", "52.63%", "+42.63"]);
    assert.deepEqual(await textsOf(page, "#chances [data-part=torso] td"), ["40.00%", "21.05%", "−18.95"]);
});

visit("a pinned setting stays as the controls move on", "example=shipped&attack=thrust", async (page) => {
    await click(page, "#pin-setting");
    await choose(page, { angle: "rear" });
    assert.doesNotMatch(await textOf(page, "#pinned .command"), /rear/);
    await assertShowsTheCommand(page, "#pinned", 1);
    await assertShowsTheCommand(page, "#now", 2);
    assert.equal(await page.locator("#pinned svg [data-part=nose]").count(), 1);
    assert.equal(await page.locator("#now svg [data-part=nose]").count(), 0);
});

visit("a click on a part explains it, and leads to its line", "example=shipped&attack=hook_the_knee", async (page) => {
    await click(page, "svg [data-part=left_knee]");

    const { explain } = JSON.parse(await runShown(page, "#now", "--explain", "left_knee", "--format", "json"));
    const figures = Object.values(explain.left_knee).map(({ factor }) => String(Number(factor.toPrecision(4))));

    assert.deepEqual(await textsOf(page, ".explanation li > b"), figures);
    await click(page, "[data-factor=favor] .link");
    assert.match(await textOf(page, ".cm-activeLine"), /favors: \{knee: 4/);
});

visit("the keyboard is enough for the odds", "example=starter", async (page) => {
    await page.focus("#body");
    await tabTo(page, "attack");
    await press(page, "ArrowDown");
    assert.match(await textOf(page, "#now .command"), /--attack slash/);
    await tabTo(page, "part-head");
    await press(page, "Enter");
    assert.match(await textOf(page, ".explanation h2"), /^head: /);
});

visit("an order's odds in a scene are the command's", "", async (page) => {
    await openFiles(page, ["tests/play/yard.yaml", "tests/play/barrow.yaml"]);
    await choose(page, { body: "-", "odds-scene": "behind_the_tomb", unit: "ann", use: "hurl", target: "grim" });

    const [blow] = JSON.parse(await runShown(page, ".odds", "--format", "json")).blows;

    assertSpells(await textOf(page, "[data-total=hit]"), blow.hit, "hit");
    assert.equal(await textOf(page, "[data-total='mean damage']"), blow.damage.toFixed(2));
    assert.match(await textOf(page, ".blow"), /cover hides/);
});

visit("an id that the content lacks is said to be so", "example=starter&stance=gone&armor=lost", async (page) => {
    assert.match((await textsOf(page, ".unknown")).join(), /no 'gone'.*shows 'upright'.*no 'lost'/);
    await fill(page, "sample", "many");
    assert.match(await textOf(page, "#now"), /whole number.*not 'many'/);
});

visit("real picks go up to their limit", "example=starter&sample=1000000", async (page) => {
    assert.equal(await textOf(page, "#chances thead th:last-child"), "Drawn");
    await fill(page, "sample", "1000001");
    assert.match(await textOf(page, "#now"), /from 1 to 1000000, not '1000001'/);
});
