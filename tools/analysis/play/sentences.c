/* One event in words. */
#include "analysis/play/facts.h"
#include "analysis/play/narrate.h"
#include "keys/keys.h"

#include <string.h>

static void add_spaced(buffer *out, const char *id, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        ric_buffer_bytes(out, id[i] == '_' ? " " : &id[i], 1);
    }
}

static void capitalize(buffer *out, size_t start)
{
    if (start < out->count && out->items[start] >= 'a' && out->items[start] <= 'z') {
        out->items[start] = (char)(out->items[start] - 'a' + 'A');
    }
}

void ric_add_display_name(buffer *out, const ric_pack *pack, ric_kind of, ric_id id)
{
    const char *name = ric_name(pack, of, id);
    const char *own_id = ric_own_id_text(pack, of, id);

    if (strcmp(name, ric_id_text(pack, of, id)) == 0 || strcmp(name, own_id) == 0) {
        add_spaced(out, own_id, strlen(own_id));
    } else {
        ric_buffer_add(out, name);
    }
}

/* An id always becomes a proper name, but a name that content gives keeps its own case within a sentence. */
static void add_name_of_unit(buffer *out, const ric_world *world, ric_unit unit, bool starts_sentence)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_unit_info info = ric_unit_describe(world, unit);
    size_t start = out->count;
    bool has_given_name = false;

    if (info.creature == 0) {
        ric_buffer_add(out, "something");
    } else if (strcmp(ric_unit_id_text(world, unit), ric_id_text(pack, RIC_KIND_CREATURE, info.creature)) == 0) {
        ric_add_display_name(out, pack, RIC_KIND_CREATURE, info.creature);
        has_given_name = strcmp(ric_name(pack, RIC_KIND_CREATURE, info.creature), ric_unit_id_text(world, unit)) != 0;
    } else {
        ric_add_display_name(out, pack, RIC_KIND_UNIT_NAME, info.name);
    }

    if (starts_sentence || !has_given_name) {
        capitalize(out, start);
    }

    if (info.creature != 0 && info.name == 0) {
        ric_buffer_format(out, " %d", unit);
    }
}

void ric_add_unit_name(buffer *out, const ric_world *world, ric_unit unit)
{
    add_name_of_unit(out, world, unit, true);
}

/* "2nd right leg" for right_leg_2. */
static void add_part_id(buffer *out, const char *id)
{
    static const char *const suffixes[] = {"th", "st", "nd", "rd"};
    const char *last = strrchr(id, '_');

    if (last == NULL || last[1] == '\0' || last[1 + strspn(last + 1, "0123456789")] != '\0') {
        add_spaced(out, id, strlen(id));
        return;
    }

    const char *ones = last + strlen(last) - 1;

    ric_buffer_format(out, "%s%s ", last + 1, suffixes[*ones <= '3' && ones[-1] != '1' ? *ones - '0' : 0]);
    add_spaced(out, id, (size_t)(last - id));
}

/* The copies of a part share its name, so that needs the side. */
void ric_add_part_name(buffer *out, const ric_pack *pack, ric_id body, ric_id part)
{
    ric_part_info info = ric_part(pack, body, part);
    const char *side = info.side == RIC_SIDE_LEFT ? "left " : "right ";

    if (strcmp(info.name, info.id_text) == 0) {
        add_part_id(out, info.id_text);
    } else {
        bool needs_side = info.side != RIC_SIDE_NONE && strstr(info.name, side + 1) == NULL;

        ric_buffer_format(out, "%s%s", needs_side ? side : "", info.name);
    }
}

/* What the armor did not stop, the defender's own `protection` may have. If that is below zero, it lets more through.
 */
static int64_t stopped_beyond_armor(const ric_result *result)
{
    int64_t stopped = (int64_t)result->force - result->damage;

    for (size_t i = 0; i < result->layer_count; i++) {
        stopped -= result->layers[i].absorbed;
    }

    return stopped;
}

