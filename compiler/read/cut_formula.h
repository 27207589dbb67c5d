/* Between braces or brackets a comma ends a value, even one inside parentheses:

       {add: max(1, user.might)}    is `add: max(1` and a key `user.might)`
       [add: max(1, user.might)]    is `add: max(1` and an item `user.might)` */
#ifndef READ_CUT_FORMULA_H
#define READ_CUT_FORMULA_H

#include "context/compiler.h"
#include "read/node.h"

/* Reports each such formula in a flow map or a flow list, marks it broken, and drops its other pieces. */
void ric_report_cut_formulas(compiler *c, node *collection);

#endif
