// The views beside the editor, in the order of their tabs.
import { CheckView } from "./check/view";
import { OddsView } from "./odds/view";
import { PlayView } from "./play/view";
import type { ViewKind } from "./view";

export const VIEWS: readonly ViewKind[] = [
    { id: "odds", name: "Odds", make: (studio) => new OddsView(studio) },
    { id: "play", name: "Play", make: (studio) => new PlayView(studio) },
    { id: "check", name: "Check", make: (studio) => new CheckView(studio) },
];
