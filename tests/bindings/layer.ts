// What the JavaScript layer promises, with its types. in_js.py runs it beside the package and the packs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { library, Pack, type Unit, World } from "ricasso";

import * as ids from "./game_ids.js";

function open(name: string): Pack {
    return new Pack(readFileSync(name));
}

function refused(code: string, message: RegExp, action: () => unknown): void {
    assert.throws(action, { name: "RicassoError", code, message });
}

const pack = open("game.ric");

function faceToFace(content = pack): [World, Unit, Unit] {
    const world = World.start(content, { scene: ids.scene.bridge, seed: 1 });

    world.unit("hero").place({ x: 10, y: 2 });
    world.step();
    return [world, world.unit("hero"), world.unit("chief")];
}

test("ids", () => {
    assert.equal(pack.id("technique", "thrust"), ids.technique.thrust);
    assert.equal(pack.fingerprint, ids.fingerprint);
    assert.equal(pack.findPart("humanoid", "left_hand"), ids.part.humanoid.left_hand);
    assert.equal(pack.data("creature", "raider", "bounty").number, 12_000_000);
    // @ts-expect-error A typo does not compile.
    assert.equal(ids.technique.thurst, undefined);
    refused("bad_id", /no technique 'thurst'/, () => pack.id("technique", "thurst"));
});

test("bad input", () => {
    const [world, hero] = faceToFace();

    refused("bad_pack", /damaged/, () => new Pack(new Uint8Array(9)));
    refused("bad_save", /damaged/, () => World.load(pack, new Uint8Array(9)));
    refused("bad_snapshot", /snapshot/, () => world.restore({ size: 9 }));
    // @ts-expect-error Nor does a misspelled field.
    refused("bad_argument", /no field 'tehcnique'/, () => hero.order({ tehcnique: 1 }));
    // @ts-expect-error Nor does a word that the enum lacks.
    refused("bad_argument", /word of ric_direction/, () => hero.turn("up"));
    refused("bad_argument", /0 to 65535/, () => hero.order({ technique: 65537 }));
    refused("bad_argument", /has 1 squares/, () => World.start(pack, { width: 2, height: 2, terrain: [0] }));
    refused("not_known", /does not know/, () => hero.order({ technique: "high_guard" }));
    refused("bad_unit", /no such unit/, () => world.unit(99).woundOfPart(1));
});

test("what is gone is an error", () => {
    const [world, hero] = faceToFace();
    const first = world.step();
    const kept = first.events();
    const second = world.step();

    refused("stale", /moved on/, () => first.events());
    world.free();
    world.free();
    refused("stale", /moved on/, () => second.events());
    refused("freed", /world/, () => world.step());
    refused("freed", /world/, () => hero.fighter());
    assert.equal(kept[0].type, "begin");

    const [orphan] = faceToFace(open("game.ric"));

    orphan.pack.free();
    refused("freed", /pack/, () => orphan.step());
});

test("questions", () => {
    const [, hero, chief] = faceToFace();
    const { blows } = hero.forecastOrder({ technique: "thrust", target: chief });

    assert.deepEqual(blows.map((blow) => blow.target), [chief.number]);
    assert.equal(chief.previewBlow(blows[0].blow).hit, blows[0].odds.hit);
    assert.ok(Math.abs(chief.previewParts(blows[0].blow).reduce((sum, chance) => sum + chance) - 1) < 1e-6);
    assert.deepEqual([hero.options().length, hero.targets("thrust"), hero.fighter().armor.length], [3, [chief.number], 1]);
    assert.equal(pack.hitOdds({ technique: "thrust" }, { body: "humanoid" }).parts.length, pack.partCount("humanoid") + 1);
    assert.equal(library.directionTo({ x: 0, y: 0 }, { x: 0, y: -3 }), "north");
});

test("a unit from an earlier world, long lists, and memory that grows", () => {
    const [last, hero] = faceToFace();

    hero.setHealth(7);

    const world = World.start(pack, { width: 900, height: 900, extraUnits: 70 });
    const heir = world.addUnit({ creature: "knight", forerunner: hero, previous: last });

    for (let count = 1; count < 70; count++) {
        world.addUnit({ creature: "raider" });
    }
    assert.deepEqual([heir.fighter().health, heir.proximity().length], [7, 69]);
});

test("undo and reload", () => {
    const [world, hero] = faceToFace();
    const [hash, snapshot] = [world.hash(), world.snapshot()];

    world.step();
    assert.notEqual(world.hash(), hash);
    world.restore(snapshot);
    refused("missing_id", /bridge/, () => world.reload(open("lacking.ric")));
    assert.equal(world.hash(), hash);
    world.reload(open("edited.ric"));
    assert.equal(hero.glyph(), "N");
});
