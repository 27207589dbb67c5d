using System;

namespace Ricasso
{
    /// <summary>The runtime refused a call, and nothing has changed.</summary>
    public sealed class RicassoException : Exception
    {
        internal RicassoException(Error error, string message) : base(message) => Error = error;

        public Error Error { get; }

        internal static void Check(Error error, string detail = null)
        {
            if (error != Error.Ok)
            {
                var text = Library.ErrorText(error);

                throw new RicassoException(error, string.IsNullOrEmpty(detail) ? text : $"{text}: {detail}");
            }
        }
    }
}
