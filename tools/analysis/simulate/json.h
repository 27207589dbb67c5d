/* A tally as JSON. */
#ifndef SIMULATE_JSON_H
#define SIMULATE_JSON_H

#include "analysis/simulate/tally.h"
#include "base/json.h"

/* The tally is of the seeds from `first_seed` on, with no gaps. */
void ric_write_tally_json(buffer *out, const tally *sums, uint64_t first_seed);

/* The same, within an object that is open. */
void ric_write_tally_members(json_writer *json, const tally *sums, uint64_t first_seed);

#endif
