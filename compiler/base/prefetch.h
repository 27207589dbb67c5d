/* Large content is far larger than a processor's cache, and is visited in another order than it was read in. A loop
   that knows what it will need a few rounds from now can have it fetched meanwhile. */
#ifndef BASE_PREFETCH_H
#define BASE_PREFETCH_H

/* Only a hint: the address may be null. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

/* Rounds enough to hide a fetch from main memory. */
enum {
    ROUNDS_AHEAD = 8
};

#endif
