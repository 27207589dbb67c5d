#ifndef CLI_IO_BAR_H
#define CLI_IO_BAR_H

/* Ends a line with a bar, for a share from 0 to 1. */
void print_bar(double share);

#endif
