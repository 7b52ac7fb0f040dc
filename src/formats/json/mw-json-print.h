#pragma once

#include <json-glib/json-glib.h>

/* What @builder has built, on one line. Unlike json_to_string(), it is valid for any finite number
 * and any UTF-8 text, and holds nothing that could steer a terminal. */
char *mw_json_print (JsonBuilder *builder);
