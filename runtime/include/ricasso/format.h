/* Written by tools/cmake/TableFormat.cmake, from the description of the tables in runtime/src/pack. */
#ifndef RICASSO_FORMAT_H
#define RICASSO_FORMAT_H

/* A hash of that description. Generated files check it, and refuse to compile against a runtime that reads other
   tables. */
#define RIC_TABLE_FORMAT 2909899597u

/* Private: how many tables a pack has. */
#define RIC_TABLE_SLOTS 65

#endif
