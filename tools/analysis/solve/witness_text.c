#include "analysis/solve/witness.h"

#include "analysis/play/facts.h"
#include "base/ascii.h"
#include "keys/keys.h"
#include "pack/tables.h"

#include <string.h>

#define HEADING "ricasso-witness"
#define SPACES " \t\r"

enum {
    ROLLS_ON_A_LINE = 24
};

/* ---- Writing ---- */

/* A unit that the scene did not place has only its number. */
static void add_unit(buffer *out, const ric_pack *pack, ric_id scene, ric_unit unit)
{
    ric_span placed = RIC_ROWS(pack, scenes)[scene].placements;

    if (unit <= placed.count) {
        ric_id name = (ric_id)RIC_ROWS(pack, placements)[placed.first + unit - 1].name;

        ric_buffer_add(out, ric_id_text(pack, RIC_KIND_UNIT_NAME, name));
    } else {
        ric_buffer_number(out, unit);
    }
}

static void add_order(buffer *out, const ric_pack *pack, ric_id scene, const cue *given)
{
    const ric_order *order = &given->order;

    ric_buffer_add(out, order->technique != 0 ? "\norder " : "\nwait ");
    add_unit(out, pack, scene, given->unit);

    if (order->technique != 0) {
        ric_buffer_format(out, " %s", ric_id_text(pack, RIC_KIND_TECHNIQUE, order->technique));
    }

    if (order->target != 0) {
        ric_buffer_add(out, " target ");
        add_unit(out, pack, scene, order->target);
    }

    if (order->area != 0) {
        ric_buffer_format(out, " area %s", ric_id_text(pack, RIC_KIND_AREA, order->area));
    }

    if (order->at_square) {
        ric_buffer_format(out, " square %d %d", order->square.x, order->square.y);
    }

    if (order->facing != RIC_DIRECTION_NONE) {
        ric_buffer_format(out, " facing %s", ric_word(ric_compass_words, order->facing));
    }
}

void ric_write_witness(buffer *out, const ric_pack *pack, const witness *proof)
{
    size_t rolls = 0;

    ric_buffer_format(out, HEADING " 1\nscene %s", ric_id_text(pack, RIC_KIND_SCENE, proof->scene));

    if (proof->player != 0) {
        ric_buffer_format(out, "\nplayer %s", ric_id_text(pack, RIC_KIND_TEAM, proof->player));
    }

    if (proof->outcome != 0) {
        ric_buffer_format(out, "\noutcome %s", ric_id_text(pack, RIC_KIND_OUTCOME, proof->outcome));
    }

    ric_buffer_format(out, "\nbeat %u", (unsigned)proof->beat);

    for (size_t i = 0; i < proof->cues.count; i++) {
        const cue *next = &proof->cues.items[i];

        if (next->unit != 0) {
            add_order(out, pack, proof->scene, next);
            rolls = 0;
        } else {
            ric_buffer_format(out, "%s %u", rolls++ % ROLLS_ON_A_LINE == 0 ? "\nrolls" : "", (unsigned)next->lot);
        }
    }

    ric_buffer_add(out, "\nend\n");
}

/* ---- Reading. After a fault, what is read is 0. ---- */

typedef struct reader {
    arena *memory;
    const ric_pack *pack;
    witness *proof;
    const char *at;
    unsigned line;
    const char *fault;
} reader;

static void refuse(reader *in, const char *wanted, const char *word)
{
    if (in->fault == NULL) {
        in->fault = ric_arena_format(in->memory, "line %u: this should be %s, and is '%.60s'", in->line, wanted, word);
    }
}

static bool line_goes_on(reader *in)
{
    in->at += strspn(in->at, SPACES);
    return in->fault == NULL && *in->at != '\n' && *in->at != '\0';
}

static const char *read_word(reader *in)
{
    size_t size = line_goes_on(in) ? strcspn(in->at, SPACES "\n") : 0;
    char *word = NEW_ARRAY(in->memory, char, size + 1);

    memcpy(word, in->at, size);
    in->at += size;
    return word;
}

static uint32_t number_in(reader *in, const char *word, uint32_t most)
{
    uint64_t number = 0;
    const char *digit = word;

    for (; is_digit(*digit) && number <= most; digit++) {
        number = 10 * number + (uint64_t)(*digit - '0');
    }

    if (digit == word || *digit != '\0' || number > most) {
        refuse(in, ric_arena_format(in->memory, "a number up to %u", (unsigned)most), word);
        return 0;
    }

    return (uint32_t)number;
}

static uint32_t read_number(reader *in, uint32_t most)
{
    return number_in(in, read_word(in), most);
}

