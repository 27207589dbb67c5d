#include "game.h"

#include <stdarg.h>

void notify(game *play, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *text = ric_arena_format_list(play->memory, format, arguments);
    va_end(arguments);

    ric_buffer_clear(&play->notice);
    ric_buffer_add(&play->notice, text);
}

static void add_to_log(void *context, uint32_t beat, const char *sentence)
{
    game *play = context;
    log_entry *entry = &play->log[play->log_count++ % LOG_LENGTH];

    entry->beat = beat;
    entry->sentence.memory = play->memory;
    ric_buffer_clear(&entry->sentence);
    ric_buffer_add(&entry->sentence, sentence);
}

/* Offstage units are cast too, so that they are the player's when they arrive. */
static void cast_units(game *play, ric_world *world)
{
    const casting *cast = &play->cast;
    ric_id team = cast->team != 0 ? cast->team : ric_unit_describe(world, 1).team;

    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        ric_unit_info info = ric_unit_describe(world, unit);
        bool is_chosen = cast->unit_name != 0 ? info.name == cast->unit_name : info.team == team;

        ric_unit_set_controlled(world, unit, is_chosen && !cast->nobody);
    }
}

static ric_id players_side(const ric_world *world)
{
    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        if (ric_unit_describe(world, unit).controlled) {
            return ric_unit_describe(world, unit).alliance;
        }
    }

    return ric_unit_describe(world, 1).alliance;
}

void replace_world(game *play, ric_world *world)
{
    ric_arena_resize(play->memory, play->world, 0);
    play->world = world;
    play->step = (ric_step){.status = RIC_STEP_BEAT};
    play->alliance = players_side(world);
    play->followed = 1;
    play->released.count = 0;
    play->log_count = 0;
    play->teller.sentence.memory = play->memory;
    play->teller.tell = add_to_log;
    play->teller.context = play;
}

bool start_scene(game *play, ric_id scene)
{
    ric_world_desc desc = {.scene = scene, .seed = play->seed, .previous = play->world};
    size_t size = ric_world_size(play->pack, &desc);
    ric_world *world = ric_arena_resize(play->memory, NULL, size + 1);
    ric_error error = ric_world_init(play->pack, world, size, &desc);

    if (error != RIC_OK) {
        notify(play, "cannot start '%s': %s", ric_id_text(play->pack, RIC_KIND_SCENE, scene), ric_error_text(error));
        ric_arena_resize(play->memory, world, 0);
        return false;
    }

    cast_units(play, world);
    replace_world(play, world);
    return true;
}

static void follow_someone(game *play)
{
    ric_unit last_unit = ric_world_describe(play->world).last_unit;

    play->followed = acting_unit(play) != 0 ? acting_unit(play) : play->followed;

    for (ric_unit unit = 1; unit <= last_unit && !ric_unit_describe(play->world, play->followed).on_stage; unit++) {
        play->followed = unit;
    }
}

void advance(game *play)
{
    do {
        play->step = ric_world_step(play->world);

        for (const ric_event *event = play->step.events; event < play->step.events + play->step.event_count; event++) {
            /* The map already shows who is there at the start. */
            if (event->beat > 0 || event->type != RIC_EVENT_SPAWN) {
                ric_narrate(&play->teller, play->world, event);
            }
        }
    } while (play->step.status == RIC_STEP_MORE);

    ric_narrate_pause(&play->teller, play->world);

    /* A beat gathers all its orders before anyone acts, so a unit taken back sooner would be asked again. */
    if (play->step.status != RIC_STEP_ORDER) {
        control_released(play, true);
        play->released.count = 0;
    }

    follow_someone(play);
}

ric_unit acting_unit(const game *play)
{
    return play->step.status == RIC_STEP_ORDER ? play->step.unit : 0;
}

bool is_over(const game *play)
{
    return play->step.status == RIC_STEP_ENDED || play->step.status == RIC_STEP_FAILED;
}

bool give_order(game *play, const ric_order *order)
{
    ric_error refusal = ric_unit_order(play->world, acting_unit(play), order);

    if (refusal != RIC_OK) {
        notify(play, "No: %s.", ric_error_text(refusal));
    }

    return refusal == RIC_OK;
}

void release_unit(game *play)
{
    PUSH(play->memory, &play->released, acting_unit(play));
    control_released(play, false);
}

void control_released(game *play, bool controlled)
{
    for (size_t i = 0; i < play->released.count; i++) {
        ric_unit_set_controlled(play->world, play->released.items[i], controlled);
    }
}

void describe_ending(buffer *out, const game *play)
{
    const ric_step *step = &play->step;

    if (step->status == RIC_STEP_FAILED) {
        const char *culprit = step->trigger != 0 ? ric_id_text(play->pack, RIC_KIND_TRIGGER, step->trigger)
                                                 : ric_id_text(play->pack, RIC_KIND_TECHNIQUE, step->technique);

        ric_buffer_format(out, "Stopped in '%s': %s", culprit, ric_error_text(step->error));
    } else if (step->outcome == 0) {
        ric_buffer_add(out, "The scene is over");
    } else {
        static const char *const verdicts[] = {"The end", "Victory", "Defeat", "A draw"};

        ric_buffer_format(out, "%s: ", verdicts[step->verdict]);
        ric_add_display_name(out, play->pack, RIC_KIND_OUTCOME, step->outcome);
    }
}
