/* The rows of grips and techniques in the hit layer. Each is its record's `finish`. */
#ifndef PACK_POSE_ROWS_H
#define PACK_POSE_ROWS_H

#include "keys/key.h"

void ric_fill_grip_row(compiler *c, const value *written, void *row);
void ric_fill_technique_row(compiler *c, const value *written, void *row);

#endif