static ric_id read_id(reader *in, ric_kind of, const char *wanted)
{
    const char *word = read_word(in);
    ric_id id = ric_find(in->pack, of, word);

    if (id == 0) {
        refuse(in, ric_arena_format(in->memory, "%s that the content has", wanted), word);
    }

    return id;
}

static ric_unit read_unit(reader *in)
{
    const char *word = read_word(in);
    ric_span placed = RIC_ROWS(in->pack, scenes)[in->proof->scene].placements;
    ric_id name = ric_find(in->pack, RIC_KIND_UNIT_NAME, word);
    uint32_t unit = is_digit(word[0]) ? number_in(in, word, RIC_MAX_UNITS) : 0;

    for (uint32_t i = 0; i < placed.count; i++) {
        unit = RIC_ROWS(in->pack, placements)[placed.first + i].name == name ? i + 1 : unit;
    }

    if (unit == 0) {
        refuse(in, "a unit of the scene", word);
    }

    return (ric_unit)unit;
}

static uint8_t read_facing(reader *in)
{
    const char *word = read_word(in);

    for (uint32_t facing = RIC_DIRECTION_NORTH; facing <= RIC_DIRECTION_NORTHWEST; facing++) {
        if (strcmp(word, ric_word(ric_compass_words, facing)) == 0) {
            return (uint8_t)facing;
        }
    }

    refuse(in, "a direction", word);
    return 0;
}

static void read_aim(reader *in, ric_order *order)
{
    const char *word = read_word(in);

    if (strcmp(word, "target") == 0) {
        order->target = read_unit(in);
    } else if (strcmp(word, "area") == 0) {
        order->area = read_id(in, RIC_KIND_AREA, "an area");
    } else if (strcmp(word, "square") == 0) {
        order->at_square = true;
        order->square.x = (int16_t)read_number(in, RIC_MAX_MAP_SIDE);
        order->square.y = (int16_t)read_number(in, RIC_MAX_MAP_SIDE);
    } else if (strcmp(word, "facing") == 0) {
        order->facing = read_facing(in);
    } else {
        refuse(in, "target, area, square or facing", word);
    }
}

static void read_order(reader *in, bool waits)
{
    cue given = {.unit = read_unit(in)};

    given.order.technique = waits ? 0 : read_id(in, RIC_KIND_TECHNIQUE, "a technique");

    while (!waits && line_goes_on(in)) {
        read_aim(in, &given.order);
    }

    PUSH(in->memory, &in->proof->cues, given);
}

static void read_rest_of_line(reader *in, const char *word)
{
    witness *proof = in->proof;

    if (strcmp(word, "scene") == 0 && proof->scene == 0) {
        proof->scene = read_id(in, RIC_KIND_SCENE, "a scene");
    } else if (proof->scene == 0) {
        refuse(in, "'scene'", word);
    } else if (strcmp(word, "player") == 0) {
        proof->player = read_id(in, RIC_KIND_TEAM, "a team");
    } else if (strcmp(word, "outcome") == 0) {
        proof->outcome = read_id(in, RIC_KIND_OUTCOME, "an outcome");
    } else if (strcmp(word, "beat") == 0) {
        proof->beat = read_number(in, MAX_BEATS);
    } else if (strcmp(word, "order") == 0 || strcmp(word, "wait") == 0) {
        read_order(in, word[0] == 'w');
    } else if (strcmp(word, "rolls") == 0) {
        while (line_goes_on(in)) {
            cue roll = {.lot = read_number(in, UINT32_MAX)};

            PUSH(in->memory, &proof->cues, roll);
        }
    } else {
        refuse(in, "player, outcome, beat, order, wait, rolls or end", word);
    }
}

static const char *read_first_word(reader *in)
{
    if (line_goes_on(in)) {
        refuse(in, "the end of the line", read_word(in));
    }

    while (in->fault == NULL && !line_goes_on(in) && *in->at == '\n') {
        in->at++;
        in->line++;
    }

    return read_word(in);
}

const char *ric_read_witness(arena *memory, const ric_pack *pack, const char *text, witness *proof)
{
    reader in = {memory, pack, proof, text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0), 1, NULL};

    *proof = (witness){0};

    if (strcmp(read_word(&in), HEADING) != 0 || strcmp(read_word(&in), "1") != 0) {
        return "it is no witness that this version can read; 'ricasso solve --witness' writes one";
    }

    for (const char *word = read_first_word(&in); in.fault == NULL; word = read_first_word(&in)) {
        if (word[0] == '\0') {
            return "it has been cut short";
        }

        if (strcmp(word, "end") == 0 && proof->scene != 0) {
            word = read_first_word(&in);

            if (word[0] != '\0') {
                refuse(&in, "the end of the file", word);
            }
            break;
        }

        read_rest_of_line(&in, word);
    }

    return in.fault;
}
