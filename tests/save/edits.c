#include "edits.h"

#include "game.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_LINES = 200
};

static const char letters[] = "abcdefghijklmnopqrstuvwxyz_";
static const char renamed_prefix[] = "a_"; /* so that the order of the ids changes too */

static size_t find_name(const edits *made, const char *text)
{
    size_t length = strspn(text, letters);
    size_t index = 0;

    while (index < made->name_count &&
           (strlen(made->names[index]) != length || strncmp(made->names[index], text, length) != 0)) {
        index++;
    }

    return index;
}

static fate fate_of(const edits *made, const char *text)
{
    return made->fates[find_name(made, text)];
}

edits no_edits(const char *pattern)
{
    edits made = {0};

    for (const char *mark = pattern; (mark = strchr(mark, '$')) != NULL; mark++) {
        if (find_name(&made, mark + 1) == made.name_count) {
            ck_assert_uint_lt(made.name_count + 1, MOST_NAMES);
            memcpy(made.names[made.name_count++], mark + 1, strspn(mark + 1, letters));
        }
    }

    return made;
}

edits random_edits(const char *pattern, uint64_t seed)
{
    edits made = no_edits(pattern);

    made.rng = ric_rng_seed(seed);
    made.others_keep_names = ric_rng_below(&made.rng, 2) != 0;
    made.inserts = ric_rng_below(&made.rng, 2) != 0;
    made.shuffles = ric_rng_below(&made.rng, 2) != 0;

    /* Mostly one at a time, since a refusal for one edit would hide a wrong load for another. */
    for (uint32_t count = ric_rng_below(&made.rng, 4) == 0 ? ric_rng_below(&made.rng, 4) : 1; count > 0; count--) {
        size_t index = ric_rng_below(&made.rng, (uint32_t)made.name_count);

        made.fates[index] = (fate)(FATE_RENAMED + ric_rng_below(&made.rng, 3));
    }

    return made;
}

static void write_line(buffer *out, const char *line, edits *made)
{
    size_t start = out->count;
    const char *defined = line + strspn(line, "* ");

    for (const char *at = line; *at != '\n'; at++) {
        bool is_name = *at == '$' || *at == '%';
        fate end = is_name && !(*at == '%' && made->others_keep_names) ? fate_of(made, at + 1) : FATE_KEPT;

        if (end == FATE_REMOVED || (*at == '@' && !(made->inserts && ric_rng_below(&made->rng, 2) != 0))) {
            out->count = start;
            break;
        }

        if (is_name) {
            ric_buffer_add(out, end != FATE_KEPT ? renamed_prefix : "");
        } else if (*at == '@') {
            ric_buffer_format(out, "%s_new", ric_rng_below(&made->rng, 2) != 0 ? "a" : "z");
        } else if (*at == '#') {
            ric_buffer_number(out, ric_rng_below(&made->rng, 9));
        } else if (*at == '^' && fate_of(made, defined + 1) == FATE_RENAMED_WITH_WAS) {
            ric_buffer_format(out, "was: %s, ", made->names[find_name(made, defined + 1)]);
        } else if (*at != '^') {
            ric_buffer_bytes(out, *at == '*' ? " " : at, 1);
        }
    }

    ric_buffer_add(out, "\n");
}

const char *write_edited(const char *pattern, edits *made)
{
    const char *lines[MOST_LINES];
    size_t count = 0;
    size_t run = 0; /* where the lines that may change places began */
    arena memory = {0};
    buffer out = {.memory = &memory};

    for (const char *line = pattern; *line != '\0'; line = strchr(line, '\n') + 1) {
        run = *line == '*' ? run : count + 1;

        size_t other =
            made->shuffles && *line == '*' ? run + ric_rng_below(&made->rng, (uint32_t)(count - run + 1)) : count;

        ck_assert_uint_lt(count, MOST_LINES);
        lines[count] = line;
        lines[count++] = lines[other];
        lines[other] = line;
    }

    for (size_t i = 0; i < count; i++) {
        write_line(&out, lines[i], made);
    }

    const char *text = memcpy(new_block(out.count + 1), ric_buffer_text(&out), out.count + 1);

    ric_arena_free(&memory);
    return text;
}

const char *edited_id(const edits *made, const char *id)
{
    static char edited[64];
    int used = 0;

    for (const char *piece = id; *piece != '\0';) {
        size_t length = strcspn(piece, "/");
        fate end = fate_of(made, piece);

        if (end == FATE_REMOVED) {
            return NULL;
        }

        length += piece[length] == '/';
        used += snprintf(edited + used, sizeof edited - (size_t)used, "%s%.*s", end != FATE_KEPT ? renamed_prefix : "",
                         (int)length, piece);
        piece += length;
    }

    return edited;
}
