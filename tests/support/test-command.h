#pragma once

#include "test-support.h"

typedef struct
{
  int status;
  const char *out, *err;
} Outcome;

/* Runs mazewright-cli in the scratch folder. @arguments are split as by a shell. */
Outcome cli (const char *arguments, const char *input);
/* Runs @script there, in which "$MW_CLI" is the program. */
Outcome shell (const char *script);
/* The output of a run that must succeed. */
const char *cli_output (const char *arguments, const char *input);
/* FALSE, with the test marked as skipped, if it is not installed. */
gboolean has_program (const char *name);
void assert_cli_fails (const char *arguments, int status, const char *cause);
