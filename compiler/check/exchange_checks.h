/* Techniques and armor that name parts or stances in a way that cannot work. */
#ifndef CHECK_EXCHANGE_CHECKS_H
#define CHECK_EXCHANGE_CHECKS_H

#include "compiler.h"

/* Errors: a selector that exists, but is too specific for where it is used. */
void ric_check_exchange_selectors(compiler *c);

/* Warnings. */
void ric_check_techniques(compiler *c);
void ric_check_armor(compiler *c);

#endif
