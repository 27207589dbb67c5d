/* A pack's ids as constants for a game in another language, where a typo should fail as early as it does in C. */
#ifndef EMIT_IDS_H
#define EMIT_IDS_H

#include "base/buffer.h"
#include "ricasso/pack.h"

typedef enum id_language {
    IDS_CSHARP,
    IDS_LUA,
    IDS_TYPESCRIPT,
    ID_LANGUAGE_COUNT
} id_language;

/* Such as "game_ids.cs", for the pack named "game". */
const char *ric_ids_file_name(arena *memory, const char *name, id_language language);

void ric_emit_ids(const ric_pack *pack, const char *name, id_language language, buffer *out);

#endif
