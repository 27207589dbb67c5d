using System;

namespace Ricasso
{
    /// <summary>Compiled content, with its own copy of the bytes of a .ric file. Its worlds keep it alive.</summary>
    public sealed unsafe partial class Pack : IDisposable
    {
        private readonly Block block;

        public Pack(ReadOnlySpan<byte> file)
        {
            Library.CheckVersion();
            block = new Block(sizeof(RawPack) + (long)file.Length, nameof(Pack));

            file.CopyTo(new Span<byte>(PackPointer + 1, file.Length));
            RicassoException.Check(Native.ric_pack_open(PackPointer, PackPointer + 1, (nuint)file.Length));
            Fingerprint = PackPointer->Fingerprint;
            KeepAlive();
        }

        /// <summary>It equals the Fingerprint of the constants from the same build.</summary>
        public ulong Fingerprint { get; }

        /// <summary>For the functions of Native. It is good only while the pack is kept.</summary>
        public RawPack* PackPointer => (RawPack*)block.Pointer;

        /// <summary>Using the pack or one of its worlds afterwards is an error.</summary>
        public void Dispose() => block.Dispose();

        /// <summary>As Find, but an id that the pack lacks is an error.</summary>
        public ushort Id(Kind kind, string text)
        {
            var id = Find(kind, text);

            return id != 0 ? id : throw new RicassoException(Error.BadId, $"the pack has no {kind} '{text}'");
        }

        /// <summary>Unless it is empty, `parts` gets the chance of each part, by its number.</summary>
        public Odds HitOdds(Attack attack, Defender defender, Span<uint> parts = default)
        {
            fixed (uint* pinned = parts)
            {
                var odds = Native.ric_hit_odds(PackPointer, &attack, &defender, pinned, (nuint)parts.Length);

                KeepAlive();
                RicassoException.Check(odds.Error);
                return odds;
            }
        }

        // The collector could otherwise free the memory during a call, once its address has been read.
        private void KeepAlive() => GC.KeepAlive(this);
    }
}
