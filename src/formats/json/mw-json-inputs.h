/* Stores the inputs of a playtest in JSON, as an array of [frames, keys, yaw, pitch]. */

#pragma once

#include "mw-json-print.h"
#include "mw-run.h"

void mw_json_append_inputs (GString *json, const MwRun *run);
/* Plays such an array, or the member "inputs" of an object. */
gboolean mw_json_play_inputs (GBytes *bytes, MwRun *run, GError **error);
