// The views beside the editor, in the order of their tabs.
import type { ViewKind } from "./view";

export const VIEWS: readonly ViewKind[] = [];
