/* Mistakes in the exchange's definitions. */
#ifndef DIAGNOSTICS_EXCHANGE_CODES_H
#define DIAGNOSTICS_EXCHANGE_CODES_H

#define EXCHANGE_CODES(X)                                                                  \
    X(BAD_SELECTOR, "bad-selector", ERROR,                                                 \
      "`needs` takes a tag such as `hand`, and held armor cannot name one numbered copy.") \
    X(STANCE_FITS_NO_BODY, "stance-fits-no-body", WARNING,                                 \
      "A technique implies or exits to a stance that no body can take.")                   \
    X(NEEDS_TOO_MANY, "needs-too-many", WARNING,                                           \
      "A technique needs more copies of a part than any body has, so no one can use it.")  \
    X(ARMOR_ON_ORGAN, "armor-on-organ", WARNING,                                           \
      "Armor names an organ. Blows land on the part around it, so cover that instead.")    \
    X(PAIRING_NEVER_APPLIES, "pairing-never-applies", WARNING,                             \
      "One of a pairing's lists is empty, or names only abstract definitions that nothing extends.")

#endif
