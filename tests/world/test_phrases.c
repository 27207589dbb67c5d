/* Keys are spelled as the manual says, and the template has each one that a game can ask for. */
#include "analysis/translation/messages.h"
#include "support/content.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define LONG_ID "a_very_long_id_that_goes_on_and_on_and_on_and_on_and_on_and_on_and_on_and_on_and_on_and_on_to_"

static const char content[] = "terrain: {road: {glyph: '.'}}\n"
                              "grips: {" LONG_ID "one: {}, " LONG_ID "two: {}}\n"
                              "creatures: {guard: {name: Guard, team: town}}\n"
                              "scenes:\n"
                              "  gate:\n"
                              "    map: '...'\n"
                              "    units:\n"
                              "      warden: {creature: guard, at: [0, 0], name: The warden}\n"
                              "      porter: {creature: guard, at: [1, 0]}\n";

static void assert_phrase(ric_phrase phrase, const char *key, const char *text)
{
    ck_assert_str_eq(phrase.key, key);
    ck_assert_str_eq(phrase.text, text);
}

static ric_world *start_scene(const ric_pack *pack, ric_id scene)
{
    ric_world_desc desc = {.scene = scene, .seed = 1};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = malloc(size);

    ck_assert_int_eq(ric_world_init(pack, world, size, &desc), RIC_OK);
    return world;
}

START_TEST(a_unit_has_the_key_of_whatever_names_it)
{
    const ric_pack *pack = compile_pack(NULL, content);
    ric_world *world = start_scene(pack, 1);
    ric_unit warden = ric_world_find_unit(world, id_of(pack, RIC_KIND_UNIT_NAME, "warden"));
    ric_unit porter = ric_world_find_unit(world, id_of(pack, RIC_KIND_UNIT_NAME, "porter"));

    assert_phrase(ric_name_phrase(pack, RIC_KIND_CREATURE, 1), "creature/guard", "Guard");
    assert_phrase(ric_unit_phrase(world, warden), "unit/gate/warden", "The warden");
    assert_phrase(ric_unit_phrase(world, porter), "unit_name/porter", "porter");
    assert_phrase(ric_unit_phrase(world, 0), "", "");
    free(world);
}
END_TEST

START_TEST(what_does_not_exist_has_no_key)
{
    const ric_pack *pack = compile_pack(NULL, content);

    assert_phrase(ric_name_phrase(pack, RIC_KIND_CREATURE, 2), "", "");
    assert_phrase(ric_name_phrase(pack, RIC_KIND_NONE, 1), "", "");
    assert_phrase(ric_name_phrase(pack, RIC_KIND_COUNT, 1), "", "");
    assert_phrase(ric_part_phrase(pack, 1, 1), "", "");
    assert_phrase(ric_reason_phrase(pack, 1), "", "");
    assert_phrase(ric_event_phrase(pack, &(ric_event){.type = RIC_EVENT_STRIKE}), "", "");
}
END_TEST

START_TEST(long_ids_keep_their_keys_apart)
{
    const ric_pack *pack = compile_pack(NULL, content);
    ric_phrase one = ric_name_phrase(pack, RIC_KIND_GRIP, 1);
    ric_phrase two = ric_name_phrase(pack, RIC_KIND_GRIP, 2);

    ck_assert_uint_eq(strlen(one.key), RIC_PHRASE_KEY_SIZE - 1);
    ck_assert_str_ne(one.key, two.key);
}
END_TEST

static void assert_listed(const message_list *messages, ric_phrase phrase, const char *text)
{
    size_t i = 0;

    while (i < messages->count && strcmp(messages->items[i].key, phrase.key) != 0) {
        i++;
    }

    ck_assert_str_eq(phrase.text, text);
    ck_assert_msg(*text == '\0' || i < messages->count, "'%s' is not in the template", phrase.key);
    ck_assert_str_eq(i < messages->count ? messages->items[i].text : "", text);
}

/* Returns how many lines were said. */
static int assert_scene_is_listed(const message_list *messages, const ric_pack *pack, ric_id scene)
{
    ric_world *world = start_scene(pack, scene);
    int lines = 0;

    for (int beat = 0; beat < 30; beat++) {
        ric_step step = ric_world_step(world);

        for (const ric_event *event = step.events; event != step.events + step.event_count; event++) {
            assert_listed(messages, ric_unit_phrase(world, event->unit), ric_unit_name(world, event->unit));

            if (event->type == RIC_EVENT_SAY) {
                assert_listed(messages, ric_event_phrase(pack, event), ric_event_text(pack, event));
                lines++;
            }
        }
    }

    free(world);
    return lines;
}

START_TEST(the_template_has_what_the_shipped_content_shows)
{
    compiler *c = try_compiling("content", NULL);
    const ric_pack *pack = &c->pack;
    message_list messages = ric_list_messages(c);
    int lines = 0;

    for (ric_id body = 1; body <= ric_count(pack, RIC_KIND_BODY); body++) {
        for (ric_id part = 1; part <= ric_part_count(pack, body); part++) {
            assert_listed(&messages, ric_part_phrase(pack, body, part), ric_part(pack, body, part).name);
        }
    }

    for (ric_id pairing = 1; pairing <= ric_count(pack, RIC_KIND_PAIRING); pairing++) {
        assert_listed(&messages, ric_reason_phrase(pack, pairing), ric_pairing_reason(pack, pairing));
    }

    for (ric_id scene = 1; scene <= ric_count(pack, RIC_KIND_SCENE); scene++) {
        lines += assert_scene_is_listed(&messages, pack, scene);
    }

    ck_assert_int_gt(lines, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_unit_has_the_key_of_whatever_names_it);
    tcase_add_test(tests, what_does_not_exist_has_no_key);
    tcase_add_test(tests, long_ids_keep_their_keys_apart);
    tcase_add_test(tests, the_template_has_what_the_shipped_content_shows);
}
