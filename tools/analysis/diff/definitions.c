/* Matches each definition with the one that a save would load it as, which follows `was`. */
#include "analysis/diff/diff.h"
#include "expand/body.h"
#include "save/scope.h"

#include <string.h>
#include <xxhash.h>

const definition *ric_counterpart(const comparison *found, const definition *one)
{
    return ric_map_find(&found->counterparts, ADDRESS_KEY(one)).constant;
}

void ric_add_removal(comparison *found, finding removal)
{
    found->breaking_count += removal.breaks_saves;
    PUSH(found->memory, &found->removed, removal);
}

static uint64_t stable_id_of(const comparison *found, const char *section, const char *id)
{
    const char *path = ric_arena_format(found->memory, "%s/%s", section, id);

    return XXH64(path, strlen(path), 0);
}

/* The newer version's definition that has or had this id. */
static const definition *find_successor(const comparison *found, const kind *of, const char *id)
{
    compiler *c = found->versions[NEWER];

    if (of->runtime == RIC_KIND_NONE) {
        const definition *same = ric_find_definition(ric_symbol_from(c, id), of);

        return same != NULL && !same->abstract ? same : NULL;
    }

    ric_id number = ric_find_stable(&c->pack, of->runtime, stable_id_of(found, of->name, id));

    return number != 0 ? ric_definitions_of(c, of)->concrete.items[number - 1] : NULL;
}

static bool is_saved(const comparison *found, const kind *of)
{
    return ric_saves_hold(&found->versions[OLDER]->pack, of->runtime);
}

/* Saves that are older still hold the ids in `was`, so dropping one of those is a removal too. */
static void check_former_ids(comparison *found, const definition *before)
{
    FOR_EACH_ITEM (former, FIELD(before->value, details, was)) {
        const char *id = symbol_of(former)->text;

        if (before->owner != NULL) {
            id = ric_arena_format(found->memory, "%s/%s", before->owner->id->text, id);
        }

        if (is_saved(found, before->kind) && find_successor(found, before->kind, id) == NULL) {
            ric_add_removal(found, (finding){before->kind->singular, id, .breaks_saves = true});
        }
    }
}

static void match_definition(comparison *found, const definition *before)
{
    const kind *of = before->kind;
    const definition *after = find_successor(found, of, before->id->text);

    check_former_ids(found, before);

    if (after == NULL) {
        ric_add_removal(found, (finding){of->singular, before->id->text, .breaks_saves = is_saved(found, of)});
        return;
    }

    bool is_renamed = strcmp(before->id->text, after->id->text) != 0;

    ric_map_slot(found->memory, &found->counterparts, ADDRESS_KEY(before))->constant = after;

    /* When two are merged into one, the one that kept its id is its past. */
    if (!is_renamed || ric_counterpart(found, after) == NULL) {
        ric_map_slot(found->memory, &found->counterparts, ADDRESS_KEY(after))->constant = before;
    }

    if (is_renamed) {
        PUSH(found->memory, &found->renamed, ((finding){of->singular, after->id->text, .old_id = before->id->text}));
    }
}

const ric_id *ric_new_parts(const comparison *found, const definition *old_body)
{
    return ric_map_find(&found->part_maps, ADDRESS_KEY(old_body)).constant;
}

static ric_id new_part(const comparison *found, const definition *old_body, ric_id part)
{
    const ric_pack *pack = &found->versions[NEWER]->pack;
    ric_id body = (ric_id)ric_counterpart(found, old_body)->number;
    uint64_t stable_id = ric_part(&found->versions[OLDER]->pack, (ric_id)old_body->number, part).stable_id;

    return ric_part(pack, body, part).stable_id == stable_id ? part : ric_find_stable_part(pack, body, stable_id);
}

static const char *part_text(const comparison *found, int version, const definition *body, ric_id part)
{
    return ric_part(&found->versions[version]->pack, (ric_id)body->number, part).id_text;
}

static const char *part_path(const comparison *found, int version, const definition *body, ric_id part)
{
    return ric_arena_format(found->memory, "%s/%s", body->id->text, part_text(found, version, body, part));
}

