#pragma once

#include "mw-problems.h"

/* Adds an object to the open list in @json, and a line to @text, for each problem of @path. */
void mw_cli_append_problems (GString *json, GString *text, const char *path,
                             const MwProblems *problems);
