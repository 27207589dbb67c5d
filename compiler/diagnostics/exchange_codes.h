/* Mistakes in the exchange's definitions. */
#ifndef DIAGNOSTICS_EXCHANGE_CODES_H
#define DIAGNOSTICS_EXCHANGE_CODES_H

#define EXCHANGE_CODES(X)

#endif
