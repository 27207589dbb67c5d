#include "keys/layers.h"

#include "base/arena.h"
#include "keys/test_keys.h"

static const layer *const layers[] = {&ric_hit_layer, &ric_exchange_layer, &ric_world_layer, &ric_test_layer};

const layer *ric_layer_at(size_t index)
{
    return index < LENGTH_OF(layers) ? layers[index] : NULL;
}

const kind *ric_kind_at(size_t index)
{
    for (size_t i = 0; i < LENGTH_OF(layers); i++) {
        for (const kind *const *one = layers[i]->kinds; *one != NULL; one++) {
            if (index-- == 0) {
                return *one;
            }
        }
    }

    return NULL;
}

const kind *ric_kind_of_runtime(ric_kind runtime)
{
    size_t index = 0;

    while (ric_kind_at(index) != NULL && ric_kind_at(index)->runtime != runtime) {
        index++;
    }

    return ric_kind_at(index);
}
