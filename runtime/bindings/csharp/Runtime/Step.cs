using System;

namespace Ricasso
{
    /// <summary>What a step returned. Its events lie in the world until they are read.</summary>
    public readonly unsafe struct Step
    {
        private readonly RawStep raw;

        internal Step(World world, RawStep raw)
        {
            this.raw = raw;
            Events = new EventList(world, raw.Events, (int)raw.EventCount);
        }

        /// <summary>Never Failed, for which the step throws.</summary>
        public StepStatus Status => raw.Status;

        public uint Beat => raw.Beat;

        public EventList Events { get; }

        /// <summary>With Order and Turn, as is Team.</summary>
        public ushort Unit => raw.Unit;

        public ushort Team => raw.Team;

        /// <summary>With Ended, as are Verdict and NextScene.</summary>
        public ushort Outcome => raw.Outcome;

        public Verdict Verdict => raw.Verdict;

        public ushort NextScene => raw.NextScene;
    }

    /// <summary>Each event that is read is a copy. Reading one after the world has moved on is an error.</summary>
    public readonly unsafe struct EventList
    {
        private readonly World world;
        private readonly long era;
        private readonly Event* events;

        internal EventList(World world, Event* events, int count)
        {
            this.world = world;
            this.events = events;
            era = world.Era;
            Count = count;
        }

        public int Count { get; }

        public Event this[int index]
        {
            get
            {
                CheckFresh();

                var copy = events[Arrays.Within(index, Count)];

                GC.KeepAlive(world);
                return copy;
            }
        }

        public Enumerator GetEnumerator()
        {
            CheckFresh();
            return new Enumerator(this);
        }

        private void CheckFresh()
        {
            if (world != null && world.Era != era)
            {
                throw new InvalidOperationException("the world has moved on since this step, and its events are gone");
            }
        }

        public struct Enumerator
        {
            private readonly EventList list;
            private int index;

            internal Enumerator(EventList list)
            {
                this.list = list;
                index = -1;
            }

            public readonly Event Current => list[index];

            public bool MoveNext() => ++index < list.Count;
        }
    }
}
