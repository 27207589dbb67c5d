// While any work is under way, the root element has `data-busy`. The page starts out with it.

let pending = 0;

export async function whileBusy<Result>(work: Promise<Result>): Promise<Result> {
    pending++;
    document.documentElement.toggleAttribute("data-busy", true);

    try {
        return await work;
    } finally {
        pending--;
        document.documentElement.toggleAttribute("data-busy", pending > 0);
    }
}
