/* The tables of an exchange. */
#ifndef RIC_EXCHANGE_TABLES_H
#define RIC_EXCHANGE_TABLES_H

#define RIC_EXCHANGE_TABLES(X)

#endif