/* The figures account for the whole force of the blow, and name nothing that stopped none of it. */
static void add_what_stopped(buffer *out, const ric_pack *pack, const ric_result *result)
{
    int64_t beyond = stopped_beyond_armor(result);
    size_t count = 0;

    for (size_t i = 0; i < result->layer_count; i++) {
        if (result->layers[i].absorbed > 0) {
            ric_buffer_add(out, count++ == 0 ? " (" : ", ");
            ric_add_display_name(out, pack, RIC_KIND_ARMOR, result->layers[i].armor);
            ric_buffer_format(out, " stops %u", (unsigned)result->layers[i].absorbed);
        }
    }

    if (beyond > 0) {
        ric_buffer_format(out, "%sprotection stops %lld", count++ == 0 ? " (" : ", other ", (long long)beyond);
    } else if (beyond < 0) {
        ric_buffer_format(out, "%sweakened protection lets %lld more through", count++ == 0 ? " (" : ", ",
                          (long long)-beyond);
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
        ric_buffer_add(out, met != NULL ? ", straight through the " : ", through a gap in the ");
        ric_add_display_name(out, pack, RIC_KIND_ARMOR, (met != NULL ? met : open)->armor);
    }
}

static void add_harm(buffer *out, const ric_pack *pack, ric_id body, ric_id part, ric_harm harm)
{
    ric_buffer_add(out, " The ");
    ric_add_part_name(out, pack, body, part);
    ric_buffer_format(out, " is %s.", ric_word(ric_harm_words, harm));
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

    if (result->harm > RIC_HARM_WOUNDED) {
        add_harm(out, pack, body, result->part, (ric_harm)result->harm);
    }

    if (result->organ != 0 && result->organ_harm != RIC_HARM_NONE) {
        add_harm(out, pack, body, result->organ, (ric_harm)result->organ_harm);
    }
}

void ric_tell_blow(buffer *out, const ric_pack *pack, const char *defender, ric_id body, const ric_result *result)
{
    if (result->end == RIC_END_HIT) {
        describe_hit(out, pack, body, result);
    } else if (result->end == RIC_END_BLOCKED) {
        ric_buffer_format(out, "%s blocks it.", defender);
    } else {
        ric_buffer_add(out, result->end == RIC_END_MISSED ? "It misses." : "It finds nothing in reach.");
    }

    if (result->felled) {
        ric_buffer_format(out, " %s goes down.", defender);
    }
}

static void add_blow(buffer *out, const ric_world *world, const ric_event *event)
{
    const ric_fighter *fighter = ric_unit_fighter((ric_world *)world, event->other);
    buffer defender = {.memory = out->memory};

    ric_add_unit_name(&defender, world, event->other);
    ric_tell_blow(out, ric_world_describe(world).pack, ric_buffer_text(&defender), fighter != NULL ? fighter->body : 0,
                  &event->result);
    ric_arena_resize(out->memory, defender.items, 0);
}

/* In a wording, a letter after % stands for a piece of the event. */
typedef enum piece {
    PIECE_UNIT = 'U',
    PIECE_OTHER = 'O',
    PIECE_ID = 'I',
    PIECE_AMOUNT = 'A',
    PIECE_SIZE = 'Z', /* the amount without its sign */
    PIECE_BEATS = 'B',
    PIECE_SQUARE = 'S',
    PIECE_FACING = 'F',
    PIECE_REASON = 'R',
    PIECE_TEXT = 'T',
    PIECE_ARC = 'C',
    PIECE_VERDICT = 'V',
    PIECE_BLOW = 'W',
    PIECE_CULPRIT = 'X'
} piece;

/* What is in braces is left out if the first piece in it is none. */
typedef struct wording {
    const char *text;
    ric_kind of;          /* its id */
    const char *for_loss; /* used instead when the amount is negative */
} wording;

#define WORDING(type, ...) static const wording wording_of_##type = {__VA_ARGS__}

