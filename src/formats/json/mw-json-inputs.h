#pragma once

#include "mw-json-print.h"
#include "mw-run.h"

/* A run's inputs in JSON: an array of [frames, keys, yaw, pitch]. */

void mw_json_add_inputs (JsonBuilder *json, const MwRun *run);
/* Plays such an array, or the member "inputs" of an object. */
gboolean mw_json_play_inputs (GBytes *bytes, MwRun *run, GError **error);
