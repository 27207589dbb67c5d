// What the C# layer promises, to code that is not unsafe. in_csharp.py runs it beside the package and the packs.

using System;
using System.IO;
using System.Linq;
using Ricasso;

var pack = Open("game.ric");

Ids();
BadInput();
WhatIsGoneIsAnError();
Questions();
UndoAndReload();
PlayAllocatesNothing();
Console.WriteLine("all passed");

static Pack Open(string name) => new Pack(File.ReadAllBytes(name));

static void Insist(bool holds, [System.Runtime.CompilerServices.CallerArgumentExpression("holds")] string what = "")
{
    if (!holds)
    {
        throw new Exception(what);
    }
}

static void Refused<Problem>(string saying, Action action) where Problem : Exception
{
    try
    {
        action();
    }
    catch (Problem problem) when (problem.Message.Contains(saying))
    {
        return;
    }

    throw new Exception($"nothing was thrown for '{saying}'");
}

static (World, Unit, Unit) FaceToFace(Pack pack)
{
    var world = new World(pack, new WorldDesc { Scene = GameIds.Scene.Bridge, Seed = 1 });

    world.Unit("hero").Place(new Square(10, 2));
    world.Step();
    return (world, world.Unit("hero"), world.Unit("chief"));
}

void Ids()
{
    Insist(pack.Id(Kind.Technique, "thrust") == GameIds.Technique.Thrust && pack.Fingerprint == GameIds.Fingerprint);
    Insist(pack.FindPart(GameIds.Body.Humanoid, "left_hand") == GameIds.Part.Humanoid.LeftHand);
    Insist(pack.Data(Kind.Creature, GameIds.Creature.Raider, "sprite").Text == "raider.png");
    Insist(pack.NamePhrase(Kind.Creature, GameIds.Creature.Raider).Key == "creature/raider");
    Refused<RicassoException>("no Technique 'thurst'", () => pack.Id(Kind.Technique, "thurst"));
}

void BadInput()
{
    var (world, hero, _) = FaceToFace(pack);

    Refused<RicassoException>("damaged", () => new Pack(new byte[9]));
    Refused<RicassoException>("damaged", () => World.Load(pack, new byte[9]));
    Refused<RicassoException>("does not know", () => hero.Order(new Order { Technique = GameIds.Technique.HighGuard }));
    Refused<RicassoException>("no such unit", () => world.Unit(99).WoundOfPart(1));
    Refused<ArgumentException>("1 squares", () => new World(pack, new WorldDesc { Width = 2, Height = 2 }, terrain: new ushort[1]));
    Refused<ArgumentOutOfRangeException>("index", () => _ = hero.Fighter().Armor[12]);
}

void WhatIsGoneIsAnError()
{
    var (world, hero, _) = FaceToFace(pack);
    var first = world.Step();
    var kept = first.Events[0];
    var second = world.Step();

    Refused<InvalidOperationException>("moved on", () => _ = first.Events[0]);
    world.Dispose();
    world.Dispose();
    Refused<InvalidOperationException>("moved on", () => second.Events.GetEnumerator());
    Refused<ObjectDisposedException>("World", () => world.Step());
    Refused<ObjectDisposedException>("World", () => hero.Fighter());
    Insist(kept.Type == EventType.Begin);

    var (orphan, _, _) = FaceToFace(Open("game.ric"));

    GC.Collect();
    GC.WaitForPendingFinalizers();
    orphan.Step();
    orphan.Pack.Dispose();
    Refused<ObjectDisposedException>("Pack", () => orphan.Step());
}

void Questions()
{
    var (_, hero, chief) = FaceToFace(pack);
    var forecast = hero.ForecastOrder(new Order { Technique = GameIds.Technique.Thrust, Target = chief });
    var parts = new uint[Native.RIC_MAX_PARTS + 1];

    Insist(forecast.BlowCount == 1 && forecast.Blows[0].Target == chief);
    Insist(chief.PreviewBlow(forecast.Blows[0].Blow).Hit == forecast.Blows[0].Odds.Hit);
    chief.PreviewParts(forecast.Blows[0].Blow, parts);
    Insist(Math.Abs(parts.Sum(Library.Fraction) - 1) < 1e-6);
    Insist(hero.Options().Length == 3 && hero.Targets(GameIds.Technique.Thrust).Single() == chief);
    Insist(pack.HitOdds(new Attack(), new Defender { Body = GameIds.Body.Humanoid }).HasTarget);
    Insist(Library.DirectionTo(new Square(0, 0), new Square(0, -3)) == Direction.North);
}

void UndoAndReload()
{
    var (world, hero, _) = FaceToFace(pack);
    var (hash, snapshot) = (world.Hash(), world.Snapshot());

    world.Step();
    Insist(world.Hash() != hash);
    world.Restore(snapshot);
    Refused<RicassoException>("bridge", () => world.Reload(Open("lacking.ric")));
    Insist(world.Hash() == hash);
    world.Reload(Open("edited.ric"));
    Insist(hero.Glyph() == "N");
}

void PlayAllocatesNothing()
{
    long Play()
    {
        var (world, hero, _) = FaceToFace(pack);
        var before = GC.GetAllocatedBytesForCurrentThread();
        var strikes = 0;

        hero.SetControlled(true);

        for (var step = world.Step(); step.Status != StepStatus.Ended; step = world.Step())
        {
            foreach (var happened in step.Events)
            {
                strikes += happened.Type == EventType.Strike ? 1 : 0;
            }

            if (step.Status == StepStatus.Order)
            {
                hero.Order(new Order());
            }
        }

        Insist(strikes > 0);
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    // The first time, .NET makes what it needs to call C.
    Play();
    Insist(Play() == 0);
}
