// As steps.c.

import { readFileSync } from "node:fs";

// The package is installed only where run.py copies this.
const { Pack, World } = await import(String("ricasso"));

const world = World.start(new Pack(readFileSync("game.ric")), { scene: "bridge" });
const start = world.snapshot();
const [seeds, reads] = process.argv.slice(2).map(Number);

function play() {
    const began = performance.now();
    let steps = 0;
    let damage = 0;

    for (let seed = 1; seed <= seeds; seed++) {
        let step;

        world.restore(start);
        world.reseed(seed);

        do {
            step = world.step();
            steps++;
            for (const event of reads ? step.events() : []) {
                damage += event.result.damage;
            }
        } while (step.status !== "ended" && step.beat < 100);
    }

    return `${steps} ${damage} ${(performance.now() - began) / 1000}`;
}

play();
console.log(play());
