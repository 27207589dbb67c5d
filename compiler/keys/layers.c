#include "keys/layers.h"

#include "base/arena.h"
#include "keys/test_keys.h"

static const layer *const layers[] = {&hit_layer, &exchange_layer, &world_layer, &test_layer};

const layer *layer_at(size_t index)
{
    return index < LENGTH_OF(layers) ? layers[index] : NULL;
}

const kind *kind_at(size_t index)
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

const kind *kind_of_runtime(ric_kind runtime)
{
    size_t index = 0;

    while (kind_at(index) != NULL && kind_at(index)->runtime != runtime) {
        index++;
    }

    return kind_at(index);
}
