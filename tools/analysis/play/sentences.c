/* One event in words. */
#include "analysis/play/facts.h"
#include "analysis/play/narrate.h"
#include "keys/keys.h"

#include <string.h>

static void add_blow(buffer *out, const ric_world *world, const ric_event *event)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    buffer victim = {.memory = out->memory};

    if (event->type == RIC_EVENT_WOUND) {
        ric_add_unit_name(&victim, world, event->unit);
        ric_tell_harm(out, pack, ric_buffer_text(&victim), event->body, &event->result);
    } else {
        ric_add_unit_name(&victim, world, event->other);
        ric_tell_blow(out, pack, ric_buffer_text(&victim), event->body, &event->result);
    }

    ric_arena_resize(out->memory, victim.items, 0);
}

/* In a wording, a letter after % stands for a piece of the event. */
typedef enum piece {
    PIECE_UNIT = 'U',
    PIECE_OTHER = 'O',
    PIECE_ID = 'I',
    PIECE_THE_ID = 'D',
    PIECE_AIM = 'M', /* an area or a square */
    PIECE_STACKS = 'K',
    PIECE_PART = 'P',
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

/* What is in braces is left out if the first piece in it is none. A name from content may be plural, so only a unit is
 * the subject of a verb. */
typedef struct wording {
    const char *text;
    ric_kind of;          /* its id */
    const char *for_loss; /* used instead when the amount is negative */
} wording;

#define WORDING(type, ...) static const wording wording_of_##type = {__VA_ARGS__}

WORDING(RIC_EVENT_NONE, .text = "");
WORDING(RIC_EVENT_SPAWN, .text = "%U enters at %S{, facing %F}{, summoned by %O}.");
WORDING(RIC_EVENT_REMOVE, .text = "%U is gone.");
WORDING(RIC_EVENT_BEGIN, "%U begins %I{ on %O}{ at %M}, which takes %B.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_TECHNIQUE, "%U uses %I{ on %O}{ at %M}.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_FAIL, "%U tries %I, but %R.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_INTERRUPT, "%U has to break off %I.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_REFUSE, "%U cannot obey{ and use %I}{ on %O}{ at %M}: %R.", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_MOVE, .text = "%U steps to %S.");
WORDING(RIC_EVENT_TELEPORT, .text = "%U is suddenly at %S.");
WORDING(RIC_EVENT_TURN, .text = "%U turns to face %F.");
WORDING(RIC_EVENT_STRIKE, "%U strikes at %O{ from %C}{ with %I}. %W", .of = RIC_KIND_TECHNIQUE);
WORDING(RIC_EVENT_STATE, "%U is now %I.", .of = RIC_KIND_STATE);
WORDING(RIC_EVENT_STATUS, "%U gains %I{ for %B}{, and has %K}.", .of = RIC_KIND_STATUS);
WORDING(RIC_EVENT_STATUS_END, "%U loses %I.", .of = RIC_KIND_STATUS);
WORDING(RIC_EVENT_HEALTH, "%U regains %Z health.", .for_loss = "%U loses %Z health.");
WORDING(RIC_EVENT_HEAL, .text = "%U's wounds heal by %A.");
WORDING(RIC_EVENT_FATIGUE, "%U recovers %Z fatigue.", .for_loss = "%U tires by %Z.");
WORDING(RIC_EVENT_ATTRIBUTE, "%U now has %I at %A.", .of = RIC_KIND_ATTRIBUTE);
WORDING(RIC_EVENT_TEAM, "%U joins the %I side.", .of = RIC_KIND_TEAM);
WORDING(RIC_EVENT_TERRAIN, "The ground at %S becomes %I.", .of = RIC_KIND_TERRAIN);
WORDING(RIC_EVENT_COUNTER, "The count of %I is now %A.", .of = RIC_KIND_COUNTER);
WORDING(RIC_EVENT_SAY, .text = "{%U: }\"%T\"");
WORDING(RIC_EVENT_SIGNAL, "[signal: %I{, %A}]", .of = RIC_KIND_SIGNAL);
WORDING(RIC_EVENT_TRIGGER, "[trigger: %I{, for %U}]", .of = RIC_KIND_TRIGGER);
WORDING(RIC_EVENT_OUTCOME, "The scene ends{ in %V}: %I.", .of = RIC_KIND_OUTCOME);
WORDING(RIC_EVENT_NEXT_SCENE, "The story goes on to %I.", .of = RIC_KIND_SCENE);
WORDING(RIC_EVENT_STACKS, "%U is down to %K of %I.", .of = RIC_KIND_STATUS);
WORDING(RIC_EVENT_WIELD, "%U takes up %D.", .of = RIC_KIND_WEAPON);
WORDING(RIC_EVENT_DISARM, "%U loses hold of %D.", .of = RIC_KIND_WEAPON);
WORDING(RIC_EVENT_WEAR, "%U puts on %D.", .of = RIC_KIND_ARMOR);
WORDING(RIC_EVENT_TAKE_OFF, "%U no longer wears %D.", .of = RIC_KIND_ARMOR);
WORDING(RIC_EVENT_BREAK, "The blow breaks %U's %I.", .of = RIC_KIND_ARMOR);
WORDING(RIC_EVENT_STANCE, "%U's stance is now %I.", .of = RIC_KIND_STANCE);
WORDING(RIC_EVENT_WOUND, .text = "%U takes a wound of %A to the %P{ from %O}.%W");
WORDING(RIC_EVENT_BECOME, "%U takes the shape of %D.", .of = RIC_KIND_CREATURE);
WORDING(RIC_EVENT_NO_ROOM, "For lack of room, the summoning of %D falls short by %A.", .of = RIC_KIND_CREATURE);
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
    case PIECE_THE_ID:
        return event->id != 0;
    case PIECE_AIM:
        return event->other == 0 && (event->area != 0 || event->at_square);
    case PIECE_STACKS:
        return event->stacks > 1;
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
    case PIECE_PART:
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

static void add_subject(buffer *out, const ric_world *world, const ric_event *event, bool is_first)
{
    if (ric_changes_name(world, event)) {
        ric_add_former_name(out, ric_world_describe(world).pack, (ric_id)event->amount, event->unit);
    } else if (is_first) {
        ric_add_unit_name(out, world, event->unit);
    } else {
        ric_mention_unit(out, world, event->unit);
    }
}

static void add_aim(buffer *out, const ric_world *world, const ric_event *event)
{
    if (event->area != 0) {
        ric_add_definite_name(out, ric_world_describe(world).pack, RIC_KIND_AREA, event->area);
    } else {
        ric_buffer_format(out, "(%d, %d)", event->square.x, event->square.y);
    }
}

static void add_piece(buffer *out, const ric_world *world, const ric_event *event, piece letter, bool is_first)
{
    static const char *const arcs[] = {
        [RIC_ARC_NONE] = "",           [RIC_ARC_FRONT] = "the front",
        [RIC_ARC_FLANK] = "the flank", [RIC_ARC_DEEP_FLANK] = "the deep flank",
        [RIC_ARC_BACKSTAB] = "behind",
    };

    switch (letter) {
    case PIECE_UNIT:
        add_subject(out, world, event, is_first);
        break;
    case PIECE_OTHER:
        ric_mention_unit(out, world, event->other);
        break;
    case PIECE_THE_ID:
        ric_add_definite_name(out, ric_world_describe(world).pack, wordings[event->type]->of, event->id);
        break;
    case PIECE_AIM:
        add_aim(out, world, event);
        break;
    case PIECE_STACKS:
        ric_buffer_format(out, "%d stack%s", event->stacks, event->stacks == 1 ? "" : "s");
        break;
    case PIECE_PART:
        ric_add_part_name(out, ric_world_describe(world).pack, event->body, event->result.part);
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
    size_t start = out->count;

    for (const char *at = event->amount < 0 && words->for_loss != NULL ? words->for_loss : words->text; *at != '\0';
         at++) {
        if (*at == '{' && !has_piece(event, (piece)strchr(at, '%')[1])) {
            at = strchr(at, '}');
        } else if (*at == '%') {
            add_piece(out, world, event, (piece)at[1], out->count == start);
            at++;
        } else if (*at != '{' && *at != '}') {
            ric_buffer_bytes(out, at, 1);
        }
    }
}
