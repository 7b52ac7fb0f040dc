#pragma once

#include <glib.h>

typedef enum
{
  MW_EXIT_DONE,
  MW_EXIT_FAILED,
  MW_EXIT_USAGE
} MwExit;

typedef struct _MwCliCommand MwCliCommand;

struct _MwCliCommand
{
  const char *name;
  const char *arguments; /* untranslated */
  const char *summary;   /* untranslated */
  /* @arguments start with the program's name; the command may take some out. */
  MwExit (*run) (GOptionContext *context, GStrv *arguments);
};

extern const MwCliCommand mw_command_gen;
extern const MwCliCommand mw_command_regenerate;
extern const MwCliCommand mw_command_convert;
extern const MwCliCommand mw_command_book;
extern const MwCliCommand mw_command_playtest;
extern const MwCliCommand mw_command_info;
extern const MwCliCommand mw_command_solve;
extern const MwCliCommand mw_command_walk;
extern const MwCliCommand mw_command_check;
extern const MwCliCommand mw_command_thumbnail;

MwExit mw_cli_run (int argc, char **argv);

/* Takes the flags out of @arguments, and checks how many others there are. */
gboolean mw_cli_parse (GOptionContext *context, GStrv *arguments, guint min_others,
                       guint max_others, GError **error);
