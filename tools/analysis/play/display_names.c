/* What a story calls units, parts and definitions. */
#include "analysis/play/display_names.h"

#include "analysis/play/facts.h"

#include <string.h>

static void add_spaced(buffer *out, const char *id, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        ric_buffer_bytes(out, id[i] == '_' ? " " : &id[i], 1);
    }
}

static void capitalize(buffer *out, size_t start)
{
    if (start < out->count && out->items[start] >= 'a' && out->items[start] <= 'z') {
        out->items[start] = (char)(out->items[start] - 'a' + 'A');
    }
}

void ric_add_display_name(buffer *out, const ric_pack *pack, ric_kind of, ric_id id)
{
    const char *name = ric_name(pack, of, id);
    const char *own_id = ric_own_id_text(pack, of, id);

    if (strcmp(name, ric_id_text(pack, of, id)) == 0 || strcmp(name, own_id) == 0) {
        add_spaced(out, own_id, strlen(own_id));
    } else {
        ric_buffer_add(out, name);
    }
}

void ric_add_definite_name(buffer *out, const ric_pack *pack, ric_kind of, ric_id id)
{
    buffer name = {.memory = out->memory};

    ric_add_display_name(&name, pack, of, id);

    const char *text = ric_buffer_text(&name);
    bool has_article = strncmp(text, "the ", 4) == 0 || strncmp(text, "a ", 2) == 0 || strncmp(text, "an ", 3) == 0;

    ric_buffer_format(out, "%s%s", *text >= 'a' && *text <= 'z' && !has_article ? "the " : "", text);
    ric_arena_resize(out->memory, name.items, 0);
}

/* An id always becomes a proper name, but a name that content gives keeps its own case within a sentence. */
static void add_name_of_unit(buffer *out, const ric_world *world, ric_unit unit, bool starts_sentence)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_unit_info info = ric_unit_describe(world, unit);
    size_t start = out->count;
    bool has_given_name = false;

    if (info.creature == 0) {
        ric_buffer_add(out, "something");
    } else if (info.name != 0 && strcmp(ric_unit_name(world, unit), ric_unit_id_text(world, unit)) != 0) {
        ric_buffer_add(out, ric_unit_name(world, unit));
        has_given_name = true;
    } else if (strcmp(ric_unit_id_text(world, unit), ric_id_text(pack, RIC_KIND_CREATURE, info.creature)) == 0) {
        ric_add_display_name(out, pack, RIC_KIND_CREATURE, info.creature);
        has_given_name = strcmp(ric_name(pack, RIC_KIND_CREATURE, info.creature), ric_unit_id_text(world, unit)) != 0;
    } else {
        ric_add_display_name(out, pack, RIC_KIND_UNIT_NAME, info.name);
    }

    if (starts_sentence || !has_given_name) {
        capitalize(out, start);
    }

    if (info.creature != 0 && info.name == 0) {
        ric_buffer_format(out, " %d", unit);
    }
}

void ric_add_unit_name(buffer *out, const ric_world *world, ric_unit unit)
{
    add_name_of_unit(out, world, unit, true);
}

void ric_mention_unit(buffer *out, const ric_world *world, ric_unit unit)
{
    add_name_of_unit(out, world, unit, false);
}

void ric_add_former_name(buffer *out, const ric_pack *pack, ric_id creature, ric_unit unit)
{
    size_t start = out->count;

    ric_add_display_name(out, pack, RIC_KIND_CREATURE, creature);
    capitalize(out, start);
    ric_buffer_format(out, " %d", unit);
}

/* "2nd right leg" for right_leg_2. */
static void add_part_id(buffer *out, const char *id)
{
    static const char *const suffixes[] = {"th", "st", "nd", "rd"};
    const char *last = strrchr(id, '_');

    if (last == NULL || last[1] == '\0' || last[1 + strspn(last + 1, "0123456789")] != '\0') {
        add_spaced(out, id, strlen(id));
        return;
    }

    const char *ones = last + strlen(last) - 1;

    ric_buffer_format(out, "%s%s ", last + 1, suffixes[*ones <= '3' && ones[-1] != '1' ? *ones - '0' : 0]);
    add_spaced(out, id, (size_t)(last - id));
}

/* The copies of a part share its name, so that needs the side. */
void ric_add_part_name(buffer *out, const ric_pack *pack, ric_id body, ric_id part)
{
    ric_part_info info = ric_part(pack, body, part);
    const char *side = info.side == RIC_SIDE_LEFT ? "left " : "right ";

    if (strcmp(info.name, info.id_text) == 0) {
        add_part_id(out, info.id_text);
    } else {
        bool needs_side = info.side != RIC_SIDE_NONE && strstr(info.name, side + 1) == NULL;

        ric_buffer_format(out, "%s%s", needs_side ? side : "", info.name);
    }
}
