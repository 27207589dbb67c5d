/* The smallest use of Ricasso: where do blows land on a knight who holds a high guard? */
#include "content.h"

#include <stdio.h>

static void strike(const char *story, const ric_attack *attack, const ric_defender *knight, ric_rng *rng)
{
    ric_odds odds = ric_hit_odds(&content_hit_pack, attack, knight, NULL, 0);

    printf("%s (%.0f%% are blocked):\n", story, 100.0 * odds.blocked / RIC_CERTAIN);

    for (int blow = 0; blow < 5; blow++) {
        ric_hit hit = ric_pick_hit(&content_hit_pack, attack, knight, rng);

        if (hit.end == RIC_END_HIT) {
            printf("  hits the %s\n", ric_part(&content_hit_pack, knight->body, hit.part).name);
        } else {
            printf("  %s\n", hit.end == RIC_END_BLOCKED ? "is blocked" : "finds no target");
        }
    }
}

int main(void)
{
    ric_rng rng = ric_rng_seed(7);
    ric_defender knight = {.body = CONTENT_BODY_HUMANOID, .technique = CONTENT_TECHNIQUE_HIGH_GUARD};
    ric_attack slash = {.technique = CONTENT_TECHNIQUE_DOWNWARD_SLASH, .angle = RIC_ANGLE_FRONTAL};
    ric_attack sweep = {.technique = CONTENT_TECHNIQUE_LEG_SWEEP, .angle = RIC_ANGLE_OUTSIDE};

    strike("A downward slash, from the front", &slash, &knight, &rng);
    strike("A leg sweep, from the outside", &sweep, &knight, &rng);
    return 0;
}
