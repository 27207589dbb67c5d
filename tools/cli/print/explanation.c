#include "analysis/chance.h"
#include "analysis/odds/explain.h"
#include "cli/print/odds.h"

static void print_cause(arena *memory, const cause *one)
{
    place at = ric_place_of(one->written);

    (void)printf("%s", one->what);

    if (!is_collection(one->written)) {
        (void)printf(": %s", symbol_of(one->written)->text);
    }

    (void)fputs("  (", stdout);
    ric_print_text(memory, stdout, at.file != NULL ? at.file->path : "default");

    if (at.file != NULL && !is_in_option(at)) {
        (void)printf(":%u", (unsigned)at.line);
    }

    (void)putchar(')');
}

void print_explanation(const odds_query *query, ric_id number)
{
    explanation story;

    ric_explain_part(&story, query, number);
    (void)printf("\n%s takes %.4g%% of the blows that land", story.subject->id->text,
                 ric_probability(query->chances[number]) * 100);

    if (ric_part_set_has(query->missing, number)) {
        (void)puts(", because it is missing");
    } else if (story.group == NULL) {
        (void)puts(", because the stance gives it no weight");
    } else {
        (void)printf(", in the %s band\n", ric_word(ric_height_words, ric_group_height(&story.context, story.group)));
    }

    for (int i = 0; i < story.factor_count; i++) {
        const factor *one = &story.factors[i];

        (void)printf("  %s %-7s %-*.4g", i > 0 ? "x" : " ", ric_factor_names[i], one->causes.count > 0 ? 11 : 0,
                     one->figure);

        for (size_t j = 0; j < one->causes.count; j++) {
            (void)printf("%s%*s", j > 0 ? "\n" : "", j > 0 ? 23 : 0, "");
            print_cause(query->c->memory, &one->causes.items[j]);
        }

        (void)putchar('\n');
    }

    (void)puts("  Weight is a share of the stance's total, and aim is relative to the attack's best band.");
}
