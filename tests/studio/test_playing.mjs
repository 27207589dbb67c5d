import assert from "node:assert/strict";
import {
    TOURNEY,
    choose,
    click,
    fill,
    openFiles,
    pointOf,
    press,
    runShown,
    settle,
    tabTo,
    textOf,
    textsOf,
} from "./visit.mjs";
import { typeAtTop, visit } from "./visit.mjs";

async function assertTellsWhatRunDoes(page) {
    const printed = (await runShown(page, ".playing")).trimEnd().split("\n");

    assert.deepEqual(
        await textsOf(page, "#story p"),
        printed.map((line) => line.slice(6)),
    );
}

visit("each shipped scene is told as the command tells it", "example=shipped&view=play&seed=5", async (page) => {
    for (const scene of await page.$$eval("#scene option", (options) => options.map((option) => option.value))) {
        await choose(page, { scene });
        await assertTellsWhatRunDoes(page);
    }
});

visit("a player gives orders by mouse, sees their forecast, and undoes them", "view=play", async (page) => {
    await openFiles(page, TOURNEY);
    await choose(page, { scene: "duel", player: "red" });
    assert.match(await textOf(page, ".refused li"), /^cut: .*(out of range|no one to target)/);

    await click(page, "#use-walk");
    await page.mouse.move(...(await pointOf(page, 2, 0)));
    await settle(page);
    assert.match(await textOf(page, ".outlook"), /Ends at \[2, 0\]/);
    await page.mouse.click(...(await pointOf(page, 2, 0)));
    await settle(page);
    assert.match(await textOf(page, "#units [data-unit=ann] .place"), /^\(2, 0\)/);

    const before = await textOf(page, "#story");

    await click(page, "#use-bleed");
    assert.match(await textOf(page, ".fate"), /Bo: health −25.00 on average/);
    await click(page, "#give");
    assert.equal(await textOf(page, "#units [data-unit=bo] .health"), "15/40");
    await click(page, "#undo-order");
    assert.equal(await textOf(page, "#story"), before);

    for (let blows = 0; blows < 2; blows++) {
        await click(page, "#use-bleed");
        await click(page, "#give");
    }

    assert.match(await textOf(page, "#result"), /^Victory at beat 3/);
    await page.waitForFunction(() => location.hash.split("bleed").length === 3);
    await page.reload();
    await settle(page);
    assert.match(await textOf(page, "#result"), /^Victory at beat 3/);

    await page.goto(page.url().replace("bleed", "gone"));
    await page.getByText(/Order 2, ann:gone:bo, no longer fits/).waitFor();
});

visit(
    "leaving every order to the behaviors gives the fight that run gives",
    "example=starter&view=play",
    async (page) => {
        const watched = await textsOf(page, "#story p");

        await choose(page, { player: "heroes" });

        while ((await page.locator("#auto").count()) > 0) {
            await click(page, "#auto");
        }

        assert.deepEqual(await textsOf(page, "#story p"), watched);
    },
);

visit("the keyboard is enough to play a team's turn, summons and all", "view=play", async (page) => {
    await openFiles(page, ["tests/play/yard.yaml", "tests/play/barrow.yaml"]);
    await choose(page, { scene: "by_teams", player: "red" });
    await page.focus("#player");

    for (const id of ["actor-wen", "use-call", "give", "actor-ann", "use-walk"]) {
        await page.focus("#player");
        await tabTo(page, id);
        await press(page, "Enter");
    }

    await press(page, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp");
    assert.match(await textOf(page, "#square"), /^\[6, 1\]/);
    await press(page, "Enter");
    assert.match(await textOf(page, "#units [data-unit=ann] .place"), /^\(6, 1\)/);

    for (let waits = 0; waits < 3 && (await page.locator("#actor-4").count()) === 0; waits++) {
        await click(page, "#wait");
    }

    assert.equal(await textOf(page, "#actor-4"), "Hound 4");
});

visit("a scene that runs away stops with its cause", "view=play", async (page) => {
    await openFiles(page, TOURNEY);
    await choose(page, { scene: "whirl" });
    assert.match(await textOf(page, "#result"), /Stopped by an error/);
    assert.match(await textOf(page, ".note.bad"), /does not settle/);
});

const CROWD = Array.from(
    { length: 2000 },
    (_, index) => `u${index}: {creature: idler, at: [${index % 50}, ${Math.floor(index / 50)}]}`,
);

visit(
    "a scene that takes too long holds up neither the editor nor another scene",
    "example=starter&view=play",
    async (page) => {
        await typeAtTop(page, `---\ncreatures: {idler: {team: heroes}}\nscenes: {vigil: {units: {${CROWD}}}}\n---\n`);
        await fill(page, "beats", "1000000");
        await page.selectOption("#scene", "vigil");
        await page.locator(".working").waitFor();

        await page.locator(".cm-content").click();
        await page.keyboard.press("Control+End");
        await page.keyboard.insertText("\nnonsense: 1");
        await page.getByText("'nonsense' is not a kind").waitFor();
        await page.keyboard.press("Control+z");

        await choose(page, { scene: "ambush" });
        assert.match(await textOf(page, "#result"), /^Victory/);
    },
);
