/* Reads the map of each scene:

       map: |
         #####
         #..~#
         #####

   Each character is the glyph of a terrain. Blank lines around the map, and spaces after a row, are ignored unless a
   space is itself a glyph. */
#include "expand/world.h"
#include "read/text.h"
#include "ricasso/world.h"

#include <string.h>

/* Scenes can inherit one map and give it different legends, so the squares have a limit of their own. */
#define MAX_SQUARES_IN_ALL (128U * 1024 * 1024)

typedef struct glyph_owners {
    const definition *terrain;
    const definition *rival; /* another with the same glyph */
} glyph_owners;

typedef struct map_reader {
    compiler *c;
    hash_map owners; /* by glyph */
    hash_map done;   /* by map and legend */
    size_t squares_in_all;
    bool terrain_is_broken;

    /* For the map at hand. */
    const value *written;
    hash_map legend;
} map_reader;

typedef struct map_row {
    const char *text;
    size_t size;
    uint32_t line; /* within the map's text, from 0 */
} map_row;

static uint64_t glyph_key(const char *text)
{
    return ric_hash_bytes(text, ric_glyph_size(text), 0);
}

const definition *ric_terrain_at(compiler *c, const scene_map *map, uint32_t x, uint32_t y)
{
    ric_id terrain = map->terrain != NULL ? map->terrain[(size_t)y * map->width + x] : 0;

    return terrain != 0 ? ric_definitions_of(c, &ric_terrain_kind)->concrete.items[terrain - 1] : NULL;
}

static void list_glyphs(map_reader *reader)
{
    FOR_EACH_DEFINITION (terrain, reader->c, &ric_terrain_kind) {
        const value *glyph = FIELD(terrain->value, terrain, glyph);
        reader->terrain_is_broken |= terrain->broken;
        if (glyph == NULL) {
            continue;
        }

        hash_slot *slot = ric_map_slot(reader->c->memory, &reader->owners, glyph_key(symbol_of(glyph)->text));
        if (slot->pointer == NULL) {
            slot->pointer = NEW(reader->c->memory, glyph_owners);
        }

        glyph_owners *owners = slot->pointer;
        *(owners->terrain == NULL ? &owners->terrain : &owners->rival) = terrain;
    }
}

static size_t leading_spaces(const char *text, size_t size)
{
    size_t count = 0;
    while (count < size && text[count] == ' ') {
        count++;
    }

    return count;
}

/* A literal block keeps its lines, so a square can be found in the file. Any other style gets the map's own place. */
static place place_of_square(map_reader *reader, const map_row *row, size_t x)
{
    place at = reader->written->at->at;
    if (at.file == NULL) {
        return at;
    }

    size_t size;
    uint32_t line = at.line + 1 + row->line;
    const char *text = ric_source_line(reader->c->memory, at.file, line, &size);
    size_t indent = leading_spaces(text, size) - leading_spaces(row->text, row->size);
    if (indent > size || size - indent < row->size || memcmp(text + indent, row->text, row->size) != 0) {
        return at;
    }

    return ric_place_at(at.file, line, indent + x + 1, 1);
}

static void report_glyph(map_reader *reader, const map_row *row, size_t x, const char *text)
{
    compiler *c = reader->c;
    const glyph_owners *owners = ric_map_find(&reader->owners, glyph_key(text)).constant;
    int size = (int)ric_glyph_size(text);
    place at = place_of_square(reader, row, x);

    if (owners != NULL) {
        diagnostic *error = ric_report(c, CODE_AMBIGUOUS_GLYPH, at, "'%.*s' is the glyph of both '%s' and '%s'", size,
                                       text, owners->terrain->id->text, owners->rival->id->text);
        ric_add_hint(c, error, "say which, with `legend: {\"%.*s\": %s}`", size, text, owners->terrain->id->text);
    } else if (!reader->terrain_is_broken) {
        diagnostic *error = ric_report(c, CODE_UNKNOWN_GLYPH, at, "no terrain has the glyph '%.*s'", size, text);
        if (*text == ' ') {
            ric_add_hint(c, error, "write the map after `map: |`, with its rows lined up and no spaces in them");
        } else if (*text == '~') {
            ric_add_hint(c, error, "give one `glyph: \"~\"`, with the quotes");
        }
    }
}

/* 0 if the glyph has no one meaning. */
static ric_id terrain_of_glyph(const map_reader *reader, const char *text)
{
    uint64_t glyph = glyph_key(text);
    const definition *terrain = ric_map_find(&reader->legend, glyph).constant;
    if (terrain != NULL) {
        return (ric_id)terrain->number;
    }

    const glyph_owners *owners = ric_map_find(&reader->owners, glyph).constant;

    return owners != NULL && owners->rival == NULL ? (ric_id)owners->terrain->number : 0;
}

