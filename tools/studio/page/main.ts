// Loads the module and the examples, and starts the shell.
import "drawing/theme.css";
import "drawing/widgets.css";
import "drawing/body/body.css";
import "drawing/scene/scene.css";
import "./shell/shell.css";
import "./views.css";
import { whileBusy } from "./engine/busy";
import { fetchFromSite } from "./engine/site";
import type { Example } from "./keep/project";
import { Shell } from "./shell/shell";

async function start(): Promise<void> {
    const [module, examples] = await Promise.all([
        fetchFromSite("studio.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
        fetchFromSite("examples.json").then((response) => response.json() as Promise<Example[]>),
    ]);
    const shell = new Shell(module, examples);

    await shell.followAddress();
    document.body.replaceChildren(shell.element);
}

whileBusy(start()).catch((error: Error) => {
    document.querySelector(".loading")?.replaceChildren(`The studio could not start: ${error.message}`);
});
