/* What an order would do, shown before the player commits to it. */
#include "view.h"

enum {
    PARTS_SHOWN = 4
};

/* What can happen never shows as 0%, nor what can fail as 100%. */
static void add_percent(buffer *line, ric_chance chance)
{
    unsigned percent = (unsigned)(((uint64_t)chance * 100 + RIC_CERTAIN / 2) / RIC_CERTAIN);

    if (percent == 0 && chance > 0) {
        ric_buffer_add(line, "<1%");
    } else if (percent == 100 && chance < RIC_CERTAIN) {
        ric_buffer_add(line, ">99%");
    } else {
        ric_buffer_format(line, "%u%%", percent);
    }
}

static void add_chance(buffer *line, const char *label, ric_chance chance)
{
    if (chance > 0) {
        ric_buffer_format(line, "%s%s ", line->count > 0 ? ", " : "", label);
        add_percent(line, chance);
    }
}

static void draw_likely_parts(view *shown, pane *area, const ric_blow *blow, const ric_fighter *target)
{
    const ric_pack *pack = shown->play->pack;
    ric_chance chances[RIC_MAX_PARTS + 1] = {0};
    buffer *line = new_line(shown);

    /* There is one line to spare, and cover has more to say than the parts that it leaves. */
    ric_caption_cover(line, blow->hidden);

    if (line->count > 0) {
        put_line(shown, area, A_NORMAL);
        return;
    }

    ric_preview_parts(pack, blow, target, chances, LENGTH_OF(chances));

    for (int rank = 0; rank < PARTS_SHOWN; rank++) {
        ric_id likeliest = 0;

        for (ric_id part = 1; part <= target->part_count; part++) {
            likeliest = chances[part] > chances[likeliest] ? part : likeliest;
        }

        if (likeliest != 0) {
            ric_buffer_add(line, rank > 0 ? ", " : "Lands on: ");
            ric_add_part_name(line, pack, target->body, likeliest);
            ric_buffer_add(line, " ");
            add_percent(line, chances[likeliest]);
            chances[likeliest] = 0;
        }
    }

    put_line(shown, area, A_NORMAL);
}

static void draw_end_square(view *shown, pane *area, const ric_forecast *forecast)
{
    ric_square from = ric_unit_describe(shown->play->world, acting_unit(shown->play)).at;
    buffer *line = new_line(shown);

    if (ric_distance_squared(from, forecast->at) == 0 && forecast->ends_there == RIC_CERTAIN) {
        return;
    }

    ric_buffer_format(line, "Ends at [%d, %d]", forecast->at.x, forecast->at.y);
    add_chance(line, "chance", forecast->ends_there < RIC_CERTAIN ? forecast->ends_there : 0);
    put_line(shown, area, A_NORMAL);
}

static void add_ends_of_blow(buffer *line, const ric_preview *odds)
{
    add_percent(line, odds->hit);
    add_chance(line, "blocked", odds->blocked);
    add_chance(line, "miss", odds->missed + odds->no_target);
}

static void draw_fates(view *shown, pane *area, const ric_forecast *forecast)
{
    for (const ric_unit_forecast *fate = forecast->units; fate < forecast->units + forecast->unit_count; fate++) {
        buffer *line = new_line(shown);

        ric_add_unit_name(line, shown->play->world, fate->unit);
        ric_buffer_format(line, ": health %+.1f", (double)fate->health / RIC_ONE);

        if (fate->most_lost > 0 && (int64_t)fate->most_lost * RIC_ONE != -fate->health) {
            ric_buffer_format(line, ", at worst -%d", (int)fate->most_lost);
        }

        add_chance(line, "falls", fate->felled);
        put_line(shown, area, fate->felled > 0 ? A_BOLD : A_NORMAL);
    }
}

static void draw_only_blow(view *shown, pane *area, const ric_forecast *forecast)
{
    const ric_blow_forecast *only = &forecast->blows[0];
    const ric_fighter *defender = ric_unit_read_fighter(shown->play->world, only->target);
    buffer *line = new_line(shown);

    ric_buffer_add(line, "Hit ");
    add_ends_of_blow(line, &only->odds);
    put_line(shown, area, A_BOLD);

    draw_fates(shown, area, forecast);

    ric_buffer_format(new_line(shown), "Mean damage %.1f", (double)only->odds.damage / RIC_ONE);
    add_chance(line, "disables", only->odds.disables);
    add_chance(line, "finds a gap", defender->armor_count > 0 ? only->odds.gap : 0);
    put_line(shown, area, A_NORMAL);

    draw_likely_parts(shown, area, &only->blow, defender);
}

/* "Bo on Ann, dealt 40%, hit 81%, miss 19%, damage 5.2" */
static void draw_one_of_blows(view *shown, pane *area, const ric_blow_forecast *blow)
{
    const game *play = shown->play;
    bool is_own = blow->attacker == acting_unit(play);
    buffer *line = new_line(shown);

    if (!is_own) {
        ric_add_unit_name(line, play->world, blow->attacker);
    }

    ric_buffer_add(line, is_own ? "On " : " on ");
    ric_add_unit_name(line, play->world, blow->target);
    add_chance(line, "dealt", blow->dealt < RIC_CERTAIN ? blow->dealt : 0);
    ric_buffer_add(line, ": hit ");
    add_ends_of_blow(line, &blow->odds);
    ric_buffer_format(line, ", damage %.1f", (double)blow->odds.damage / RIC_ONE);
    put_line(shown, area, is_own ? A_NORMAL : COLOR_PAIR(TONE_WARNING));
}

/* Whether there is just the blow that the player expects, which then needs no names. */
static bool is_one_plain_blow(const view *shown, const ric_forecast *forecast)
{
    const ric_blow_forecast *first = &forecast->blows[0];

    return forecast->blow_count == 1 && first->dealt == RIC_CERTAIN && first->attacker == acting_unit(shown->play) &&
           first->target == ric_world_unit_at(shown->play->world, shown->cursor);
}

void draw_forecast(view *shown, pane *area, const ric_forecast *forecast)
{
    draw_end_square(shown, area, forecast);

    if (is_one_plain_blow(shown, forecast)) {
        draw_only_blow(shown, area, forecast);
    } else {
        draw_fates(shown, area, forecast);

        for (uint32_t i = 0; i < forecast->blow_count; i++) {
            draw_one_of_blows(shown, area, &forecast->blows[i]);
        }
    }

    if (forecast->cut_short) {
        put_paragraph(area, A_DIM, "There is more than this.");
    }

    if (!forecast->exact) {
        put_paragraph(area, A_DIM, "Figures are from a sample.");
    }
}
