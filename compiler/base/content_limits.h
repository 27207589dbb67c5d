/* How large content may be. Each limit has a refusal that names it. */
#ifndef BASE_CONTENT_LIMITS_H
#define BASE_CONTENT_LIMITS_H

enum {
    MAX_FILE_MIB = 64,

    /* libyaml's cost grows with the square of the depth, and our own walks recurse. */
    MAX_NESTING = 64,

    /* A few lines of aliases or `extends` can stand for billions of nodes. */
    MAX_NODES = 20 * 1000 * 1000,

    /* An id is 16 bits, and 0 is "none". */
    MAX_DEFINITIONS = 65535,

    /* An id is repeated in every constant and in every copy of a part. */
    MAX_ID_LENGTH = 200,

    /* `count` and inherited stances multiply, so the products have limits too. */
    MAX_PARTS_IN_ALL = 4 * 1000 * 1000,
    MAX_WEIGHTS_IN_ALL = 20 * 1000 * 1000,

    /* A part or a trigger has a former id for each of its own `was` under each of its owner's. */
    MAX_FORMER_IDS = 500 * 1000,

    /* The rest are counted but not kept. */
    MAX_DIAGNOSTICS = 50 * 1000
};

#define MAX_FILE_SIZE ((size_t)MAX_FILE_MIB << 20)

#endif
