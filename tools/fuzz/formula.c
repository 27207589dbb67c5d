/* Feeds bytes to the compiler as a formula. The first byte picks a place for it in a small fight, and a way of writing
   it in YAML. */
#include "try_content.h"

#include <stdio.h>

enum {
    LONGEST_FORMULA = 4000 /* well past the compiler's limit */
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

typedef struct frame {
    const char *before;
    const char *after;
} frame;

static const char fight[] =
    "damage_types: {cut: {}}\n"
    "weapons: {axe: {damage: {type: cut, min: 1, max: 9}}}\n"
    "techniques: {chop: {attack: {}}}\n"
    "behaviors: {fight: {steps: [chop]}}\n"
    "creatures:\n"
    "  ogre: {team: red, health: 99, weapon: axe, techniques: [chop], behavior: fight,\n"
    "         statuses: [odd], attributes: {might: 7, debt: -1000000000}}\n"
    "scenes:\n"
    "  cave:\n"
    "    size: [4, 4]\n"
    "    counters: {kills: 3}\n"
    "    units: {one: {creature: ogre, at: [0, 0]}, two: {creature: ogre, at: [1, 0], team: blue}}\n"
    "statuses:\n"
    " odd:\n";

#define ON_HIT "  triggers:\n   stung:\n    on_hit: taken\n    repeatable: true\n    effects:\n"

static const frame places[] = {
    {ON_HIT "    - add_health: ", "\n"},
    {ON_HIT "    - {add_attribute: might, by: ", ", who: source}\n"},
    {ON_HIT "    - move: away\n      squares: ", "\n"},
    {ON_HIT "    - interrupt: true\n      who:\n       within: ", "\n"},
    {ON_HIT "    - interrupt: true\n      if: {or: [chance: ", "]}\n"},
    {"  modifiers:\n  - stat: damage_dealt\n    add: ", "\n"},
    {"  modifiers:\n  - stat: speed\n    times: ", "\n"},
    {"  triggers:\n   roused:\n    when:\n     at_least: user.might\n     value: ", "\n"},
};

static const frame styles[] = {{"", ""}, {"\"", "\""}, {"'", "'"}, {">\n         ", ""}};

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size == 0 || size > LONGEST_FORMULA) {
        return 0;
    }

    const frame *place = &places[bytes[0] % COUNT_OF(places)];
    const frame *style = &styles[bytes[0] / COUNT_OF(places) % COUNT_OF(styles)];
    char text[2 * LONGEST_FORMULA];
    int length = snprintf(text, sizeof text, "%s%s%s%.*s%s%s", fight, place->before, style->before, (int)size - 1,
                          (const char *)bytes + 1, style->after, place->after);

    try_content(text, (size_t)length);
    return 0;
}
