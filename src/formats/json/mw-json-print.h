/* Prints JSON on one line, piece by piece. Numbers have no surplus digits, and strings have no
 * control character that a terminal would act on. */

#pragma once

#include "mw-attributes.h"

/* Each of these first adds a comma if @out ends in a value and no closing bracket follows. */

/* Single quotes stand for double quotes, so the arguments must not be text from a user. */
void mw_json_append (GString *out, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Returns @out, for the value to be appended. */
GString *mw_json_append_key (GString *out, const char *key);
/* @text need not be valid UTF-8, and NULL becomes null. */
void mw_json_append_text (GString *out, const char *text);
void mw_json_append_number (GString *out, double number);
void mw_json_append_numbers (GString *out, const double *numbers, int count);

/* Appends the values of @attribute as one string. */
void mw_json_append_attribute_text (GString *out, const MwAttribute *attribute);
/* Appends an object in which each value is a string, a number or an array of numbers. */
void mw_json_append_attributes (GString *out, const MwAttributes *attributes);
