import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "../../tools/studio/node_modules/fflate/esm/browser.js";
import { ricasso, settle, textOf, typeAtTop, visit } from "./visit.mjs";

const firstLine = (page) => page.locator(".cm-line").first().textContent();

visit("an edit survives a reload, and reaches a second tab", "example=starter", async (page) => {
    await typeAtTop(page, "# mine\n");
    await page.reload();
    await settle(page);
    assert.equal(await firstLine(page), "# mine");

    const second = await page.context().newPage();

    await second.goto(page.url());
    await settle(second);
    await typeAtTop(second, "# theirs\n");
    await page.getByText("# theirs").waitFor();
});

visit("a link holds the project as text, and overwrites nothing", "example=starter", async (page) => {
    await typeAtTop(page, "# <b>shared</b>\n");
    await page.click("#share");

    const link = await page.inputValue("#link");
    const own = page.url();

    await page.keyboard.press("Escape");
    await typeAtTop(page, "# later\n");

    for (const [address, line] of [
        [link, "# <b>shared</b>"],
        [own, "# later"],
    ]) {
        await page.goto("about:blank");
        await page.goto(address);
        await settle(page);
        assert.equal(await firstLine(page), line);
    }
});

visit("an edit survives a crash of the worker, and the next is compiled", "example=starter", async (page) => {
    await typeAtTop(page, "# mine\n");

    const [worker] = page.workers();
    const isGone = new Promise((resolve) => worker.once("close", resolve));

    await worker.evaluate(() => (self.postMessage = () => reportError(new Error("out of order"))));
    await typeAtTop(page, "# more\n");
    await isGone;
    assert.match(await textOf(page, ".old-warning"), /Old picture.*crashed/);

    await typeAtTop(page, "# again\n");
    assert.equal(await textOf(page, ".old-warning"), "");
    assert.match(await textOf(page, ".cm-content"), /^# again# more# mine/);
});

async function download(page, name) {
    const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name, exact: true }).click(),
    ]);

    return readFileSync(await file.path());
}

visit("the C and the pack file are the command's", "example=shipped", async (page) => {
    const folder = mkdtempSync(join(tmpdir(), "ricasso-studio-"));

    try {
        ricasso("build", "content", "-o", join(folder, "c"));
        ricasso("build", "content", "-o", folder, "--binary");
        await page.click("#download");

        const files = unzipSync(await download(page, "C"));

        assert.deepEqual(Object.keys(files).sort(), readdirSync(join(folder, "c")).sort());
        for (const [name, bytes] of Object.entries(files)) {
            assert.ok(strFromU8(bytes) === readFileSync(join(folder, "c", name), "utf8"), name);
        }
        assert.ok((await download(page, "Pack file")).equals(readFileSync(join(folder, "content.ric"))));
    } finally {
        rmSync(folder, { recursive: true });
    }
});
