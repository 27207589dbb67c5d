// The replay of each scene.
import { commandLine, html, refill } from "../drawing/dom.mjs";
import { POSITION_SETTINGS, Replay, drawResult } from "../drawing/scene/replay.mjs";
import { Settings } from "../drawing/settings.mjs";
import { report } from "./data.mjs";

export class ScenesView {
    /** @param {import("../drawing/address.mjs").Address} address */
    constructor(address) {
        this.address = address;
        this.replay = new Replay(address);
        this.top = html("div");
        this.element = html("div", {}, this.top, this.replay.element);
    }

    /** @param {boolean} isShown */
    reveal(isShown) {
        this.element.hidden = !isShown;
        this.replay.stop();
    }

    draw() {
        const settings = new Settings(this.address, () => this.draw());
        const peopled = report.scenes.find((one) => one.legs[0]?.frames[0]?.units.length > 0);
        const scene = settings.choice("scene", report.scenes, peopled?.id);
        const menu = settings.menu("scene", "Scene", report.scenes, scene, POSITION_SETTINGS);
        const lastKept = scene.legs.flatMap((leg) => leg.frames).at(-1)?.beat;
        const cut = lastKept === undefined ? "For its replay" : `The replay stops at beat ${lastKept}. For all of it`;
        const options = [`--scene ${scene.id}`, `--seed ${report.seed}`, `--beats ${report.beats}`];

        menu.classList.add("subject");
        refill(
            this.top,
            html("div", { class: "toolbar" }, menu, drawResult(scene)),
            settings.notes(),
            scene.result === "cut" && html("p", { class: "note omission" }, `${cut}, give report --scene ${scene.id}.`),
        );
        refill(this.replay.below, commandLine([`ricasso run${report.inputs}`, ...options]));
        this.replay.stop();
        this.replay.element.hidden = lastKept === undefined;

        if (lastKept !== undefined) {
            this.replay.load(scene, report);
        }
    }
}
