/* The hit layer's expand stage: gives each body its anatomy, and fits each stance to the bodies that can take it. */
#ifndef EXPAND_BODY_H
#define EXPAND_BODY_H

#include "expand/exposure.h"

/* A stance on one body. */
typedef struct fitting {
    const definition *stance;
    const definition *body;
    const exposure *by_angle[RIC_ANGLE_COUNT];
} fitting;

/* A body's `expanded`. */
typedef struct body_info {
    anatomy *shape;          /* null after an error; bodies with the same parts and child weights share one */
    bool has_base_anatomy;   /* the tables of the body that it extends serve for it too */
    definition_list stances; /* those written for it */
    const definition *elder; /* the nearest body that it extends that has stances */
    ARRAY(fitting) fittings; /* sorted by stance: its own, and unless `has_base_anatomy`, those that it inherits */
} body_info;

void ric_expand_bodies(compiler *c);

body_info *ric_info_of(const definition *body);

/* Null if the body had an error, or is abstract and has no stance. */
const anatomy *ric_anatomy_of(const definition *body);

/* The stance on its own body or, if that is abstract, on the first that extends it. Null if there is none. This is the
   stance's `expanded`. */
const fitting *ric_home_of(const definition *stance);

/* The body that a stance names, which may be abstract; null after an error. */
const definition *ric_body_of_stance(const definition *stance);

/* Whether the stance was written for this body, or for one that it extends. */
bool ric_stance_suits(const definition *stance, const definition *body);

/* Whether a piece of armor names a part of the body. */
bool ric_covers_any_part(const definition *piece, const definition *body);

/* Reports a reference to a stance that does not fit the body. `use` may be null. */
void ric_check_stance_use(compiler *c, const value *use, const definition *body);

/* The stance that `from` puts in place of this one against an angle, or else this one. */
const definition *ric_stance_against(const definition *stance, ric_angle angle);

/* The `all_heights` that holds against an angle: the stance's own, or else its stand-in's; or null. */
const value *ric_height_override(const fitting *fitted, ric_angle angle);

#endif
