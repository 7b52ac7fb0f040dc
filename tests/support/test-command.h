#pragma once

#include "test-support.h"

typedef struct
{
  int status;
  const char *out, *err;
} Outcome;

/* Runs mazewright-cli in the scratch folder. @arguments are split as by a shell. */
Outcome cli (const char *arguments, const char *input);
/* Runs @script in the scratch folder. In it, "$MW_CLI" is the program. */
Outcome shell (const char *script);
/* Returns the output of a run that must succeed. */
const char *cli_output (const char *arguments, const char *input);
/* If the program is not installed, this marks the test as skipped and returns FALSE. */
gboolean has_program (const char *name);
void assert_cli_fails (const char *arguments, int status, const char *cause);
