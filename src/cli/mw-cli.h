/* What a command of mazewright-cli consists of, and what it is given. */

#pragma once

#include "mw-cli-input.h"
#include "mw-cli-output.h"
#include "mw-cli-recipe.h"

/* This is the parsed command line. A process runs only one command, so this struct and the values
 * of all flags are static and are never freed. */
typedef struct
{
  GStrv arguments;      /* those that are not flags */
  MwSourceFile *source; /* the first argument's file, if the command asks for it */
  MwCliInput input;
  MwCliOutput output;
  MwCliRecipe request;
} MwCli;

/* The groups of flags that several commands share, and what is done before a command runs. */
typedef enum
{
  MW_CLI_GENERATES = 1 << 0,   /* It takes the flags that describe a new map. */
  MW_CLI_REGENERATES = 1 << 1, /* It takes the flags that describe a new part of a map. */
  MW_CLI_WRITES = 1 << 2,      /* It takes -f, -c and -o. */
  MW_CLI_LOADS = 1 << 3        /* Its first argument is loaded as the source. */
} MwCliFeatures;

typedef struct
{
  const char *name;
  const char *usage;   /* untranslated: its arguments */
  const char *summary; /* untranslated */
  MwExit (*run) (MwCli *cli);
  guint n_arguments[2]; /* the least and the most that it takes, not counting flags */
  MwKinds kinds; /* the maps that it reads; if there are any, it takes --input-format and -I */
  MwCliFeatures features;
  /* Its own flags, or NULL. Text is declared as a file name, because GLib passes those on
   * unchanged in every locale. */
  const GOptionEntry *flags;
  char *(*describe) (void); /* Optional. Returns the text that ends its help. */
} MwCliCommand;

extern const MwCliCommand mw_command_gen, mw_command_regenerate, mw_command_convert,
    mw_command_book, mw_command_playtest, mw_command_balance, mw_command_info, mw_command_solve,
    mw_command_walk, mw_command_check, mw_command_pack, mw_command_thumbnail;
