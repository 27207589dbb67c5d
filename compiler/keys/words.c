#include "keys/words.h"

#include "diagnostics/codes.h"
#include "keys/event_facts.h"
#include "pack/tables.h"

const char *ric_word(const word_row *words, uint32_t meaning)
{
    while (words->text != NULL && words->meaning != meaning) {
        words++;
    }

    return words->text != NULL ? words->text : "";
}

const word_row ric_angle_words[] = {
    {"frontal", RIC_ANGLE_FRONTAL},
    {"inside", RIC_ANGLE_INSIDE},
    {"outside", RIC_ANGLE_OUTSIDE},
    {"inside_flank", RIC_ANGLE_INSIDE_FLANK},
    {"outside_flank", RIC_ANGLE_OUTSIDE_FLANK},
    {"rear", RIC_ANGLE_REAR},
    {0},
};

const word_row ric_arc_words[] = {
    {"front", RIC_ARC_FRONT},
    {"flank", RIC_ARC_FLANK},
    {"deep_flank", RIC_ARC_DEEP_FLANK},
    {"backstab", RIC_ARC_BACKSTAB},
    {0},
};

const word_row ric_compass_words[] = {COMPASS_WORDS(0), {0}};

const word_row ric_facing_words[] = {
    {"any", FACING_ANY},     {"front", FACING_FRONT}, {"back", FACING_BACK},
    {"outer", FACING_OUTER}, {"inner", FACING_INNER}, {0},
};

const word_row ric_harm_words[] = {
    {"none", RIC_HARM_NONE},
    {"wounded", RIC_HARM_WOUNDED},
    {"disabled", RIC_HARM_DISABLED},
    {"severed", RIC_HARM_SEVERED},
    {0},
};

const word_row ric_height_words[] = {
    {"low", RIC_HEIGHT_LOW},
    {"mid", RIC_HEIGHT_MID},
    {"high", RIC_HEIGHT_HIGH},
    {0},
};

const word_row ric_limb_words[] = {
    {"arm", RIC_LIMB_ARM},
    {"hand", RIC_LIMB_HAND},
    {"leg", RIC_LIMB_LEG},
    {0},
};

const word_row ric_part_state_words[] = {
    {"sound", RIC_PART_SOUND},
    {"disabled", RIC_PART_DISABLED},
    {"missing", RIC_PART_MISSING},
    {0},
};

const word_row ric_role_words[] = {
    {"user", RIC_ROLE_USER},
    {"target", RIC_ROLE_TARGET},
    {"source", RIC_ROLE_SOURCE},
    {0},
};

const word_row ric_side_words[] = {
    {"left", RIC_SIDE_LEFT},
    {"right", RIC_SIDE_RIGHT},
    {0},
};

const word_row ric_surface_words[] = {
    {"front", RIC_SURFACE_FRONT},
    {"sides", RIC_SURFACE_SIDES},
    {"back", RIC_SURFACE_BACK},
    {0},
};

// clang-format off
#define END_WORDS \
    {"hit", RIC_END_HIT}, {"blocked", RIC_END_BLOCKED}, {"no_target", RIC_END_NO_TARGET}, {"missed", RIC_END_MISSED}
#define VERDICT_WORDS(base) \
    {"victory", (base) + RIC_VERDICT_VICTORY}, {"defeat", (base) + RIC_VERDICT_DEFEAT}, {"draw", (base) + RIC_VERDICT_DRAW}
// clang-format on

const word_row ric_end_words[] = {END_WORDS, {0}};
const word_row ric_verdict_words[] = {VERDICT_WORDS(0), {0}};
const word_row ric_result_words[] = {END_WORDS, VERDICT_WORDS(VERDICT_RESULT), {0}};

#define STAT_WORD(name, word, sum) {#word, RIC_STAT_##name},
const word_row ric_stat_words[] = {RIC_STATS(STAT_WORD){0}};

#define KEEP_IF_ERROR(text, code)
#define KEEP_IF_WARNING(text, code) {text, code},
#define WARNING_WORD(name, text, level, help) KEEP_IF_##level(text, CODE_##name)
const word_row ric_warning_words[] = {DIAGNOSTIC_CODES(WARNING_WORD){0}};

#define EVENT_WORD(constant, word) {word, constant},
const word_row ric_event_type_words[] = {
    RIC_EVENT_TYPES(EVENT_WORD){"timeout", EVENT_TIMEOUT},
    {"error", EVENT_ERROR},
    {0},
};

#define REASON_WORD(constant, word, text) {word, constant},
const word_row ric_error_words[] = {RIC_ERRORS(REASON_WORD){0}};
