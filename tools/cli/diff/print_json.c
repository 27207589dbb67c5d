/* Prints a comparison as one JSON object, with nothing left out. */
#include "base/escape.h"
#include "cli/diff/diff.h"
#include "cli/odds/query.h"

#include <inttypes.h>

static void print_member(const char *before, const char *name, const char *text)
{
    (void)printf("%s\"%s\": ", before, name);

    if (text != NULL) {
        ric_print_json_string(stdout, text);
    } else {
        (void)fputs("null", stdout);
    }
}

static const char *spell_boolean(bool truth)
{
    return truth ? "true" : "false";
}

static void print_edits(const edit_list *edits)
{
    for (size_t i = 0; i < edits->count; i++) {
        print_member(i > 0 ? ", {" : ", \"keys\": [{", "path", edits->items[i].path);
        print_member(", ", "old", edits->items[i].spelled[OLDER]);
        print_member(", ", "new", edits->items[i].spelled[NEWER]);
        (void)fputs(i + 1 < edits->count ? "}" : "}]", stdout);
    }
}

static void print_findings(const comparison *found, const char *name, const finding_list *list)
{
    (void)printf("\"%s\": [", name);

    for (size_t i = 0; i < list->count; i++) {
        const finding *one = &list->items[i];

        print_member(i > 0 ? ", {" : "{", "kind", one->noun);
        print_member(", ", "id", one->id);

        if (one->old_id != NULL) {
            print_member(", ", "was", one->old_id);
        }

        if (list == &found->removed) {
            (void)printf(", \"breaks_saves\": %s", spell_boolean(one->breaks_saves));
        }

        print_edits(&one->edits);
        (void)putchar('}');
    }

    (void)fputs("], ", stdout);
}

static const char *id_of(const definition *one)
{
    return one != NULL ? one->id->text : NULL;
}

static void print_chances(const moved_chance *moved)
{
    (void)printf("{\"old\": %.17g, \"new\": %.17g}", probability(moved->chance[OLDER]),
                 probability(moved->chance[NEWER]));
}

static void print_movement(const char *name, const movement *moved)
{
    const situation *asked = &moved->asked;
    size_t part_count = 0;

    (void)printf(", \"%s\": ", name);
    print_member("{", "stance", id_of(asked->stance));
    print_member(", ", "body", id_of(asked->body));
    print_member(", ", "attack", id_of(asked->attack));
    print_member(", ", "defense", id_of(asked->defense));
    print_member(", ", "grip", id_of(asked->grip));
    print_member(", ", "angle", asked->angle != RIC_ANGLE_NONE ? ric_word(ric_angle_words, asked->angle) : NULL);
    (void)printf(", \"left_handed\": %s, ", spell_boolean(asked->left_handed));

    for (size_t i = 0; i < moved->chances.count; i++) {
        if (moved->chances.items[i].part == NULL) {
            (void)fputs("\"blocked\": ", stdout);
            print_chances(&moved->chances.items[i]);
            (void)fputs(", ", stdout);
        }
    }

    (void)fputs("\"parts\": {", stdout);

    for (size_t i = 0; i < moved->chances.count; i++) {
        if (moved->chances.items[i].part != NULL) {
            (void)printf("%s\"%s\": ", part_count++ > 0 ? ", " : "", moved->chances.items[i].part);
            print_chances(&moved->chances.items[i]);
        }
    }

    (void)fputs("}}", stdout);
}

static void print_outcomes(const comparison *found)
{
    (void)fputs("\"outcomes\": [", stdout);

    for (size_t i = 0; i < found->outcomes.count; i++) {
        const outcome_finding *one = &found->outcomes.items[i];

        print_member(i > 0 ? ", {" : "{", "scene", one->scene->id->text);
        print_member(", ", "outcome", one->ending);
        (void)printf(", \"old\": %.17g, \"new\": %.17g}", (double)one->runs[OLDER] / found->seeds,
                     (double)one->runs[NEWER] / found->seeds);
    }

    (void)fputs("], ", stdout);
}

void print_comparison_json(const comparison *found)
{
    (void)putchar('{');
    print_findings(found, "added", &found->added);
    print_findings(found, "changed", &found->changed);
    print_findings(found, "renamed", &found->renamed);
    print_findings(found, "removed", &found->removed);
    print_outcomes(found);
    (void)fputs("\"odds\": [", stdout);

    for (size_t i = 0; i < found->odds.count; i++) {
        const odds_finding *one = &found->odds.items[i];

        print_member(i > 0 ? ", {" : "{", "kind", one->subject->kind->singular);
        print_member(", ", "id", one->subject->id->text);
        (void)printf(", \"moved\": %.17g", probability(one->largest.size));
        print_movement("plain", &one->plain);
        print_movement("largest", &one->largest);
        (void)putchar('}');
    }

    (void)printf("], \"situations\": %" PRIu64 ", \"sampled\": %s, \"same_pack\": %s}\n", found->situation_count,
                 spell_boolean(found->sampled), spell_boolean(found->same_pack));
}
