// As steps.c.

using System;
using System.Diagnostics;
using System.IO;
using Ricasso;

var pack = new Pack(File.ReadAllBytes("game.ric"));
var world = new World(pack, new WorldDesc { Scene = pack.Id(Kind.Scene, "bridge") });
var start = world.Snapshot();
var seeds = ulong.Parse(args[0]);
var reads = args[1] == "1";

Play();
Console.WriteLine(Play());

string Play()
{
    var clock = Stopwatch.StartNew();
    long steps = 0, damage = 0;

    for (ulong seed = 1; seed <= seeds; seed++)
    {
        world.Restore(start);
        world.Reseed(seed);

        for (var step = default(Step); step.Status != StepStatus.Ended && step.Beat < 100; steps++)
        {
            step = world.Step();

            for (var index = 0; reads && index < step.Events.Count; index++)
            {
                damage += step.Events[index].Result.Damage;
            }
        }
    }

    return $"{steps} {damage} {clock.Elapsed.TotalSeconds}";
}
