#pragma once

#include "mw-book-view.h"
#include "mw-campaign-monitor.h"
#include "mw-launcher.h"
#include "mw-level-list.h"
#include "mw-page.h"
#include "mw-sidebar.h"
#include "mw-undo-manager.h"
#include "mw-workspace.h"

/* A command acts on these parts of the window. */
typedef struct
{
  GtkWindow *window;
  MwWorkspace *workspace;
  GSettings *settings;
  MwLauncher *launcher;
  MwCampaignMonitor *campaign;
  MwSidebar *sidebar;
  MwLevelList *levels;
  MwUndoManager *undo;
  GtkEventController *capture_keys, *bubble_keys; /* set by mw_actions_bind_keys() */

  /* These belong to the current tab, and are NULL on the welcome page. In the tab of a book, @page
   * and @toolbox are NULL unless a maze is being edited, and @session is then that maze's. */
  MwPage *page;
  MwSession *session;
  MwToolbox *toolbox;
  MwBookView *book;       /* NULL in the tab of a map */
  MwSession *tab_session; /* the session that has the tab's file */

  /* These are set for each call of a command's functions. */
  const MwMap *map;   /* the session's, or NULL */
  const char *target; /* the action's parameter, if it has one */
  int argument;       /* from the command's row, so that one function can serve several */
} MwCommandContext;

/* A command is something that the user can do. Actions, keys, menus, tooltips and the list of
 * shortcuts are all made from these rows. */
typedef struct
{
  const char *action; /* such as "win.save"; NULL for a key that a view handles itself */
  const char *label;  /* untranslated, with a mnemonic but without an ellipsis */
  const char *keys;   /* the default accelerators, separated by |, or NULL */
  MwKinds kinds;      /* the kinds of map that it is for; 0 if it needs no open map */
  /* A row has @run, @run_on_page or @start_flow, unless its action exists already because it is the
   * application's, a setting's or an earlier row's. */
  void (*run) (const MwCommandContext *context);
  int argument;
  /* These replace @run where a command only calls a page's function or starts a dialog flow. */
  void (*run_on_page) (MwPage *page);
  void (*start_flow) (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                      gpointer data);

  const char *target;     /* the parameter that its keys and menu item pass to the action */
  const char *menu_label; /* untranslated; replaces the label where the menu's name completes it */
  gboolean takes_target;
  gboolean needs_selection;
  gboolean is_for_tab;  /* its session is the tab's, even while a maze of a book is edited */
  gboolean asks;        /* it asks for more input, so its menu item ends in an ellipsis */
  gboolean ends_stroke; /* it first ends a stroke in progress, and is refused during a long edit */
  /* The keys of Undo and Redo work whichever widget has the focus. This names the action that does
   * the same job in a text field. */
  const char *text_action;
  gboolean (*is_enabled) (const MwCommandContext *context);    /* optional */
  gboolean (*is_on) (const MwCommandContext *context);         /* makes it a toggle */
  const char *(*get_choice) (const MwCommandContext *context); /* makes it a radio action */
} MwCommand;

typedef struct
{
  const char *title;         /* untranslated */
  const MwCommand *commands; /* ends with a row that has neither action nor label */
} MwCommandGroup;

#define MW_FOR_EACH_COMMAND(command, group)            \
  for (const MwCommand *(command) = (group)->commands; \
       (command)->action != NULL || (command)->label != NULL; (command)++)

/* The array ends with a group that has no title. */
const MwCommandGroup *mw_commands_get_groups (void);
/* Returns NULL if there is no such row. @target may be NULL. */
const MwCommand *mw_commands_find (const char *action, const char *target);
/* Returns the translated label without its mnemonic. */
char *mw_command_dup_title (const MwCommand *command);

/* Returns whether the current tab, or the lack of one, suits @command. */
gboolean mw_command_is_available (const MwCommand *command, const MwCommandContext *context);

/* Returns the bounds of the selection, or else those of @cell. */
MwRect mw_command_context_get_area (const MwCommandContext *context, MwPoint cell);
/* Gives the keyboard focus to the view of the current tab, if there is one. */
void mw_command_context_focus_view (const MwCommandContext *context);
/* A command that has to wait keeps a copy of its context. The copy has the workspace and the
 * settings, which are valid while it is alive, and weak pointers to the window and the session. */
MwCommandContext *mw_command_context_copy (const MwCommandContext *context);
gboolean mw_command_context_is_alive (const MwCommandContext *copy);
void mw_command_context_free (MwCommandContext *copy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCommandContext, mw_command_context_free)

extern const MwCommand mw_file_commands[];
extern const MwCommand mw_edit_commands[];
extern const MwCommand mw_arrange_commands[];
extern const MwCommand mw_revise_commands[];
extern const MwCommand mw_view_commands[];
extern const MwCommand mw_maze_commands[];
extern const MwCommand mw_level_commands[];
extern const MwCommand mw_campaign_commands[];
extern const MwCommand mw_book_commands[];
