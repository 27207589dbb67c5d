// Bundles the page and writes the site: node make.mjs MODULE.wasm DIR
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gatherExamples } from "./examples.mjs";

const STUDIO = fileURLToPath(new URL("..", import.meta.url));
const ROOT = join(STUDIO, "../..");

// The page's own head has this, which is how an earlier build is known.
const SIGNATURE = '<meta name="generator" content="Ricasso studio">';

/** @typedef {Map<string, string | Uint8Array>} Site */

function bundle() {
    return build({
        absWorkingDir: STUDIO,
        entryPoints: { studio: "page/main.ts", worker: "page/engine/worker.ts" },
        outdir: ".",
        bundle: true,
        minify: true,
        format: "esm",
        target: "es2022",
        legalComments: "none",
        metafile: true,
        write: false,
    });
}

/** @param {string[]} inputs the files that went into the bundle */
function licenses(inputs) {
    const packages = new Set(inputs.flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
    const texts = [...packages].sort().map((folder) => {
        return `${folder.replace("node_modules/", "")}\n\n${readFileSync(join(STUDIO, folder, "LICENSE"), "utf8")}`;
    });

    return [`Ricasso\n\n${readFileSync(join(ROOT, "LICENSE"), "utf8")}`, ...texts].join("\n--------\n\n");
}

/** @param {string} modulePath */
async function assemble(modulePath) {
    const { outputFiles, metafile } = await bundle();

    /** @type {Site} */
    const files = new Map(outputFiles.map((file) => [file.path.slice(STUDIO.length), file.contents]));

    files.set("studio.wasm", readFileSync(modulePath));
    files.set("examples.json", JSON.stringify(gatherExamples(ROOT)));
    files.set("licenses.txt", licenses(Object.keys(metafile.inputs)));

    // Every address carries this, so that a browser's cache never mixes two builds.
    const stamp = [...files.values()].reduce((hash, bytes) => hash.update(bytes), createHash("sha256")).digest("hex");
    const page = readFileSync(join(STUDIO, "page/index.html"), "utf8").replaceAll("STAMP", stamp.slice(0, 12));

    return new Map([["index.html", page], ...files]);
}

/**
 * @param {Site} site
 * @param {string} folder
 */
function write(site, folder) {
    const present = [...site.keys()].filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
    const isEarlierBuild =
        present.includes("index.html") && readFileSync(join(folder, "index.html")).includes(SIGNATURE);

    if (present.length > 0 && !isEarlierBuild) {
        throw new Error(`${folder} has its own ${present.join(" and ")}, which the studio would replace`);
    }

    mkdirSync(folder, { recursive: true });

    for (const [name, bytes] of site) {
        // If it has become a link, what it leads to is not ours.
        rmSync(join(folder, name), { force: true });
        writeFileSync(join(folder, name), bytes);
    }
}

const [modulePath, folder] = process.argv.slice(2);

try {
    write(await assemble(modulePath), folder);
    console.log(`The studio is in ${folder}. To try it: python3 -m http.server --bind 127.0.0.1 --directory ${folder}`);
} catch (error) {
    console.error(`tools/studio/build: ${error.message}`);
    process.exitCode = 2;
}
