/* What each effect, test and cue has as its operand, for code that follows the columns of a pack. */
#ifndef RIC_PACK_OPERANDS_H
#define RIC_PACK_OPERANDS_H

#include "pack/tables.h"

/* A kind of id, or one of the rest. */
#define RIC_OPERAND_OF_KIND(name, layer, order) RIC_OPERAND_##name = RIC_KIND_##name,
enum {
    RIC_KINDS(RIC_OPERAND_OF_KIND) RIC_OPERAND_NONE,
    RIC_OPERAND_NUMBER,
    RIC_OPERAND_WAY,
    RIC_OPERAND_TEXT,
    RIC_OPERAND_ROLE,
    RIC_OPERAND_FILTER,
    RIC_OPERAND_LABEL,
    RIC_OPERAND_SELECTOR,
    RIC_OPERAND_FORMULA,
    RIC_OPERAND_BRANCH
};

#define RIC_OPERAND_OF_ENTRY(name, word, holds) RIC_OPERAND_##holds,
static const uint8_t ric_operands_of_RIC_EFFECTS[] = {RIC_EFFECTS(RIC_OPERAND_OF_ENTRY)};
static const uint8_t ric_operands_of_RIC_TESTS[] = {RIC_TESTS(RIC_OPERAND_OF_ENTRY)};
static const uint8_t ric_operands_of_RIC_CUES[] = {RIC_CUES(RIC_OPERAND_OF_ENTRY)};

#endif
