/* What a scene's replay starts from: its map and its areas. */
#ifndef REPORT_SETTING_H
#define REPORT_SETTING_H

#include "analysis/report/scope.h"
#include "ricasso/world.h"

typedef struct setting_writer {
    compiler *c;
    json_writer *json;
    bool *terrain_is_used;        /* by id */
    ARRAY(unsigned char) opening; /* the scene's world before its first step */
    ARRAY(uint32_t) runs;         /* its map, row by row: a terrain, and how many squares have it */
} setting_writer;

/* Opens an object for the scene, and leaves it open. Writes nothing, and returns false, if that needs more room. */
bool ric_start_setting(setting_writer *setting, const definition *scene, size_t room);

/* Each terrain that has been used, by id. */
void ric_write_terrain(const setting_writer *setting);

#endif
