/* The acting unit's techniques, with what each costs, and why one cannot be used. */
#include "view.h"

enum {
    NUMBERED_OPTIONS = 9,
    LINES_UNDER = 5,
    LEAST_OPTIONS_SHOWN = 3
};

static const char *plural(uint32_t count)
{
    return count == 1 ? "" : "s";
}

/* A cost may depend on the target, which only the chosen technique has. */
static void find_costs(view *shown, size_t index)
{
    game *play = shown->play;
    ric_order bare = {.technique = shown->options.items[index].technique};
    ric_order order = index == shown->chosen && shown->targets.count > 0 ? order_at_cursor(shown) : bare;
    uint32_t count = ric_unit_costs(play->world, acting_unit(play), &order, NULL, 0);

    RESERVE(play->memory, &shown->costs, count);
    shown->costs.count = ric_unit_costs(play->world, acting_unit(play), &order, shown->costs.items, count);
}

static void add_costs(buffer *line, const view *shown)
{
    for (size_t i = 0; i < shown->costs.count; i++) {
        ric_buffer_format(line, "%s%d ", i > 0 ? ", " : " ", (int)shown->costs.items[i].amount);
        ric_add_display_name(line, shown->play->pack, RIC_KIND_ATTRIBUTE, shown->costs.items[i].attribute);
    }
}

/* "4 mana (has 9/10)" */
static void add_costs_and_means(buffer *line, const view *shown)
{
    const game *play = shown->play;

    for (size_t i = 0; i < shown->costs.count; i++) {
        ric_id attribute = shown->costs.items[i].attribute;

        ric_buffer_format(line, "%s%d ", i > 0 ? ", " : "", (int)shown->costs.items[i].amount);
        ric_add_display_name(line, play->pack, RIC_KIND_ATTRIBUTE, attribute);
        ric_buffer_add(line, " (has ");
        ric_add_attribute_value(line, play->world, acting_unit(play), attribute);
        ric_buffer_add(line, ")");
    }
}

void add_refusal(buffer *line, view *shown, ric_error refusal)
{
    uint32_t cooling = shown->options.items[shown->chosen].cooling;

    if (refusal == RIC_ERROR_COOLING) {
        ric_buffer_format(line, "it cools for %u more beat%s", (unsigned)cooling, plural(cooling));
    } else if (refusal == RIC_ERROR_CANNOT_PAY) {
        find_costs(shown, shown->chosen);
        ric_buffer_add(line, "it needs ");
        add_costs_and_means(line, shown);
    } else {
        ric_buffer_add(line, ric_error_text(refusal));
    }
}

void draw_price(view *shown, pane *area)
{
    ric_technique_info info = ric_technique_describe(shown->play->pack, shown->options.items[shown->chosen].technique);
    buffer *line = new_line(shown);

    find_costs(shown, shown->chosen);
    ric_buffer_add(line, shown->costs.count > 0 ? "Costs " : "");
    add_costs_and_means(line, shown);

    if (info.cooldown > 0 || info.cooldown_varies) {
        ric_buffer_add(line, line->count > 0 ? ", cools for " : "Cools for ");

        if (info.cooldown_varies) {
            ric_buffer_add(line, "a time that varies");
        } else {
            ric_buffer_format(line, "%u beat%s", (unsigned)info.cooldown, plural(info.cooldown));
        }
    }

    put_line(shown, area, A_NORMAL);
}

static void draw_option(view *shown, pane *area, size_t index)
{
    const ric_option *one = &shown->options.items[index];
    attr_t style = (index == shown->chosen ? A_REVERSE : A_NORMAL) | (one->refusal != RIC_OK ? A_DIM : A_NORMAL);
    buffer *line = new_line(shown);

    ric_buffer_format(line, index < NUMBERED_OPTIONS && one->refusal == RIC_OK ? "%zu " : "  ", index + 1);
    ric_add_display_name(line, shown->play->pack, RIC_KIND_TECHNIQUE, one->technique);
    ric_buffer_format(line, "%*s", area->width, "");
    put_text(area, style, ric_buffer_text(line));
    ric_buffer_clear(line);

    if (one->cooling > 0) {
        ric_buffer_format(line, " ready in %u ", (unsigned)one->cooling);
        put_right(area, style, ric_buffer_text(line));
        return;
    }

    find_costs(shown, index);
    add_costs(line, shown);

    /* A long list would hide the name, and is given in full under the menu. */
    if (text_width(ric_buffer_text(line)) > area->width / 3) {
        ric_buffer_add(new_line(shown), " ...");
    }

    if (one->fatigue > 0) {
        ric_buffer_format(line, " -%u", (unsigned)one->fatigue);
    }

    ric_buffer_format(line, "  %u beat%s", (unsigned)one->beats, one->beats == 1 ? " " : "s");
    put_right(area, style, ric_buffer_text(line));
}

static void draw_menu_heading(view *shown, pane *area)
{
    game *play = shown->play;
    const ric_fighter *fighter = ric_unit_fighter(play->world, acting_unit(play));
    buffer *line = new_line(shown);

    ric_add_unit_name(line, play->world, acting_unit(play));
    ric_buffer_add(line, " to act");

    if (fighter->max_fatigue > 0) {
        ric_buffer_format(line, ", fatigue %d/%d", (int)fighter->fatigue, (int)fighter->max_fatigue);
    }

    put_heading(area, ric_buffer_text(line));
}

/* Why the chosen technique is refused, or else what it would do to the nearest target. */
static void draw_chosen(view *shown, pane *area)
{
    const ric_option *picked = &shown->options.items[shown->chosen];

    if (picked->refusal != RIC_OK) {
        add_refusal(new_line(shown), shown, picked->refusal);
        put_line(shown, area, COLOR_PAIR(TONE_WARNING));
        return;
    }

    draw_price(shown, area);

    if (forecast_at_cursor(shown) != NULL) {
        draw_forecast(shown, area, &shown->forecast);
    }
}

void draw_menu(view *shown, pane *area)
{
    draw_menu_heading(shown, area);

    int lines = area->height - area->row - LINES_UNDER;
    size_t room = (size_t)(lines > LEAST_OPTIONS_SHOWN ? lines : LEAST_OPTIONS_SHOWN);
    size_t first = shown->chosen >= room ? shown->chosen - room + 1 : 0;

    for (size_t i = first; i < shown->options.count && i < first + room; i++) {
        draw_option(shown, area, i);
    }

    if (first + room < shown->options.count) {
        ric_buffer_format(new_line(shown), "  and %zu more", shown->options.count - first - room);
        put_text(area, A_DIM, ric_buffer_text(&shown->line));
    }

    end_line(area);

    if (shown->options.count == 0) {
        put_paragraph(area, A_DIM, "It knows no techniques.");
    } else {
        draw_chosen(shown, area);
    }
}