typedef ARRAY(map_row) map_rows;

/* Stops once there are too many. */
static map_rows split_rows(map_reader *reader)
{
    bool spaces_count = terrain_of_glyph(reader, " ") != 0;
    map_rows rows = {0};
    size_t last_filled = 0;
    uint32_t line = 0;

    for (const char *text = symbol_of(reader->written)->text; *text != '\0' && last_filled <= RIC_MAX_MAP_SIDE;
         line++) {
        map_row row = {text, strcspn(text, "\n"), line};
        text += row.size + (text[row.size] == '\n');
        while (!spaces_count && row.size > 0 && strchr(" \t", row.text[row.size - 1]) != NULL) {
            row.size--;
        }

        if (row.size > 0 || (rows.count > 0 && rows.count <= RIC_MAX_MAP_SIDE)) {
            PUSH(reader->c->memory, &rows, row);
            last_filled = row.size > 0 ? rows.count : last_filled;
        }
    }

    rows.count = last_filled;

    return rows;
}

static size_t width_of_row(const map_row *row)
{
    size_t width = 0;
    for (size_t i = 0; i < row->size; i += ric_glyph_size(row->text + i)) {
        width++;
    }

    return width;
}

/* The width of most rows, if most agree, so that a short first row is the one blamed. */
static size_t usual_width(const map_rows *rows)
{
    size_t width = 0;
    size_t lead = 0;

    for (size_t y = 0; y < rows->count; y++) {
        size_t own = width_of_row(&rows->items[y]);
        width = lead == 0 ? own : width;
        lead = own == width ? lead + 1 : lead - 1;
    }

    return width;
}

/* Each wrong glyph is reported once for a map. */
static bool read_row(map_reader *reader, const map_row *row, size_t width, ric_id *squares, hash_map *reported)
{
    size_t own = width_of_row(row);
    if (own != width) {
        ric_report(reader->c, CODE_RAGGED_MAP, place_of_square(reader, row, own < width ? own : width),
                   "this row of the map has %zu squares, but the others have %zu", own, width);
        return false;
    }

    bool sound = true;
    const char *text = row->text;

    for (size_t x = 0; x < width; x++, text += ric_glyph_size(text)) {
        /* Most squares are like the one before. A byte of ASCII is always a whole glyph. */
        bool repeats = x > 0 && (unsigned char)text[0] < 0x80 && text[0] == text[-1];

        squares[x] = repeats ? squares[x - 1] : terrain_of_glyph(reader, text);
        if (squares[x] == 0 && ric_map_slot(reader->c->memory, reported, glyph_key(text))->number++ == 0) {
            report_glyph(reader, row, x, text);
        }
        sound = sound && squares[x] != 0;
    }

    return sound;
}

static scene_map *read_rows(map_reader *reader, const map_rows *rows)
{
    compiler *c = reader->c;
    size_t width = usual_width(rows);
    place at = ric_place_of(reader->written);

    if (width == 0) {
        ric_report(c, CODE_RAGGED_MAP, at, "the map has no squares");
        return NULL;
    }
    if (width > RIC_MAX_MAP_SIDE || rows->count > RIC_MAX_MAP_SIDE) {
        ric_report(c, CODE_LIMIT, at, "a map is at most 1,024 by 1,024 squares");
        return NULL;
    }

    reader->squares_in_all += width * rows->count;
    if (reader->squares_in_all > MAX_SQUARES_IN_ALL) {
        ric_refuse(c, at, "all the maps together have at most 134,217,728 squares");
        return NULL;
    }

    ric_id *squares = NEW_ARRAY(c->memory, ric_id, width * rows->count);
    hash_map reported = {0};
    bool sound = true;

    for (size_t y = 0; y < rows->count; y++) {
        sound = read_row(reader, &rows->items[y], width, &squares[y * width], &reported) && sound;
    }

    scene_map *map = NEW(c->memory, scene_map);
    *map = (scene_map){(uint32_t)width, (uint32_t)rows->count, squares, {0, 0}};

    return sound ? map : NULL;
}

/* A comment that is all glyphs, and as wide as the map or right against it, is a row that starts with a wall. */
static bool is_lost_row(const map_reader *reader, const comment *beside, size_t width)
{
    size_t own = 0;

    for (size_t i = 0; i < beside->size; i += ric_glyph_size(beside->text + i), own++) {
        if (terrain_of_glyph(reader, beside->text + i) == 0) {
            return false;
        }
    }

    return own == width || (beside->adjoins && own > 1);
}

