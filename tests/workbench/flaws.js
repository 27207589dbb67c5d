// An expression for a browser to evaluate. It lists text on the page that is too small, cut off, or under other text.
(() => {
    const LEAST_PIXELS = 10.9;
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const flaws = [];
    const boxes = [];

    /** What shows of a box, within everything that scrolls around it. */
    function clipped({ left, top, right, bottom }, element) {
        for (let outer = element; outer !== document.body; outer = outer.parentElement) {
            if (getComputedStyle(outer).overflowY !== "visible") {
                const frame = outer.getBoundingClientRect();

                [left, top] = [Math.max(left, frame.left), Math.max(top, frame.top)];
                [right, bottom] = [Math.min(right, frame.right), Math.min(bottom, frame.bottom)];
            }
        }

        return { left, top, right, bottom };
    }

    while (walker.nextNode()) {
        const element = walker.currentNode.parentElement;
        const text = walker.currentNode.textContent.trim();
        const range = document.createRange();

        // These scroll under others, or are drawn over by them, on purpose.
        const isLayered = element.closest(".ruler, .mark, thead, .cm-editor, .keeping") !== null;

        if (text === "" || !element.checkVisibility() || element.closest("select, title, pattern, .icon") !== null) {
            continue;
        }

        const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM().a : 1;

        if (parseFloat(getComputedStyle(element).fontSize) * scale < LEAST_PIXELS) {
            flaws.push(`small: ${text}`);
        }

        range.selectNode(walker.currentNode);

        if (!isLayered) {
            boxes.push(...[...range.getClientRects()].map((box) => ({ ...clipped(box, element), element, text })));
        }
    }

    boxes.forEach((one, index) => {
        for (const other of boxes.slice(0, index)) {
            const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
            const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);

            if (across > 1 && down > 4 && one.element !== other.element) {
                flaws.push(`overlap: ${one.text} and ${other.text}`);
            }
        }
    });

    for (const element of document.querySelectorAll("html, .stage, .card")) {
        if (element.scrollWidth > element.clientWidth + 1) {
            flaws.push(`too wide: ${element.className || element.tagName}`);
        }
    }

    return flaws;
})();
