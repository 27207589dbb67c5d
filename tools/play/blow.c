/* The odds of a blow, shown before the player commits to it. */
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
    ric_defender defender = ric_as_defender(pack, target);
    ric_chance chances[RIC_MAX_PARTS + 1] = {0};
    buffer *line = new_line(shown);

    ric_hit_odds(pack, &blow->attack, &defender, chances, LENGTH_OF(chances));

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

    if (line->count > 0) {
        put_paragraph(area, A_NORMAL, ric_buffer_text(line));
    }
}

bool draw_blow(view *shown, pane *area, ric_unit target)
{
    game *play = shown->play;
    const ric_fighter *defender = ric_unit_fighter(play->world, target);
    const ric_option *picked = &shown->options.items[shown->chosen];
    ric_blow blow;
    ric_preview odds;

    if (!picked->strikes ||
        ric_unit_plan_blow(play->world, acting_unit(play), picked->technique, target, &blow) != RIC_OK ||
        ric_preview_blow(play->pack, &blow, defender, &odds) != RIC_OK) {
        return false;
    }

    buffer *line = new_line(shown);

    ric_buffer_add(line, "Hit ");
    add_percent(line, odds.hit);
    add_chance(line, "blocked", odds.blocked);
    add_chance(line, "miss", odds.missed + odds.no_target);
    put_paragraph(area, A_BOLD, ric_buffer_text(line));

    ric_buffer_format(new_line(shown), "Mean damage %.1f", (double)odds.damage / RIC_ONE);
    add_chance(line, "disables", odds.disables);
    add_chance(line, "finds a gap", defender->armor_count > 0 ? odds.gap : 0);
    put_paragraph(area, A_NORMAL, ric_buffer_text(line));

    draw_likely_parts(shown, area, &blow, defender);
    return true;
}
