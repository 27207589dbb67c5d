#include "pack/phrase_key.h"

#include "pack/words.h"

/* The hash is FNV-1a, in 64 bits. */
#define KEY_HASH_START UINT64_C(0xcbf29ce484222325)
#define KEY_HASH_PRIME UINT64_C(0x100000001b3)
#define KEY_HASH_DIGITS 16

#define KIND_SPELLING(name, layer, order) #name "\0"

typedef struct key_writer {
    ric_phrase phrase;
    uint32_t length; /* with what did not fit */
    uint64_t hash;
} key_writer;

static uint64_t hash_letter(uint64_t hash, char letter)
{
    return (hash ^ (unsigned char)letter) * KEY_HASH_PRIME;
}

static void spell_hash(char *digits, uint64_t hash)
{
    for (int i = KEY_HASH_DIGITS - 1; i >= 0; i--) {
        digits[i] = "0123456789abcdef"[hash & 0xf];
        hash >>= 4;
    }
}

/* In small letters, since the kinds are listed in capitals. */
static void add_to_key(key_writer *writer, const char *piece)
{
    for (; *piece != '\0'; piece++) {
        char letter = (char)(*piece >= 'A' && *piece <= 'Z' ? *piece - 'A' + 'a' : *piece);

        if (writer->length < RIC_PHRASE_KEY_SIZE - 1) {
            writer->phrase.key[writer->length] = letter;
        }

        writer->length++;
        writer->hash = hash_letter(writer->hash, letter);
    }
}

ric_phrase ric_keyed_phrase(const char *text, const char *sort, const char *owner, const char *id)
{
    key_writer writer = {{text, ""}, 0, KEY_HASH_START};

    if (*text == '\0') {
        return writer.phrase;
    }

    add_to_key(&writer, sort);
    add_to_key(&writer, "/");

    if (owner != NULL) {
        add_to_key(&writer, owner);
        add_to_key(&writer, "/");
    }

    add_to_key(&writer, id);

    if (writer.length >= RIC_PHRASE_KEY_SIZE) {
        char *digits = &writer.phrase.key[RIC_PHRASE_KEY_SIZE - 1 - KEY_HASH_DIGITS];

        /* No id has this mark, so a shortened key never equals a whole one. */
        digits[-1] = '~';
        spell_hash(digits, writer.hash);
    }

    return writer.phrase;
}

ric_phrase ric_line_phrase(const char *text)
{
    char digits[KEY_HASH_DIGITS + 1] = "";
    uint64_t hash = KEY_HASH_START;

    for (const char *letter = text; *letter != '\0'; letter++) {
        hash = hash_letter(hash, *letter);
    }

    spell_hash(digits, hash);
    return ric_keyed_phrase(text, "say", NULL, digits);
}

ric_phrase ric_placed_phrase(const ric_pack *pack, ric_id scene, ric_id unit_name, const char *text)
{
    return ric_keyed_phrase(text, "unit", ric_id_text(pack, RIC_KIND_SCENE, scene),
                            ric_id_text(pack, RIC_KIND_UNIT_NAME, unit_name));
}

ric_phrase ric_name_phrase(const ric_pack *pack, ric_kind kind, ric_id id)
{
    const char *sort = ric_nth_word(RIC_KINDS(KIND_SPELLING), (unsigned)kind - 1);

    return ric_keyed_phrase(ric_name(pack, kind, id), sort, NULL, ric_id_text(pack, kind, id));
}
