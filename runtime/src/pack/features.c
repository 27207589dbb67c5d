#include "pack/features.h"

#include "pack/words.h"

ric_feature ric_first_missing_feature(const ric_pack *pack)
{
    unsigned feature = 0;

    while (feature < RIC_FEATURE_TOTAL && (RIC_KEEPS(feature) || !ric_needs_feature(pack, feature))) {
        feature++;
    }

    return (ric_feature)feature;
}

#define PLAIN_WORD(name, word, need) #word "\0"
#define EFFECT_WORD(name, word, operand) "effect " #word "\0"
#define TEST_WORD(name, word, operand) "test " #word "\0"
#define STAT_WORD(name, word, sum) "stat " #word "\0"
#define CUE_WORD(name, word, operand) "trigger " #word "\0"

const char *ric_missing_feature(const ric_pack *pack)
{
    if (!ric_lacks_features(pack)) {
        return NULL;
    }

    return ric_nth_word(RIC_FEATURES(PLAIN_WORD, EFFECT_WORD, TEST_WORD, STAT_WORD, CUE_WORD),
                        ric_first_missing_feature(pack));
}
