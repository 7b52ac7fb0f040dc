#pragma once

#include "mw-window.h"

/* What must be there for a command to be enabled. */
typedef enum
{
  MW_NEEDS_NOTHING,
  MW_NEEDS_MAP,
  MW_NEEDS_MAZE,
  MW_NEEDS_LEVEL
} MwNeeds;

/* One use of a command. */
typedef struct
{
  MwWindow *window;
  MwPage *page; /* this and the rest are NULL on the welcome page */
  MwWorkbench *workbench;
  MwDocument *document;
  const char *target; /* the parameter, for a command that takes one */
  int variant;        /* from the command's row, for functions that serve several */
} MwCall;

/* A row here is a window action, its keys, and when it is enabled. */
typedef struct
{
  const char *name;
  const char *keys; /* as for gtk_shortcut_trigger_parse_string(), or NULL */
  MwNeeds needs;
  void (*run) (const MwCall *call);
  int variant;

  gboolean takes_target;
  gboolean (*is_enabled) (const MwCall *call);    /* optional, beyond @needs */
  gboolean (*is_on) (const MwCall *call);         /* makes it a toggle */
  const char *(*get_choice) (const MwCall *call); /* makes it a choice between targets */
} MwCommand;

gboolean mw_call_has_selection (const MwCall *call);

/* Each ends with a row that has no name. */
extern const MwCommand mw_file_commands[];
extern const MwCommand mw_edit_commands[];
extern const MwCommand mw_view_commands[];
extern const MwCommand mw_arrange_commands[];
extern const MwCommand mw_maze_commands[];
extern const MwCommand mw_level_commands[];
