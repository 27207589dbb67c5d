import assert from "node:assert/strict";
import {
    TOURNEY,
    choose,
    click,
    fill,
    openFiles,
    press,
    runShown,
    settle,
    spell,
    textOf,
    textsOf,
    typeAtTop,
    visit,
} from "./visit.mjs";

const percent = (rate) => `${(100 * rate).toFixed(1)}%`;

visit("a failed test leads to its line and to its replay", "view=check", async (page) => {
    await openFiles(page, TOURNEY);
    await page.focus("#run");
    await press(page, "Enter");

    const suite = JSON.parse(await runShown(page, ".findings", "--format", "json"));
    const [failure] = suite.tests[1].failures;

    assert.equal(await textOf(page, "#verdict"), "1 passed, 1 failed");
    assert.ok((await textOf(page, ".failure")).startsWith(failure.message));
    await click(page, ".failure .link");
    assert.match(await textOf(page, ".cm-activeLine"), /forbid/);

    await click(page, ".failure .button");
    assert.match(
        await textOf(page, ".playing .command"),
        new RegExp(`--seed ${failure.seed} --test bo_is_never_struck`),
    );
    assert.match(await textOf(page, "#story .now"), /Ann strikes at Bo/);

    await click(page, "#tab-check");
    await typeAtTop(page, "# later\n");
    await page.getByText("The content has changed since this was run.").waitFor();
});

visit(
    "a simulation is the command's, and each ending can be watched",
    "example=shipped&view=check&check=simulate",
    async (page) => {
        await choose(page, { scene: "old_man_willow" });
        await fill(page, "runs", "50");
        await click(page, "#run");

        const { outcomes } = JSON.parse(await runShown(page, ".findings", "--format", "json"));

        for (const [id, { rate }] of Object.entries(outcomes)) {
            assert.equal(await textOf(page, `[data-bar=${id}] b`), percent(rate));
        }

        await click(page, ".bars li:has([data-result=defeat]) .link");
        assert.match(await textOf(page, "#result"), /^Defeat/);
    },
);

visit(
    "a long simulation shows its progress, and keeps its figures when it is stopped",
    "example=starter&view=check&check=simulate&runs=1000000000",
    async (page) => {
        await page.click("#run");
        await page.getByText(/^[\d,]{4,} of 1,000,000,000 runs$/).waitFor();
        await click(page, "#run");

        const [, runs] = (await textOf(page, "#status")).replaceAll(",", "").match(/^Stopped at (\d+)/);

        assert.match(await textOf(page, ".findings .command"), new RegExp(`--seeds 1..${runs} `));
        await fill(page, "runs", "10");
        await click(page, "#run");
        assert.match(await textOf(page, "#status"), /^Done/);
    },
);

visit("a sweep is the command's, and says what is wrong with a bad one", "view=check&check=sweep", async (page) => {
    await openFiles(page, TOURNEY);
    await click(page, "#check-sweep");
    await choose(page, { scene: "duel" });
    await fill(page, "runs", "20");
    await fill(page, "sweep", "creatures.fencre.health=1..5");
    await click(page, "#run");
    assert.match(await textOf(page, ".note.bad"), /did you mean 'fencer'/);

    await fill(page, "sweep", "scenes.duel.units.bo.health=10..90:40");
    await click(page, "#run");

    const { sweep } = JSON.parse(await runShown(page, ".findings", "--format", "json"));

    assert.deepEqual(await textsOf(page, ".swept tbody th"), ["10", "50", "90"]);
    assert.deepEqual(
        await textsOf(page, ".swept tbody td:nth-child(2)"),
        sweep.map((row) => percent(row.outcomes.red_wins.rate)),
    );

    await click(page, ".stacks li:last-child button");
    assert.equal(await textOf(page, "#units [data-unit=bo] .health"), "90/90");
});

visit("a solution is the command's, and its witness can be watched", "view=check", async (page) => {
    await openFiles(page, TOURNEY);
    await click(page, "#check-solve");
    await choose(page, { scene: "duel", solver: "red" });
    await fill(page, "within", "2");
    await fill(page, "states", "2000");
    await click(page, "#run");

    const solution = JSON.parse(await runShown(page, ".findings", "--format", "json"));

    assert.ok((await textOf(page, "#verdict")).includes(spell(solution.win)));
    await click(page, "#watch-victory");
    assert.match(await textOf(page, "#result"), new RegExp(`^Victory at beat ${solution.fewest_beats}`));
});

visit(
    "a search can be stopped",
    "example=shipped&view=check&check=solve&scene=weathertop&solver=company",
    async (page) => {
        await page.click("#run");
        await page.getByText(/of 100,000 states/).waitFor();
        await page.click("#run");
        await settle(page);
        assert.match(await textOf(page, "#status"), /^Stopped/);
    },
);

visit("a search may ask for states up to their limit", "view=check", async (page) => {
    await openFiles(page, TOURNEY);
    await click(page, "#check-solve");
    await choose(page, { scene: "cursed" });
    await fill(page, "states", "400000");
    await click(page, "#run");
    assert.match(await textOf(page, "#status"), /^Done/);

    await fill(page, "states", "400001");
    await click(page, "#run");
    assert.match(await textOf(page, ".note.bad"), /from 1 to 400000/);
});
