/* A layer is a set of kinds, with the work that the generic stages cannot do for them. */
#ifndef KEYS_LAYERS_H
#define KEYS_LAYERS_H

#include "keys/key.h"

/* Any hook may be null. Each stage runs for every layer before the next stage starts. */
typedef struct layer {
    const kind *const *kinds; /* ends with null */

    /* Works out what definitions imply, and reports errors. It runs even after errors, so that one run finds them
       all: skip a definition or a value that is `broken`. */
    void (*expand)(compiler *c);

    /* The rest run only while there is no error. `check` looks for mistakes of design. */
    void (*check)(compiler *c);

    /* Runs before the layer's rows are packed from their key tables. */
    void (*pack)(compiler *c);

    /* Checks that need the runtime: c->pack is complete. */
    void (*verify)(compiler *c);
} layer;

extern const layer ric_hit_layer;
extern const layer ric_exchange_layer;
extern const layer ric_world_layer;

extern const kind ric_rules_kind;
extern const kind ric_body_kind;
extern const kind ric_part_tag_kind;
extern const kind ric_child_weights_kind;
extern const kind ric_stance_kind;
extern const kind ric_grip_kind;
extern const kind ric_technique_kind;

/* The keys that the upper layers add to the hit layer's definitions. */
extern const record ric_exchange_rules_keys;
extern const record ric_exchange_grip_keys;
extern const record ric_exchange_technique_keys;
extern const record ric_exchange_attack_keys;
extern const record ric_world_rules_keys;
extern const record ric_world_technique_keys;

/* In the order of ric_height, and of ric_angle from RIC_ANGLE_FRONTAL. */
extern const char *const ric_height_words[];
extern const char *const ric_angle_words[];

/* Every kind of every layer, by index; null past the last. */
const kind *ric_kind_at(size_t index);

/* Null past the last. */
const layer *ric_layer_at(size_t index);

/* The kind that has these ids in a pack. */
const kind *ric_kind_of_runtime(ric_kind runtime);

#endif