static void check_for_lost_rows(const map_reader *reader, const definition *scene, size_t width)
{
    compiler *c = reader->c;
    const node *written = reader->written->at;
    const char *cure = "start each row on a line of its own after `map: |`, all with the same indent";
    comment beside[MOST_COMMENTS_BESIDE];
    size_t count = ric_comments_beside(c, written, beside);

    for (size_t i = 0; i < count; i++) {
        if (is_lost_row(reader, &beside[i], width)) {
            diagnostic *warning = ric_warn(c, CODE_CUT_MAP, scene, beside[i].at,
                                           "YAML reads this as a comment, so it is not a row of the map");

            ric_add_note(c, ric_add_hint(c, warning, "%s", cure), written->at, "the map starts here");
        }
    }

    /* Otherwise the spaces that join the rows are unknown glyphs, and have been reported. */
    if (written->is_joined && terrain_of_glyph(reader, " ") != 0) {
        ric_add_hint(c, ric_warn(c, CODE_CUT_MAP, scene, written->at, "YAML joins the lines of this map into one row"),
                     "%s", cure);
    }
}

static void read_legend(map_reader *reader, const value *legend)
{
    FOR_EACH_ITEM (meaning, legend) {
        ric_map_slot(reader->c->memory, &reader->legend, glyph_key(label_of(meaning)->text))->constant =
            meaning->target;
    }
}

static scene_map *read_scene_map(map_reader *reader, const definition *scene, const value *written, const value *legend)
{
    arena *memory = reader->c->memory;
    uint64_t both = ric_hash_pair(ADDRESS_KEY(symbol_of(written)), ADDRESS_KEY(legend));
    scene_map *map = ric_map_find(&reader->done, both).pointer;
    if (map != NULL) {
        return map;
    }

    reader->written = written;
    read_legend(reader, legend);

    map_rows rows = split_rows(reader);
    map = read_rows(reader, &rows);
    check_for_lost_rows(reader, scene, usual_width(&rows));
    ric_map_slot(memory, &reader->done, both)->pointer = map;
    ric_map_free(memory, &reader->legend);
    reader->legend = (hash_map){0};
    ric_arena_resize(memory, rows.items, 0);

    return map;
}

static scene_map *open_ground(compiler *c, const value *size)
{
    scene_map *map = NEW(c->memory, scene_map);
    map->width = size != NULL ? (uint32_t)integer_of(size->items[0]) : RIC_ARENA_SIDE;
    map->height = size != NULL ? (uint32_t)integer_of(size->items[1]) : RIC_ARENA_SIDE;

    return map;
}

static bool is_absent_or_sound(const value *scene, const key *name)
{
    return !ric_has_field(scene, name) || (ric_field_of(scene, name) != NULL && !ric_field_of(scene, name)->broken);
}

void ric_expand_maps(compiler *c)
{
    map_reader reader = {.c = c};
    list_glyphs(&reader);

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        const value *written = scene->value;
        if (c->refused || written == NULL || scene->orphaned || !is_absent_or_sound(written, KEY_OF(scene, map)) ||
            !is_absent_or_sound(written, KEY_OF(scene, legend)) || !is_absent_or_sound(written, KEY_OF(scene, size))) {
            continue;
        }

        const value *map = FIELD(written, scene, map);
        scene->expanded = map != NULL ? read_scene_map(&reader, scene, map, FIELD(written, scene, legend))
                                      : open_ground(c, FIELD(written, scene, size));
    }
}

map_spelling ric_spell_map(compiler *c, const definition *scene)
{
    const value *legend = FIELD(scene->value, scene, legend);
    map_reader reader = {.c = c, .written = FIELD(scene->value, scene, map)};
    size_t terrains = ric_definitions_of(c, &ric_terrain_kind)->concrete.count;
    map_spelling spelled = {.glyphs = NEW_ARRAY(c->memory, const char *, terrains + 1)};

    list_glyphs(&reader);
    read_legend(&reader, legend);

    FOR_EACH_DEFINITION (terrain, c, &ric_terrain_kind) {
        const value *glyph = FIELD(terrain->value, terrain, glyph);

        if (glyph != NULL && terrain_of_glyph(&reader, symbol_of(glyph)->text) == terrain->number) {
            spelled.glyphs[terrain->number] = symbol_of(glyph)->text;
        }
    }

    FOR_EACH_ITEM (meaning, legend) {
        spelled.glyphs[meaning->target->number] = label_of(meaning)->text;
    }

    map_rows rows = reader.written != NULL ? split_rows(&reader) : (map_rows){0};

    for (size_t y = 0; y < rows.count; y++) {
        PUSH(c->memory, &spelled.rows,
             ric_arena_format(c->memory, "%.*s", (int)rows.items[y].size, rows.items[y].text));
    }

    return spelled;
}
