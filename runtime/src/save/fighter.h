/* A fighter's records, which are the same for a lone fighter and for a unit. */
#ifndef RIC_SAVE_FIGHTER_H
#define RIC_SAVE_FIGHTER_H

#include "save/reader.h"
#include "save/writer.h"

void ric_write_fighter(ric_writer *writer, const ric_fighter *fighter);

/* Applies the reader's FIGHTER, ARMOR or WOUND record. The `size` bytes must be enough for the saved body. */
void ric_restore_fighter(const ric_reader *reader, ric_fighter *fighter, size_t size);

#endif
