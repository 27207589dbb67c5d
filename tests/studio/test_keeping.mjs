import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ricasso, settle, typeAtTop, visit } from "./visit.mjs";

const firstLine = (page) => page.locator(".cm-line").first().textContent();

visit("a mistake is shown on its line, and goes when it is undone", "example=starter", async (page) => {
    await typeAtTop(page, "stance: {}\n");
    assert.match(await page.locator(".problems li").first().textContent(), /stances.*content\/fighters.yaml:1:1/);
    assert.equal(await page.locator(".cm-lintRange-error").first().textContent(), "stance");

    await page.keyboard.press("Control+z");
    await settle(page);
    assert.equal(await page.locator(".problems-summary").textContent(), "No problems");
});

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

    for (const [address, line] of [[link, "# <b>shared</b>"], [own, "# later"]]) {
        await page.goto("about:blank");
        await page.goto(address);
        await settle(page);
        assert.equal(await firstLine(page), line);
    }
});

visit("the pack file is the command's", "example=shipped", async (page) => {
    const folder = mkdtempSync(join(tmpdir(), "ricasso-studio-"));

    try {
        ricasso("build", "content", "-o", folder, "--binary");
        await page.click("#download");

        const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Pack file").click()]);

        assert.ok(readFileSync(await download.path()).equals(readFileSync(join(folder, "content.ric"))));
    } finally {
        rmSync(folder, { recursive: true });
    }
});
