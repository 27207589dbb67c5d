/* Everything under "counts" is a sum, so the results of separate ranges of seeds add up key by key. What is worked out
   from the counts stands apart from them. */
#include "analysis/simulate/json.h"

#include "analysis/simulate/statistics.h"
#include "base/json.h"
#include "keys/keys.h"

#include <inttypes.h>

static const char *const measure_names[MEASURE_COUNT] = {"uses",    "failed", "interrupted", "strikes",
                                                         "blocked", "hits",   "damage",      "kills"};

/* Each table starts a line. */
static void start_table(json_writer *json, const char *name)
{
    ric_json_break(json, json->depth);
    ric_json_object(json, name);
}

/* Writes the measures from `first` on, unless all are zero. */
static void write_measures(json_writer *json, const char *name, const uint64_t *counts, measure first)
{
    uint64_t any = 0;

    for (size_t i = first; i < MEASURE_COUNT; i++) {
        any |= counts[i];
    }

    if (any == 0) {
        return;
    }

    ric_json_object(json, name);

    for (size_t i = first; i < MEASURE_COUNT; i++) {
        ric_json_unsigned(json, measure_names[i], counts[i]);
    }

    ric_json_end_object(json);
}

static void write_count(json_writer *json, const tally *sums, size_t ending)
{
    ric_json_unsigned(json, ric_ending_name(sums, ending), sums->endings[ending]);
}

static void write_estimate(json_writer *json, const tally *sums, size_t ending)
{
    estimate found = ric_estimate_rate(sums->endings[ending], sums->runs);

    ric_json_object(json, ric_ending_name(sums, ending));
    ric_json_format(json, "rate", "%.9g", found.rate);
    ric_json_array(json, "interval");
    ric_json_format(json, NULL, "%.9g", found.low);
    ric_json_format(json, NULL, "%.9g", found.high);
    ric_json_end_array(json);

    if (ending >= ENDING_FIRST_OUTCOME) {
        ric_json_text(json, "result", ric_word(ric_verdict_words, ric_ending_verdict(sums, ending)));
    }

    if (sums->endings[ending] > 0) {
        ric_json_unsigned(json, "seed", sums->first_seeds[ending]);
    }

    ric_json_end_object(json);
}

static void write_endings(json_writer *json, const tally *sums, void (*write)(json_writer *, const tally *, size_t))
{
    start_table(json, "outcomes");

    for (size_t i = ENDING_FIRST_OUTCOME; i < sums->ending_count; i++) {
        write(json, sums, i);
    }

    ric_json_end_object(json);
    start_table(json, "no_outcome");

    for (size_t i = 0; i < ENDING_FIRST_OUTCOME; i++) {
        write(json, sums, i);
    }

    ric_json_end_object(json);
}

static void write_lengths(json_writer *json, const tally *sums)
{
    start_table(json, "beats");

    for (uint32_t beat = 0; beat <= sums->plan->beats; beat++) {
        if (sums->lengths[beat] > 0) {
            ric_json_unsigned(json, ric_arena_format(json->out->memory, "%u", (unsigned)beat), sums->lengths[beat]);
        }
    }

    ric_json_end_object(json);
}

static void write_blows(json_writer *json, const tally *sums)
{
    const ric_pack *pack = sums->plan->pack;

    start_table(json, "techniques");

    for (uint32_t id = 1; id <= ric_count(pack, RIC_KIND_TECHNIQUE); id++) {
        write_measures(json, ric_id_text(pack, RIC_KIND_TECHNIQUE, (ric_id)id), sums->techniques[id], MEASURE_USES);
    }

    ric_json_end_object(json);
    ric_json_break(json, json->depth);
    ric_json_unsigned(json, "kills_by_effects", sums->techniques[0][MEASURE_KILLS]);
    start_table(json, "arcs");

    for (size_t arc = RIC_ARC_FRONT; arc <= RIC_ARC_BACKSTAB; arc++) {
        write_measures(json, ric_word(ric_arc_words, (uint32_t)arc), sums->arcs[arc], MEASURE_STRIKES);
    }

    ric_json_end_object(json);
}

static void write_parts(json_writer *json, const tally *sums)
{
    const ric_pack *pack = sums->plan->pack;

    start_table(json, "parts");

    for (uint32_t body = 1; body <= ric_count(pack, RIC_KIND_BODY); body++) {
        ric_json_object(json, ric_id_text(pack, RIC_KIND_BODY, (ric_id)body));

        for (ric_id part = 1; part <= ric_part_count(pack, (ric_id)body); part++) {
            write_measures(json, ric_part(pack, (ric_id)body, part).id_text,
                           sums->parts[sums->first_parts[body] + part], MEASURE_HITS);
        }

        ric_json_end_object(json);
    }

    ric_json_end_object(json);
}

static void write_units(json_writer *json, const tally *sums)
{
    static const char *const names[FEAT_COUNT] = {"appeared", "survived", "damage_dealt", "damage_taken", "kills"};

    start_table(json, "units");

    for (size_t row = 1; row <= ric_unit_row_count(sums); row++) {
        if (sums->units[row][FEAT_APPEARED] + sums->units[row][FEAT_SURVIVED] == 0) {
            continue;
        }

        ric_json_object(json, ric_unit_row_name(json->out->memory, sums, row));

        for (size_t i = 0; i < FEAT_COUNT; i++) {
            ric_json_unsigned(json, names[i], sums->units[row][i]);
        }

        ric_json_end_object(json);
    }

    ric_json_end_object(json);
}

/* A table with nothing in it is left out. */
static void write_happenings(json_writer *json, const tally *sums, happening which)
{
    size_t written = 0;

    for (size_t subject = 1; subject <= ric_subject_count(sums, which); subject++) {
        if (sums->happenings[which][subject] == 0) {
            continue;
        }

        if (written++ == 0) {
            start_table(json, ric_happening_name(which));
        }

        ric_json_unsigned(json, ric_subject_name(sums, which, subject), sums->happenings[which][subject]);
    }

    if (written > 0) {
        ric_json_end_object(json);
    }
}

void ric_write_tally_members(json_writer *json, const tally *sums, uint64_t first_seed)
{
    const ric_pack *pack = sums->plan->pack;

    ric_json_text(json, "scene", ric_id_text(pack, RIC_KIND_SCENE, sums->plan->scene));
    ric_json_text(json, "fingerprint", ric_arena_format(json->out->memory, "%016" PRIx64, pack->fingerprint));
    ric_json_array(json, "seeds");
    ric_json_unsigned(json, NULL, first_seed);
    ric_json_unsigned(json, NULL, first_seed + (sums->runs - 1));
    ric_json_end_array(json);
    write_endings(json, sums, write_estimate);

    start_table(json, "counts");
    ric_json_break(json, json->depth);
    ric_json_unsigned(json, "runs", sums->runs);
    write_endings(json, sums, write_count);
    write_lengths(json, sums);
    write_units(json, sums);
    write_blows(json, sums);
    write_parts(json, sums);

    for (happening which = 0; which < HAPPENING_COUNT; which++) {
        write_happenings(json, sums, which);
    }

    ric_json_end_object(json);
}

void ric_write_tally_json(buffer *out, const tally *sums, uint64_t first_seed)
{
    json_writer json = {.out = out, .spaced = true};

    ric_json_object(&json, NULL);
    ric_write_tally_members(&json, sums, first_seed);
    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}
