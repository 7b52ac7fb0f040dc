#pragma once

#include "mw-attributes.h"

#include <json-glib/json-glib.h>

/* What @builder has built, on one line. Unlike json_to_string(), it is valid for any finite number
 * and any UTF-8 text, and holds nothing that could steer a terminal. */
char *mw_json_print (JsonBuilder *builder);

/* Members of the object that is being built. @text need not be valid UTF-8. */
void mw_json_put_text (JsonBuilder *json, const char *key, const char *text);
void mw_json_put_integer (JsonBuilder *json, const char *key, gint64 number);
void mw_json_put_number (JsonBuilder *json, const char *key, double number);
void mw_json_put_numbers (JsonBuilder *json, const char *key, const double *numbers, int count);
void mw_json_put_flag (JsonBuilder *json, const char *key, gboolean flag);
void mw_json_begin_list (JsonBuilder *json, const char *key);
void mw_json_begin_object (JsonBuilder *json, const char *key);

/* Its value: a text, a number or a list of numbers. */
void mw_json_add_attribute (JsonBuilder *json, const MwAttribute *attribute);
