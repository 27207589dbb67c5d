/* The whole of Ricasso's runtime. Each header also stands alone, and a program links only what it calls. */
#ifndef RICASSO_H
#define RICASSO_H

#include "ricasso/base.h"
#include "ricasso/body.h"
#include "ricasso/definition.h"
#include "ricasso/fighter.h"
#include "ricasso/forecast.h"
#include "ricasso/grid.h"
#include "ricasso/hit.h"
#include "ricasso/pack.h"
#include "ricasso/phrase.h"
#include "ricasso/save.h"
#include "ricasso/world.h"

#endif
