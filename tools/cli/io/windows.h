/* What libuv leaves to a program on Windows: its arguments, and the modes of its standard streams. */
#ifndef CLI_IO_WINDOWS_H
#define CLI_IO_WINDOWS_H

#include <stdbool.h>
#include <stddef.h>

/* In UTF-8, as libuv takes paths. They last as long as the program. Null if memory runs out. */
char **ric_narrow_arguments(int count, wchar_t **wide);

/* Has the streams pass bytes unchanged, and a console read them as UTF-8 with colors, until the program ends. */
void ric_prepare_streams(void);

/* False for the consoles before Windows 10, which would show the codes for colors as they are. */
bool ric_console_takes_escapes(int descriptor);

#endif
