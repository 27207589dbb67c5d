using System;

namespace Ricasso
{
    /// <summary>A unit of a world: only the world and a number, so ask the world for one freely.</summary>
    public readonly unsafe partial struct Unit
    {
        internal Unit(World world, ushort number)
        {
            World = world;
            Number = number;
        }

        public World World { get; }

        public ushort Number { get; }

        private RawPack* PackPointer => World.Pack.PackPointer;

        private RawWorld* WorldPointer => World.WorldPointer;

        private Fighter* FighterPointer
        {
            get
            {
                var fighter = Native.ric_unit_fighter(WorldPointer, Number);

                RicassoException.Check(fighter == null ? Error.BadUnit : Error.Ok);
                return fighter;
            }
        }

        public static implicit operator ushort(Unit unit) => unit.Number;

        /// <summary>A copy of its health, fatigue and equipment.</summary>
        public Fighter Fighter()
        {
            var copy = *FighterPointer;

            KeepAlive();
            return copy;
        }

        /// <summary>Where a blow from PlanBlow or a forecast would land on this unit: each part's chance, by its number.</summary>
        public void PreviewParts(Blow blow, Span<uint> parts)
        {
            fixed (uint* pinned = parts)
            {
                RicassoException.Check(Native.ric_preview_parts(PackPointer, &blow, FighterPointer, pinned, (nuint)parts.Length));
                KeepAlive();
            }
        }

        private void KeepAlive() => GC.KeepAlive(World);
    }
}
