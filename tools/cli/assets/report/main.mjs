// Starts the page, with a tab for each view that the content has something for.
import { report } from "./data.mjs";
import { address, chosenFrom, html, remember } from "./dom.mjs";
import { oddsView } from "./odds_view.mjs";
import { replayView } from "./replay_view.mjs";

const views = [
    { id: "odds", name: "Odds", draw: oddsView, subjects: report.bodies },
    { id: "scenes", name: "Scenes", draw: replayView, subjects: report.scenes },
]
    .filter((view) => view.subjects.length > 0)
    .map((view) => ({
        ...view,
        panel: html("div", {}, view.draw()),
        tab: html("button", { id: `${view.id}-tab`, click: () => chooseView(view.id) }, view.name),
    }));

function showView(id) {
    for (const view of views) {
        view.panel.hidden = view !== chosenFrom(views, id);
        view.tab.setAttribute("aria-pressed", !view.panel.hidden);
    }
}

function chooseView(id) {
    remember({ view: id });
    showView(id);
}

const omissionNotes = report.omissions.map((text) => html("p", { class: "omission" }, `This page has ${text}`));
const emptyNote = html(
    "p",
    { class: "omission" },
    "There is nothing to show yet. Write a body with a stance, or a scene.",
);

document.querySelector("nav").append(...views.map((view) => view.tab));
document.querySelector("main").append(...omissionNotes, ...views.map((view) => view.panel));

if (views.length + omissionNotes.length === 0) {
    document.querySelector("main").append(emptyNote);
}

document.getElementById("version").textContent = report.version;
showView(address.get("view"));

// A link that is pasted into an open page only changes the address.
addEventListener("hashchange", () => location.reload());
