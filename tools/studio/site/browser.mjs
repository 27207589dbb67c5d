// Serves a built site on this machine, and opens it in Chromium. The tests and the benchmark start here.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

// Not the root, since on GitHub Pages it will not be.
const PREFIX = "/ricasso/";

/** @param {string} folder */
async function serve(folder) {
    const files = new Map(readdirSync(folder).map((name) => [PREFIX + name, readFileSync(join(folder, name))]));
    const server = createServer((request, response) => {
        const path = request.url.split("?")[0].replace(/\/$/, "/index.html");

        response.writeHead(files.has(path) ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
        response.end(files.get(path));
    });

    await once(server.listen(0, "127.0.0.1"), "listening");
    return server;
}

/** @param {string} folder */
export async function openSite(folder) {
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    const server = await serve(folder);
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

    return {
        browser,
        address: `http://127.0.0.1:${port}${PREFIX}`,
        async close() {
            await browser.close();
            server.close();
        },
    };
}

/**
 * Waits until the page has nothing left to work out.
 * @param {import("playwright-core").Page} page
 */
export async function settle(page) {
    await page.waitForFunction(() => !document.documentElement.hasAttribute("data-busy"));
}
