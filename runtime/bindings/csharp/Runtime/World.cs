using System;

namespace Ricasso
{
    /// <summary>Good only for this run of this program. The runtime trusts its bytes, so they are out of reach.</summary>
    public sealed class Snapshot
    {
        internal Snapshot(byte[] bytes) => Bytes = bytes;

        internal byte[] Bytes { get; }
    }

    /// <summary>A scene in play, which owns its memory. Use it from one thread at a time.</summary>
    public sealed unsafe partial class World : IDisposable
    {
        private Block block;

        /// <summary>The last three arguments stand for the pointers of `desc`.</summary>
        public World(Pack pack, WorldDesc desc, World previous = null, ReadOnlySpan<UnitDesc> roster = default,
            ReadOnlySpan<ushort> terrain = default)
        {
            if (!terrain.IsEmpty && terrain.Length != desc.Width * desc.Height)
            {
                throw new ArgumentException($"there are {terrain.Length} squares, and the map has {desc.Width * desc.Height}", nameof(terrain));
            }

            var units = roster.ToArray();

            Pack = pack;
            desc.Previous = previous != null ? previous.WorldPointer : null;
            desc.RosterCount = checked((ushort)units.Length);

            for (var index = 0; index < units.Length; index++)
            {
                units[index].Previous = units[index].Forerunner != 0 ? desc.Previous : null;
            }

            fixed (UnitDesc* pinnedUnits = units)
            fixed (ushort* pinnedTerrain = terrain)
            {
                desc.Roster = pinnedUnits;
                desc.Terrain = pinnedTerrain;

                var size = Native.ric_world_size(pack.PackPointer, &desc);

                block = new Block((long)size, nameof(World));
                RicassoException.Check(Native.ric_world_init(pack.PackPointer, WorldPointer, size, &desc));
            }

            GC.KeepAlive(previous);
            KeepAlive();
        }

        private World(Pack pack, Block block)
        {
            Pack = pack;
            this.block = block;
        }

        private delegate Error Writer(RawWorld* world, void* bytes, nuint capacity, nuint* length);

        public Pack Pack { get; private set; }

        /// <summary>For the functions of Native. It is good only while the world is kept.</summary>
        public RawWorld* WorldPointer
        {
            get
            {
                // A world points into its pack, so that must not have been disposed of either.
                _ = Pack.PackPointer;
                return (RawWorld*)block.Pointer;
            }
        }

        /// <summary>Counts the times that the events in the world have been replaced.</summary>
        internal long Era { get; private set; }

        /// <summary>If it is `lenient`, what the pack no longer has is dropped where it can be.</summary>
        public static World Load(Pack pack, ReadOnlySpan<byte> saved, bool lenient = false)
        {
            fixed (byte* pinned = saved)
            {
                var save = new Save { Bytes = pinned, Length = (nuint)saved.Length, Lenient = lenient };
                var report = default(LoadReport);
                var error = Native.ric_world_load(pack.PackPointer, null, 0, &save, &report);

                RicassoException.Check(error == Error.NoRoom ? Error.Ok : error, error == Error.MissingId ? report.Id : null);

                var world = new World(pack, new Block((long)report.Size, nameof(World)));

                RicassoException.Check(Native.ric_world_load(pack.PackPointer, world.WorldPointer, report.Size, &save, &report));
                return world;
            }
        }

        public void Dispose()
        {
            block.Dispose();
            Era++;
        }

        /// <summary>Plays on to the end of the beat, or until the game is needed. It throws if the content has run away.</summary>
        public Step Step()
        {
            var step = Native.ric_world_step(WorldPointer);

            Era++;

            if (step.Status == StepStatus.Failed)
            {
                RicassoException.Check(step.Error, Blame(step));
            }

            return new Step(this, step);
        }

        public Unit Unit(ushort number)
        {
            RicassoException.Check(number == 0 ? Error.BadUnit : Error.Ok);
            return new Unit(this, number);
        }

        public Unit Unit(string name) => Unit(FindUnit(Pack.Id(Kind.UnitName, name)));

        /// <summary>`previous` is the world of its Forerunner, if it has one.</summary>
        public Unit AddUnit(UnitDesc desc, World previous = null)
        {
            ushort number;

            desc.Previous = previous != null ? previous.WorldPointer : null;
            RicassoException.Check(Native.ric_world_add_unit(WorldPointer, &desc, &number));
            GC.KeepAlive(previous);
            return new Unit(this, number);
        }

        public byte[] Save() => WriteOut(Native.ric_world_save);

        public Snapshot Snapshot() => new Snapshot(WriteOut(Native.ric_world_snapshot));

        public void Restore(Snapshot snapshot)
        {
            fixed (byte* pinned = snapshot.Bytes)
            {
                RicassoException.Check(Native.ric_world_restore(WorldPointer, pinned, (nuint)snapshot.Bytes.Length));
                Era++;
            }
        }

        /// <summary>Moves the world onto a new pack, or throws and leaves it as it was. Its units stay good.</summary>
        public void Reload(Pack pack)
        {
            var moved = Load(pack, Save());

            Dispose();
            Pack = pack;
            block = moved.block;
        }

        private string Blame(RawStep step)
        {
            if (step.Trigger != 0)
            {
                return $"the trigger {Pack.IdText(Kind.Trigger, step.Trigger)}";
            }

            return step.Technique != 0 ? $"the technique {Pack.IdText(Kind.Technique, step.Technique)}" : null;
        }

        private byte[] WriteOut(Writer write)
        {
            nuint length = 0;
            var error = write(WorldPointer, null, 0, &length);

            RicassoException.Check(error == Error.NoRoom ? Error.Ok : error);

            var bytes = new byte[length];

            fixed (byte* pinned = bytes)
            {
                RicassoException.Check(write(WorldPointer, pinned, length, &length));
            }

            KeepAlive();
            return bytes;
        }

        // The collector could otherwise free the memory during a call, once its address has been read.
        private void KeepAlive() => GC.KeepAlive(this);
    }
}
