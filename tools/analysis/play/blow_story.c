/* How a blow or a wound went. Content's names may be plural, as "gauntlets" is, so none is ever the subject of a verb.
 */
#include "analysis/play/narrate.h"

/* What the armor did not stop, the defender's own `protection` may have. */
static int64_t stopped_beyond_armor(const ric_result *result)
{
    int64_t stopped = (int64_t)result->force - result->damage;

    for (size_t i = 0; i < result->layer_count; i++) {
        stopped -= result->layers[i].absorbed;
    }

    return stopped;
}

static void add_share(buffer *out, int64_t points, size_t earlier)
{
    ric_buffer_format(out, earlier == 0 ? " (%lld stopped by " : ", %lld by ", (long long)points);
}

/* The figures account for the whole force of the blow, and name nothing that stopped none of it. */
static void add_what_stopped(buffer *out, const ric_pack *pack, const ric_result *result)
{
    int64_t beyond = stopped_beyond_armor(result);
    size_t count = 0;

    for (size_t i = 0; i < result->layer_count; i++) {
        if (result->layers[i].absorbed > 0) {
            add_share(out, result->layers[i].absorbed, count++);
            ric_add_display_name(out, pack, RIC_KIND_ARMOR, result->layers[i].armor);
        }
    }

    if (beyond > 0) {
        add_share(out, beyond, count);
        ric_buffer_add(out, count++ == 0 ? "protection" : "other protection");
    }

    ric_buffer_add(out, count > 0 ? ")" : "");
}

/* How a blow that did harm got by armor that stopped none of it. */
static void add_way_in(buffer *out, const ric_pack *pack, const ric_result *result)
{
    const ric_armor_layer *met = NULL;
    const ric_armor_layer *open = NULL;

    for (size_t i = result->layer_count; i > 0; i--) {
        const ric_armor_layer *worn = &result->layers[i - 1];

        if (worn->absorbed > 0) {
            return;
        }

        met = worn->cover == RIC_COVER_MET ? worn : met;
        open = worn->cover == RIC_COVER_OPEN ? worn : open;
    }

    if (met != NULL || open != NULL) {
        ric_buffer_add(out, met != NULL ? ", straight through " : ", through a gap in ");
        ric_add_definite_name(out, pack, RIC_KIND_ARMOR, (met != NULL ? met : open)->armor);
    }
}

static void add_harm(buffer *out, const ric_pack *pack, ric_id body, ric_id part, ric_harm harm)
{
    static const char *const verbs[] = {
        [RIC_HARM_WOUNDED] = "wounds", [RIC_HARM_DISABLED] = "disables", [RIC_HARM_SEVERED] = "severs"};

    ric_buffer_format(out, " That %s the ", verbs[harm]);
    ric_add_part_name(out, pack, body, part);
    ric_buffer_add(out, ".");
}

void ric_tell_harm(buffer *out, const ric_pack *pack, const char *victim, ric_id body, const ric_result *result)
{
    if (result->harm > RIC_HARM_WOUNDED) {
        add_harm(out, pack, body, result->part, (ric_harm)result->harm);
    }

    if (result->organ != 0 && result->organ_harm != RIC_HARM_NONE) {
        add_harm(out, pack, body, result->organ, (ric_harm)result->organ_harm);
    }

    if (result->felled) {
        ric_buffer_format(out, " %s goes down.", victim);
    }
}

static void describe_hit(buffer *out, const ric_pack *pack, ric_id body, const ric_result *result)
{
    ric_buffer_add(out, result->hooked ? "It hooks around and hits" : "It hits");

    if (result->part != 0) {
        ric_buffer_add(out, result->surface == RIC_SURFACE_BACK ? " the back of the " : " the ");
        ric_add_part_name(out, pack, body, result->part);
    }

    if (result->damage > 0) {
        ric_buffer_format(out, " for %u", (unsigned)result->damage);
        add_way_in(out, pack, result);
    } else {
        ric_buffer_add(out, " but does no harm");
    }

    add_what_stopped(out, pack, result);
    ric_buffer_add(out, ".");
}

void ric_tell_blow(buffer *out, const ric_pack *pack, const char *defender, ric_id body, const ric_result *result)
{
    if (result->end == RIC_END_HIT) {
        describe_hit(out, pack, body, result);
        ric_tell_harm(out, pack, defender, body, result);
    } else if (result->covered) {
        ric_buffer_add(out, "Cover stops it.");
    } else if (result->end == RIC_END_BLOCKED) {
        ric_buffer_format(out, "%s blocks it.", defender);
    } else {
        ric_buffer_add(out, result->end == RIC_END_MISSED ? "It misses." : "It finds nothing in reach.");
    }
}
