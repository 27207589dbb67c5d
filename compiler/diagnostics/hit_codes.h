/* Mistakes in bodies, stances and attacks. */
#ifndef DIAGNOSTICS_HIT_CODES_H
#define DIAGNOSTICS_HIT_CODES_H

#define HIT_CODES(X)                                                                                                \
    X(UNKNOWN_PART, "unknown-part", ERROR, "The body has no such part. Where no body is named, none has.")          \
    X(BAD_ROOT, "bad-root", ERROR, "A body has exactly one part with no parent, and that part has no copies.")      \
    X(BAD_SIDE, "bad-side", ERROR, "A part has a side under another side, or it needs a side and has none.")        \
    X(DUPLICATE_PART, "duplicate-part", ERROR, "Two parts of a body come to have the same id.")                     \
    X(BAD_SHARES, "bad-shares", ERROR,                                                                              \
      "A child-weight table names a part's own tag and its direct children's, with shares that total 1.")           \
    X(NO_WEIGHT, "no-weight", ERROR, "A stance selects a part, but no selector gives it a weight.")                 \
    X(TINY_WEIGHT, "tiny-weight", ERROR,                                                                            \
      "A part ends up with less than a millionth of its stance's weight, yet not 0.")                               \
    X(WRONG_BODY, "wrong-body", ERROR, "A stance is used for a body that neither is nor extends the stance's own.") \
    X(UNEXPOSED_PART, "unexposed-part", WARNING, "No stance gives the part any weight, so it is never hit.")        \
    X(DOMINANT_PART, "dominant-part", WARNING,                                                                      \
      "A small part takes at least 85% of a stance's hits, often from `15` written for `15%`.")                     \
    X(ONE_SIDED_PAIR, "one-sided-pair", WARNING,                                                                    \
      "A stance lists one side of a pair. List the other too, with 0 to hide it.")                                  \
    X(ATTACK_NEVER_HITS, "attack-never-hits", WARNING,                                                              \
      "An attack reaches none of the heights at which some stance has parts.")                                      \
    X(ANGLE_NEVER_HITS, "angle-never-hits", WARNING, "From some angle, every exposed part of a stance faces away.") \
    X(UNUSED_CHILD_WEIGHTS, "unused-child-weights", WARNING, "No stance expands a part by this table.")

#endif
