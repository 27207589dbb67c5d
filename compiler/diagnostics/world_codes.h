/* Mistakes in the world's definitions. */
#ifndef DIAGNOSTICS_WORLD_CODES_H
#define DIAGNOSTICS_WORLD_CODES_H

#define WORLD_CODES(X)

#endif
