/* What a page needs to draw a body. assets/drawing/body/anatomy.mjs reads it. */
#ifndef REPORT_BODY_H
#define REPORT_BODY_H

#include "base/json.h"
#include "compiler.h"

/* Adds "parts" to the object being written. */
void ric_write_parts(json_writer *json, const ric_pack *pack, const definition *body);

/* Adds "weights" and "heights", by part. They only shape the figure. */
void ric_write_pose(json_writer *json, compiler *c, const definition *body, const definition *stance);

#endif
