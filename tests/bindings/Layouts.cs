// Prints each function that links, and the sizes and offsets that in_csharp.py asks for.

using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Ricasso;

static long Ask(string name, string field)
{
    var assembly = typeof(Native).Assembly;
    var type = assembly.GetType($"Ricasso.Raw{name}") ?? assembly.GetType($"Ricasso.{name}");
    var fields = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);

    if (fields.Any(each => each.FieldType == typeof(bool) || each.FieldType == typeof(string)))
    {
        throw new InvalidOperationException($"{name} is not blittable");
    }

    var stored = fields.SingleOrDefault(each => each.Name.Equals(field, StringComparison.OrdinalIgnoreCase));

    return field == "" ? Marshal.SizeOf(type) : (long)Marshal.OffsetOf(type, stored.Name);
}

foreach (var function in typeof(Native).GetMethods().Where(each => each.Name.StartsWith("ric_")))
{
    Marshal.Prelink(function);
    Console.WriteLine(function.Name);
}

// Questions
