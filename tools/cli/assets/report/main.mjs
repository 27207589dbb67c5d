// Starts the page, with a tab for each view that the content has something for.
import { Address } from "../drawing/address.mjs";
import { html, refill } from "../drawing/dom.mjs";
import { Settings } from "../drawing/settings.mjs";
import { report } from "./data.mjs";
import { OddsView } from "./odds_view.mjs";
import { ScenesView } from "./scenes_view.mjs";

const pageAddress = new Address(location.hash);
const views = [
    { id: "odds", name: "Odds", Kind: OddsView, subjects: report.bodies },
    { id: "scenes", name: "Scenes", Kind: ScenesView, subjects: report.scenes },
]
    .filter(({ subjects }) => subjects.length > 0)
    .map(({ id, name, Kind }) => ({ id, name, shown: new Kind(pageAddress) }));
const viewNotes = html("div");

function showView() {
    const settings = new Settings(pageAddress, showView);
    const chosen = settings.choice("view", views);
    const tabs = views.map(({ id, name }) => {
        const click = () => settings.change({ view: id });

        return html("button", { id: `${id}-tab`, "aria-pressed": String(id === chosen.id), click }, name);
    });

    views.forEach(({ shown }) => shown.reveal(shown === chosen.shown));
    refill(document.querySelector("nav"), tabs);
    refill(viewNotes, settings.notes());
}

const omissions = report.omissions.map((text) => `This page has ${text}`);

if (views.length + omissions.length === 0) {
    omissions.push("There is nothing to show yet. Write a body with a stance, or a scene.");
}

document.getElementById("version").textContent = report.version;
refill(
    document.querySelector("main"),
    omissions.map((text) => html("p", { class: "note omission" }, text)),
    viewNotes,
    views.map(({ shown }) => shown.element),
);

if (views.length > 0) {
    views.forEach(({ shown }) => shown.draw());
    showView();
}

// A link that is pasted into an open page only changes the address.
addEventListener("hashchange", () => {
    pageAddress.close();
    location.reload();
});
