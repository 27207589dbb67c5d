// What the declarations are built on.

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Ricasso
{
    /// <summary>C's bool. A struct with C#'s own would have to be copied for each call.</summary>
    public readonly struct Flag
    {
        private readonly byte value;

        private Flag(bool value) => this.value = value ? (byte)1 : (byte)0;

        public static implicit operator bool(Flag flag) => flag.value != 0;

        public static implicit operator Flag(bool value) => new Flag(value);

        public override string ToString() => (value != 0).ToString();
    }

    public partial struct Square : IEquatable<Square>
    {
        public Square(int x, int y)
        {
            X = checked((short)x);
            Y = checked((short)y);
        }

        public static bool operator ==(Square left, Square right) => left.Equals(right);

        public static bool operator !=(Square left, Square right) => !left.Equals(right);

        public readonly bool Equals(Square other) => X == other.X && Y == other.Y;

        public override readonly bool Equals(object obj) => obj is Square other && Equals(other);

        public override readonly int GetHashCode() => (X << 16) | (ushort)Y;

        public override readonly string ToString() => $"({X}, {Y})";
    }

    internal static class Arrays
    {
        internal static int Within(int index, int length)
        {
            return index >= 0 && index < length ? index : throw new ArgumentOutOfRangeException(nameof(index));
        }
    }

    internal static unsafe class Texts
    {
        internal static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        internal static byte[] Write(string text)
        {
            return Encoding.UTF8.GetBytes((text ?? throw new ArgumentNullException(nameof(text))) + "\0");
        }
    }

    /// <summary>Memory that never moves. It is freed when it is disposed of, or else when it is collected.</summary>
    internal sealed unsafe class Block : SafeHandle
    {
        private readonly string holds;

        internal Block(long size, string holds) : base(IntPtr.Zero, ownsHandle: true)
        {
            this.holds = holds;
            SetHandle(Marshal.AllocHGlobal((IntPtr)(size + 1)));
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        internal void* Pointer => IsClosed ? throw new ObjectDisposedException(holds) : (void*)handle;

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(handle);
            return true;
        }
    }
}
