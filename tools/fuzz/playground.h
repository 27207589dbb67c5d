/* What the fuzzers that play share: packs that between them use every feature. */
#ifndef FUZZ_PLAYGROUND_H
#define FUZZ_PLAYGROUND_H

#include "fuzz_packs.h"
#include "sound_world.h"

/* Half of all bytes give the shipped content, which has the longest fights. */
static inline const ric_pack *pack_for(uint8_t byte)
{
    static const ric_pack *const mechanics[] = {MECHANICS_PACKS};

    return byte < 128 ? &content_pack : mechanics[byte % (sizeof mechanics / sizeof *mechanics)];
}

#endif
