/* The work that a key table can ask of a later stage. A table only names it, as CHECK_filter. The stage has a function
   for each entry of its list, as ric_check_filter_keys(), and the library does not build without it. */
#ifndef KEYS_HANDLERS_H
#define KEYS_HANDLERS_H

// clang-format off

/* Rules that span the keys of a record; see resolve/record_checks.h. */
#define RECORD_CHECKS(X) \
    X(area)              \
    X(attribute)         \
    X(bounds)            \
    X(covered_range)     \
    X(creature)          \
    X(damage)            \
    X(effect)            \
    X(filter)            \
    X(guard)             \
    X(modifier)          \
    X(order)             \
    X(pairing)           \
    X(range)             \
    X(scene)             \
    X(status)            \
    X(step)              \
    X(target)            \
    X(terrain)           \
    X(trigger)           \
    X(use)

/* Columns that do not simply mirror their key; see pack/handlers.h. */
#define COLUMN_PACKERS(X) \
    X(allies)             \
    X(bare_effect)        \
    X(branches)           \
    X(condition)          \
    X(filter)             \
    X(label)              \
    X(needs)              \
    X(period)             \
    X(role)               \
    X(selector)           \
    X(selectors)          \
    X(square)             \
    X(weight)             \
    X(zones)

/* Rows that hold more than their keys say; likewise. */
#define ROW_FINISHERS(X) \
    X(action)            \
    X(area)              \
    X(armor)             \
    X(attribute)         \
    X(creature)          \
    X(effect)            \
    X(grip)              \
    X(modifier)          \
    X(pairing)           \
    X(placement)         \
    X(scene)             \
    X(step)              \
    X(technique)         \
    X(terrain)           \
    X(trigger)           \
    X(use)

// clang-format on

#define CHECK_NAME(name) CHECK_##name,
typedef enum record_check {
    NO_CHECK,
    RECORD_CHECKS(CHECK_NAME)
} record_check;

#define PACKER_NAME(name) PACK_##name,
typedef enum column_packer {
    NO_PACKER,
    COLUMN_PACKERS(PACKER_NAME)
} column_packer;

#define FINISHER_NAME(name) FINISH_##name,
typedef enum row_finisher {
    NO_FINISHER,
    ROW_FINISHERS(FINISHER_NAME)
} row_finisher;

#endif
