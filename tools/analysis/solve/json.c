#include "base/json.h"
#include "analysis/play/facts.h"
#include "analysis/solve/solve.h"
#include "keys/keys.h"

static void write_proof(json_writer *json, const char *name, proof found)
{
    if (found == UNPROVED) {
        ric_json_null(json, name);
    } else {
        ric_json_bool(json, name, found == PROVED_TRUE);
    }
}

/* The last digits of a sum of many products are noise. */
static void write_chance(json_writer *json, const char *name, double chance)
{
    ric_json_format(json, name, "%.12g", chance);
}

void ric_write_solution_json(buffer *out, const solution *found)
{
    json_writer json = {.out = out, .spaced = true};

    ric_json_object(&json, NULL);
    ric_json_text(&json, "scene", ric_id_text(found->pack, RIC_KIND_SCENE, found->scene));
    ric_json_text(&json, "player", found->player != 0 ? ric_id_text(found->pack, RIC_KIND_TEAM, found->player) : NULL);
    ric_json_unsigned(&json, "beats", found->beats);
    ric_json_bool(&json, "complete", found->complete);
    ric_json_unsigned(&json, "states", found->states);
    write_chance(&json, "win", found->win);
    write_chance(&json, "win_at_most", found->win_at_most);

    if (found->is_winnable) {
        ric_json_unsigned(&json, "fewest_beats", found->victory.beat);
    } else {
        ric_json_null(&json, "fewest_beats");
    }

    ric_json_bool(&json, "fewest_beats_proved", found->is_quickest);
    write_proof(&json, "stuck", found->stuck);
    ric_json_object(&json, "outcomes");

    for (size_t i = 0; i < found->outcomes.count; i++) {
        const outcome_odds *odds = &found->outcomes.items[i];

        ric_json_object(&json, ric_own_id_text(found->pack, RIC_KIND_OUTCOME, odds->id));
        ric_json_text(&json, "result", ric_word(ric_verdict_words, odds->verdict));
        write_proof(&json, "reachable", odds->reachable);
        write_chance(&json, "chance", odds->chance);
        ric_json_end_object(&json);
    }

    ric_json_end_object(&json);
    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}