static void compare_parts(comparison *found, const definition *before, const definition *after)
{
    bool kept[RIC_MAX_PARTS + 1] = {false};
    ric_id old_count = ric_part_count(&found->versions[OLDER]->pack, (ric_id)before->number);
    ric_id *successors = NEW_ARRAY(found->memory, ric_id, old_count + 1u);

    ric_map_slot(found->memory, &found->part_maps, ADDRESS_KEY(before))->constant = successors;

    for (ric_id part = 1; part <= old_count; part++) {
        ric_id now = new_part(found, before, part);

        successors[part] = now;
        kept[now] = true;

        if (now == 0) {
            ric_add_removal(found, (finding){"part", part_path(found, OLDER, before, part), .breaks_saves = true});
        } else if (strcmp(part_text(found, OLDER, before, part), part_text(found, NEWER, after, now)) != 0) {
            finding renamed = {"part", part_path(found, NEWER, after, now),
                               .old_id = part_path(found, OLDER, before, part)};

            PUSH(found->memory, &found->renamed, renamed);
        }
    }

    for (ric_id part = 1; part <= ric_part_count(&found->versions[NEWER]->pack, (ric_id)after->number); part++) {
        if (!kept[part]) {
            PUSH(found->memory, &found->added, ((finding){"part", .id = part_path(found, NEWER, after, part)}));
        }
    }
}

/* The same goes for a part's former ids. The pack keeps only their hashes, so they are spelled again here. */
static void check_former_parts(comparison *found, const definition *before, const definition *after)
{
    const anatomy *shape = ric_anatomy_of(before);

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        const body_part *part = &shape->parts[i];
        int side_length = part->plan->sided != NULL ? (int)strlen(ric_word(ric_side_words, part->side)) + 1 : 0;
        const char *numbers = part->id->text + side_length + part->plan->tag->length;

        FOR_EACH_ITEM (former, FIELD(part->plan->written, details, was)) {
            const char *id = ric_arena_format(found->memory, "%s/%.*s%s%s", before->id->text, side_length,
                                              part->id->text, symbol_of(former)->text, numbers);
            uint64_t stable_id = stable_id_of(found, "parts", id);

            if (ric_find_stable_part(&found->versions[NEWER]->pack, (ric_id)after->number, stable_id) == 0) {
                ric_add_removal(found, (finding){"part", id, .breaks_saves = true});
            }
        }
    }
}

static void add_change(comparison *found, finding change)
{
    if (change.edits.count > 0) {
        PUSH(found->memory, &found->changed, change);
    }
}

static void compare_kind(comparison *found, const kind *of)
{
    FOR_EACH_DEFINITION (after, found->versions[NEWER], of) {
        const definition *before = ric_counterpart(found, after);

        if (before == NULL) {
            PUSH(found->memory, &found->added, ((finding){of->singular, .id = after->id->text}));
        } else if (before->value != NULL || after->value != NULL) {
            edit_list edits = ric_compare_values(found, before->value, after->value);

            add_change(found, (finding){of->singular, after->id->text, .edits = edits});
        }
    }
}

/* Rules have no ids, and part tags are reported as their parts. */
static bool is_compared(const kind *of)
{
    return of->form != KIND_SETTINGS && of != &ric_part_tag_kind;
}

void ric_compare_definitions(comparison *found)
{
    for (size_t i = 0; ric_kind_at(i) != NULL; i++) {
        if (is_compared(ric_kind_at(i))) {
            FOR_EACH_DEFINITION (before, found->versions[OLDER], ric_kind_at(i)) {
                match_definition(found, before);
            }
        }
    }

    edit_list rules = ric_compare_values(found, found->versions[OLDER]->rules, found->versions[NEWER]->rules);

    add_change(found, (finding){"section", "rules", .edits = rules});

    for (size_t i = 0; ric_kind_at(i) != NULL; i++) {
        if (is_compared(ric_kind_at(i))) {
            compare_kind(found, ric_kind_at(i));
        }
    }

    FOR_EACH_DEFINITION (before, found->versions[OLDER], &ric_body_kind) {
        if (ric_counterpart(found, before) != NULL) {
            compare_parts(found, before, ric_counterpart(found, before));
            check_former_parts(found, before, ric_counterpart(found, before));
        }
    }

    ric_compare_scopes(found);
}
