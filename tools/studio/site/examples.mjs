// The projects that the studio offers to start from. They are the repository's own files, so its tests cover them.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{name: string, text: string}} SourceFile */
/** @typedef {{id: string, name: string, group: string, start: string, files: SourceFile[]}} Example */

/**
 * @param {string} folder
 * @param {string} name what the project calls the folder
 * @returns {SourceFile[]}
 */
function filesUnder(folder, name) {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const path = join(folder, entry.name);

        if (entry.isDirectory()) {
            return filesUnder(path, `${name}/${entry.name}`);
        }

        return entry.name.endsWith(".yaml")
            ? [{ name: `${name}/${entry.name}`, text: readFileSync(path, "utf8") }]
            : [];
    });
}

/** @param {string} markdown */
function yamlOf(markdown) {
    return markdown.match(/^```yaml\n(.*?)^```/ms)[1];
}

/**
 * @param {string} root
 * @returns {Example[]}
 */
function recipes(root) {
    const [introduction, ...sections] = readFileSync(join(root, "docs/recipes.md"), "utf8").split("\n### ");
    const fixture = (/** @type {string} */ name) => readFileSync(join(root, `tests/recipes/${name}.yaml`), "utf8");

    return sections.map((section) => {
        const [name, ...lines] = section.slice(0, section.indexOf("```yaml")).split("\n").filter(Boolean);
        const id = name.toLowerCase().replaceAll(" ", "_");
        const preface = lines.map((line) => `# ${line}\n`).join("");
        const files = [
            { name: "base.yaml", text: yamlOf(introduction) },
            { name: `${id}.yaml`, text: preface + yamlOf(section) },
            { name: "yard.yaml", text: fixture("yard") },
            { name: "tests.yaml", text: fixture(id) },
        ];

        return { id, name, group: "Recipes", start: `${id}.yaml`, files };
    });
}

/**
 * @param {string} root
 * @returns {Example[]}
 */
export function gatherExamples(root) {
    const shipped = filesUnder(join(root, "content"), "content");
    const starter = filesUnder(join(root, "tools/cli/assets/init/content"), "content");

    return [
        { id: "shipped", name: "The shipped content", start: "content/core/humanoid.yaml", files: shipped },
        { id: "starter", name: "A small game", start: "content/fighters.yaml", files: starter },
    ]
        .map((example) => ({ ...example, group: "Examples" }))
        .concat(recipes(root));
}
