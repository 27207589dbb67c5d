/* The tables of the world. */
#ifndef RIC_WORLD_TABLES_H
#define RIC_WORLD_TABLES_H

#define RIC_WORLD_TABLES(X)

#endif
