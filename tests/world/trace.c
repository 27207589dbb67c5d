#include "world/trace.h"
#include "cli/io/inputs.h"

#include <string.h>

#define EVENT_NAME(constant, name) name,
static const char *const event_names[] = {RIC_EVENT_TYPES(EVENT_NAME)};

static const ric_kind kinds_of_ids[LENGTH_OF(event_names)] = {
    [RIC_EVENT_BEGIN] = RIC_KIND_TECHNIQUE,     [RIC_EVENT_TECHNIQUE] = RIC_KIND_TECHNIQUE,
    [RIC_EVENT_FAIL] = RIC_KIND_TECHNIQUE,      [RIC_EVENT_INTERRUPT] = RIC_KIND_TECHNIQUE,
    [RIC_EVENT_REFUSE] = RIC_KIND_TECHNIQUE,    [RIC_EVENT_STATE] = RIC_KIND_STATE,
    [RIC_EVENT_STATUS] = RIC_KIND_STATUS,       [RIC_EVENT_STATUS_END] = RIC_KIND_STATUS,
    [RIC_EVENT_ATTRIBUTE] = RIC_KIND_ATTRIBUTE, [RIC_EVENT_TEAM] = RIC_KIND_TEAM,
    [RIC_EVENT_TERRAIN] = RIC_KIND_TERRAIN,     [RIC_EVENT_COUNTER] = RIC_KIND_COUNTER,
    [RIC_EVENT_SIGNAL] = RIC_KIND_SIGNAL,       [RIC_EVENT_TRIGGER] = RIC_KIND_TRIGGER,
    [RIC_EVENT_OUTCOME] = RIC_KIND_OUTCOME,     [RIC_EVENT_NEXT_SCENE] = RIC_KIND_SCENE,
};

/* Each test has a process of its own. */
static arena memory;
static ric_step latest;

const ric_pack *stage_pack(const char *yaml)
{
    return compile_pack("tests/world/stage.yaml", yaml);
}

const ric_pack *pack_of_files(const char *first, const char *second)
{
    compiler *c = ric_compiler_new(&memory);

    ric_add_inputs(c, (const char *const[]){first, second}, 2);
    ck_assert_msg(ric_run_stages(c), "%s", c->diagnostics.kept.items[0]->message);

    return &c->pack;
}

ric_world *new_world(const ric_pack *pack, ric_world_desc desc)
{
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = ric_arena_resize(&memory, NULL, size);

    memset(world, 0xA5, size);
    ck_assert_int_eq(ric_world_init(pack, world, size, &desc), RIC_OK);

    return world;
}

ric_world *start_scene(const char *yaml)
{
    const ric_pack *pack = stage_pack(yaml);

    return new_world(pack, (ric_world_desc){.scene = id_of(pack, RIC_KIND_SCENE, "s"), .extra_units = 2});
}

static bool has_word(const char *words, const char *word)
{
    return strstr(ric_arena_format(&memory, " %s ", words), ric_arena_format(&memory, " %s ", word)) != NULL;
}

static void write_unit(buffer *out, const ric_world *world, ric_unit unit)
{
    ric_id name = ric_unit_describe(world, unit).name;

    if (name != 0) {
        ric_buffer_format(out, " %s", ric_id_text(ric_world_describe(world).pack, RIC_KIND_UNIT_NAME, name));
    } else if (unit != 0) {
        ric_buffer_format(out, " #%u", unit);
    }
}

static void write_details(buffer *out, const ric_world *world, const ric_event *event)
{
    static const char *const compass[] = {"", "N", "NE", "E", "SE", "S", "SW", "W", "NW"};

    switch (event->type) {
    case RIC_EVENT_SPAWN:
    case RIC_EVENT_MOVE:
    case RIC_EVENT_TELEPORT:
    case RIC_EVENT_TERRAIN:
        ric_buffer_format(out, " %d,%d", event->at.x, event->at.y);
        break;
    case RIC_EVENT_TURN:
        ric_buffer_format(out, " %s", compass[event->facing]);
        break;
    case RIC_EVENT_TECHNIQUE:
        write_unit(out, world, event->other);
        break;
    case RIC_EVENT_STRIKE:
        write_unit(out, world, event->other);
        ric_buffer_format(out, " %u", event->result.damage);
        break;
    case RIC_EVENT_BEGIN:
    case RIC_EVENT_HEALTH:
    case RIC_EVENT_FATIGUE:
    case RIC_EVENT_ATTRIBUTE:
    case RIC_EVENT_COUNTER:
    case RIC_EVENT_SIGNAL:
        ric_buffer_format(out, " %d", event->amount);
        break;
    case RIC_EVENT_SAY:
        ric_buffer_format(out, " %s", ric_event_text(ric_world_describe(world).pack, event));
        break;
    default:
        break;
    }
}

static void write_event(buffer *out, const ric_world *world, const ric_event *event)
{
    ric_buffer_format(out, "%s%u %s", out->count > 0 ? "; " : "", event->beat, event_names[event->type]);
    write_unit(out, world, event->unit);

    if (kinds_of_ids[event->type] != RIC_KIND_NONE) {
        const char *id = ric_id_text(ric_world_describe(world).pack, kinds_of_ids[event->type], event->id);
        ric_buffer_format(out, " %s", strchr(id, '/') != NULL ? strchr(id, '/') + 1 : id);
    }

    write_details(out, world, event);
}

const char *play_to(ric_world *world, uint32_t beat, const char *types)
{
    buffer out = {.memory = &memory};

    do {
        latest = ric_world_step(world);
        for (uint32_t i = 0; i < latest.event_count; i++) {
            if (has_word(types, event_names[latest.events[i].type])) {
                write_event(&out, world, &latest.events[i]);
            }
        }
    } while (latest.status == RIC_STEP_MORE || (latest.status <= RIC_STEP_SETTLED && latest.beat < beat));

    return ric_buffer_text(&out);
}

ric_step last_step(void)
{
    return latest;
}

ric_id id_in(const ric_world *world, ric_kind of, const char *text)
{
    return id_of(ric_world_describe(world).pack, of, text);
}

ric_unit unit_in(const ric_world *world, const char *name)
{
    return name != NULL ? ric_world_find_unit(world, id_in(world, RIC_KIND_UNIT_NAME, name)) : 0;
}

ric_error order_use(ric_world *world, const char *unit, const char *technique, const char *target)
{
    ric_order order = {.technique = id_in(world, RIC_KIND_TECHNIQUE, technique), .target = unit_in(world, target)};

    return ric_unit_order(world, unit_in(world, unit), &order);
}

void check_story(const story *expected)
{
    const char *events = play_to(start_scene(expected->yaml), expected->beats, expected->types);

    ck_assert_str_eq(events, expected->events);
}