WORDING(RIC_EVENT_NONE, .text = "");
WORDING(RIC_EVENT_SPAWN, .text = "%U enters at %S{, facing %F}.");
WORDING(RIC_EVENT_REMOVE, .text = "%U is gone.");
WORDING(RIC_EVENT_BEGIN, "%U begins %I{ on %O}, which takes %B.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_TECHNIQUE, "%U uses %I{ on %O}.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_FAIL, "%U tries %I, but %R.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_INTERRUPT, "%U has to break off %I.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_REFUSE, "%U cannot obey{ and use %I}{ on %O}: %R.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_MOVE, .text = "%U steps to %S.");
WORDING(RIC_EVENT_TELEPORT, .text = "%U is suddenly at %S.");
WORDING(RIC_EVENT_TURN, .text = "%U turns to face %F.");
WORDING(RIC_EVENT_STRIKE, "%U strikes at %O{ from %C}{ with %I}. %W", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_STATE, "%U is now %I.", .of = RIC_KIND_STATE);
WORDING(RIC_EVENT_STATUS, "%U gains %I{ for %B}.", .of = RIC_KIND_STATUS);
WORDING(RIC_EVENT_STATUS_END, "%U loses %I.", .of = RIC_KIND_STATUS);
WORDING(RIC_EVENT_HEALTH, "%U regains %Z health.", .for_loss = "%U loses %Z health.");
WORDING(RIC_EVENT_HEAL, .text = "%U's wounds heal by %A.");
WORDING(RIC_EVENT_FATIGUE, "%U recovers %Z fatigue.", .for_loss = "%U tires by %Z.");
WORDING(RIC_EVENT_ATTRIBUTE, "%U's %I is now %A.", .of = RIC_KIND_ATTRIBUTE);
WORDING(RIC_EVENT_TEAM, "%U joins the %I side.", .of = RIC_KIND_TEAM);
WORDING(RIC_EVENT_TERRAIN, "The ground at %S becomes %I.", .of = RIC_KIND_TERRAIN);
WORDING(RIC_EVENT_COUNTER, "The count of %I is now %A.", .of = RIC_KIND_COUNTER);
WORDING(RIC_EVENT_SAY, .text = "{%U: }\"%T\"");
WORDING(RIC_EVENT_SIGNAL, "[signal: %I{, %A}]", .of = RIC_KIND_SIGNAL);
WORDING(RIC_EVENT_TRIGGER, "[trigger: %I{, for %U}]", .of = RIC_KIND_TRIGGER);
WORDING(RIC_EVENT_OUTCOME, "The scene ends{ in %V}: %I.", .of = RIC_KIND_OUTCOME);
WORDING(RIC_EVENT_NEXT_SCENE, "The story goes on to %I.", .of = RIC_KIND_SCENE);
WORDING(RIC_EVENT_STACKS, "%U's %I weakens.", .of = RIC_KIND_STATUS);
WORDING(RIC_EVENT_WIELD, "%U takes up %I.", .of = RIC_KIND_WEAPON);
WORDING(RIC_EVENT_DISARM, "%U loses hold of %I.", .of = RIC_KIND_WEAPON);
WORDING(RIC_EVENT_WEAR, "%U puts on %I.", .of = RIC_KIND_ARMOR);
WORDING(RIC_EVENT_TAKE_OFF, "%U no longer wears %I.", .of = RIC_KIND_ARMOR);
WORDING(RIC_EVENT_BREAK, "The blow breaks %U's %I.", .of = RIC_KIND_ARMOR);
WORDING(RIC_EVENT_STANCE, "%U is now %I.", .of = RIC_KIND_STANCE);
WORDING(RIC_EVENT_WOUND, .text = "%U is wounded.");
WORDING(RIC_EVENT_BECOME, "%U becomes %I.", .of = RIC_KIND_CREATURE);
WORDING(RIC_EVENT_NO_ROOM, "There is no room for %A more of %I.", .of = RIC_KIND_CREATURE);
WORDING(RIC_EVENT_UNIT_TURN, .text = "It is %U's turn.");
WORDING(RIC_EVENT_TEAM_TURN, "It is the %I side's turn.", .of = RIC_KIND_TEAM);
WORDING(EVENT_TIMEOUT, .text = "Time runs out with no outcome.");
WORDING(EVENT_ERROR, .text = "The scene stops: %R%X.");

/* Made from the runtime's list, so that a type of event with no line above does not compile. */
#define WORDING_OF(constant, name) &wording_of_##constant,
static const wording *const wordings[EVENT_TYPE_COUNT] = {
    RIC_EVENT_TYPES(WORDING_OF) WORDING_OF(EVENT_TIMEOUT, "timeout") WORDING_OF(EVENT_ERROR, "error")};

static bool has_piece(const ric_event *event, piece letter)
{
    switch (letter) {
    case PIECE_UNIT:
        return event->unit != 0;
    case PIECE_OTHER:
        return event->other != 0 && event->other != event->unit;
    case PIECE_ID:
        return event->id != 0;
    case PIECE_FACING:
        return event->facing != 0;
    case PIECE_ARC:
        return event->arc != 0;
    case PIECE_AMOUNT:
    case PIECE_SIZE:
    case PIECE_BEATS:
    case PIECE_VERDICT:
        return event->amount != 0;
    case PIECE_SQUARE:
    case PIECE_REASON:
    case PIECE_TEXT:
    case PIECE_BLOW:
    case PIECE_CULPRIT:
        break;
    }

    return true;
}

static void add_culprit(buffer *out, const ric_world *world, const ric_event *event)
{
    if (event->id != 0) {
        ric_buffer_format(out, ", at trigger '%s'",
                          ric_own_id_text(ric_world_describe(world).pack, RIC_KIND_TRIGGER, event->id));
    } else if (event->amount != 0) {
        ric_buffer_format(out, ", at technique '%s'",
                          ric_id_text(ric_world_describe(world).pack, RIC_KIND_TECHNIQUE, (ric_id)event->amount));
    }
}

static void add_piece(buffer *out, const ric_world *world, const ric_event *event, piece letter)
{
    static const char *const arcs[] = {
        [RIC_ARC_NONE] = "",           [RIC_ARC_FRONT] = "the front",
        [RIC_ARC_FLANK] = "the flank", [RIC_ARC_DEEP_FLANK] = "the deep flank",
        [RIC_ARC_BACKSTAB] = "behind",
    };

    switch (letter) {
    case PIECE_UNIT:
    case PIECE_OTHER:
        add_name_of_unit(out, world, letter == PIECE_UNIT ? event->unit : event->other, letter == PIECE_UNIT);
        break;
    case PIECE_ID:
        ric_add_display_name(out, ric_world_describe(world).pack, wordings[event->type]->of, event->id);
        break;
    case PIECE_AMOUNT:
    case PIECE_SIZE:
        ric_buffer_format(out, "%lld",
                          letter == PIECE_SIZE && event->amount < 0 ? -(long long)event->amount : event->amount);
        break;
    case PIECE_BEATS:
        ric_buffer_format(out, "%d beat%s", (int)event->amount, event->amount == 1 ? "" : "s");
        break;
    case PIECE_SQUARE:
        ric_buffer_format(out, "(%d, %d)", event->at.x, event->at.y);
        break;
    case PIECE_FACING:
        ric_buffer_add(out, event->facing != 0 ? ric_word(ric_compass_words, event->facing) : "nowhere");
        break;
    case PIECE_REASON:
        ric_buffer_add(out, ric_error_text((ric_error)event->reason));
        break;
    case PIECE_TEXT:
        ric_buffer_add(out, ric_event_text(ric_world_describe(world).pack, event));
        break;
    case PIECE_ARC:
        ric_buffer_add(out, arcs[event->arc]);
        break;
    case PIECE_VERDICT:
        ric_buffer_add(out, event->amount == RIC_VERDICT_DRAW ? "a draw"
                                                              : ric_word(ric_verdict_words, (uint32_t)event->amount));
        break;
    case PIECE_CULPRIT:
        add_culprit(out, world, event);
        break;
    case PIECE_BLOW:
        add_blow(out, world, event);
        break;
    }
}

void ric_describe_event(buffer *out, const ric_world *world, const ric_event *event)
{
    const wording *words = wordings[event->type];

    for (const char *at = event->amount < 0 && words->for_loss != NULL ? words->for_loss : words->text; *at != '\0';
         at++) {
        if (*at == '{' && !has_piece(event, (piece)strchr(at, '%')[1])) {
            at = strchr(at, '}');
        } else if (*at == '%') {
            add_piece(out, world, event, (piece)at[1]);
            at++;
        } else if (*at != '{' && *at != '}') {
            ric_buffer_bytes(out, at, 1);
        }
    }
}
