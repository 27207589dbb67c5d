/* The names of units and areas are shared by all scenes, but each scene renames its own. A former name that is free
   gets a stable id as any former id does. One that another scene still has, or has given to something else, gets one
   that holds within this scene alone. */
#include "pack/former_names.h"

#include "pack/catalog.h"
#include "pack/stable_ids.h"

typedef struct renaming {
    compiler *c;
    const kind *of;
    const key *was;
    hash_map successors; /* from a former name to what it means in any scene */
    hash_map in_scene;   /* from each name of the scene at hand, past or present, to where it is written */
} renaming;

static void report_name_in_use(const renaming *names, const definition *scene, const value *former, const node *other)
{
    compiler *c = names->c;
    diagnostic *error = ric_report_once(c, CODE_ID_COLLISION, former->at->at, "scene '%s' has two uses for the %s '%s'",
                                        scene->id->text, names->of->singular, symbol_of(former)->text);

    ric_add_note(c, ric_add_hint(c, error, "a save could not tell them apart"), other->at, "this is the other");
}

static void index_former_name(renaming *names, const definition *scene, const value *former, const definition *name)
{
    compiler *c = names->c;
    const char *text = symbol_of(former)->text;
    const definition *namesake = ric_find_definition(symbol_of(former), names->of);
    hash_slot *successor = ric_map_slot(c->memory, &names->successors, ADDRESS_KEY(symbol_of(former)));
    uint64_t stable_id = ric_stable_id_of(c, names->of->name, NULL, text);

    if (successor->constant == name || !ric_count_former_id(c, former->at)) {
        return;
    }

    if (namesake == NULL && successor->constant == NULL) {
        successor->constant = name;
    } else {
        stable_id = ric_stable_id_in_scene(ric_stable_id_of(c, scene->kind->name, NULL, scene->id->text), stable_id);
    }

    ric_index_stable_id(c, ric_split_number(stable_id), names->of->runtime, name->number);
}

static void index_scene(renaming *names, const definition *scene, const value *entries, const value *guests)
{
    arena *memory = names->c->memory;

    FOR_EACH_ITEM (entry, entries) {
        ric_map_slot(memory, &names->in_scene, ADDRESS_KEY(label_of(entry)))->constant = entry->label;
    }

    FOR_EACH_ITEM (guest, guests) {
        ric_map_slot(memory, &names->in_scene, ADDRESS_KEY(symbol_of(guest)))->constant = guest->at;
    }

    FOR_EACH_ITEM (entry, entries) {
        FOR_EACH_ITEM (former, ric_field_of(entry, names->was)) {
            hash_slot *use = ric_map_slot(memory, &names->in_scene, ADDRESS_KEY(symbol_of(former)));

            if (use->constant != NULL) {
                report_name_in_use(names, scene, former, use->constant);
            } else {
                use->constant = former->at;
                index_former_name(names, scene, former, entry->index->target);
            }
        }
    }

    ric_map_free(memory, &names->in_scene);
    names->in_scene = (hash_map){0};
}

void ric_pack_former_names(compiler *c)
{
    renaming units = {.c = c, .of = &ric_unit_name_kind, .was = KEY_OF(details, was)};
    renaming areas = {.c = c, .of = &ric_area_kind, .was = KEY_OF(area, was)};

    c->builder->layer = RIC_LAYER_WORLD;

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        index_scene(&units, scene, FIELD(scene->value, scene, units), FIELD(scene->value, scene, guests));
        index_scene(&areas, scene, FIELD(scene->value, scene, areas), NULL);
    }

    ric_map_free(c->memory, &units.successors);
    ric_map_free(c->memory, &areas.successors);
}
