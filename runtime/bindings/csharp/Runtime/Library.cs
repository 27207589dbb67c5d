using System;

namespace Ricasso
{
    /// <summary>What needs no pack.</summary>
    public static partial class Library
    {
        /// <summary>A chance of the runtime's, as a number from 0 to 1.</summary>
        public static double Fraction(uint chance) => (double)chance / Native.RIC_CERTAIN;

        /// <summary>Opening a pack calls it.</summary>
        public static void CheckVersion()
        {
            if (Version() != Native.RIC_VERSION)
            {
                throw new NotSupportedException(
                    $"the library is version {Spell(Version())} of Ricasso, and this binding is for {Spell(Native.RIC_VERSION)}");
            }
        }

        private static string Spell(uint version) => $"{version / 10000}.{version / 100 % 100}.{version % 100}";
    }
}
