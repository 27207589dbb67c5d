#include "cli/io/bar.h"

#include <stdio.h>

#define BAR_WIDTH 36

void print_bar(double share)
{
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    unsigned length = (unsigned)(share * BAR_WIDTH * 8 + 0.5);

    (void)fputs(length > 0 ? "  " : "", stdout);

    for (; length >= 8; length -= 8) {
        (void)fputs("█", stdout);
    }

    (void)puts(eighths[length]);
}
