#include "mw-commands.h"

#include <glib/gi18n.h>

static const MwCommand canvas_keys[] = {
  { NULL, N_ ("Move the Cursor"), "Left Right" },
  { NULL, N_ ("Use the Tool at the Cursor"), "Return" },
  { NULL, N_ ("Toggle the Wall in That Direction"), "<Shift>Right", MW_ANY_MAZE },
  { NULL, N_ ("Paint in That Direction"), "<Shift>Right", MW_LEVELS },
  { NULL, N_ ("Cancel the Stroke"), "Escape" },
  { NULL, N_ ("Pan, With a Drag"), "space" },
  { NULL, N_ ("Draw a Line, or Add to the Selection"), "<Shift>" },
  { NULL, N_ ("Pick, With a Click"), "<Control>" },
  { NULL, N_ ("Subtract From the Selection"), "<Alt>" },
  { NULL },
};

static const MwCommand *
list_tools (void)
{
  GArray *rows = g_array_new (TRUE, TRUE, sizeof (MwCommand));

  for (const MwTool *const *tool = mw_tools; *tool != NULL; tool++)
    g_array_append_vals (rows,
                         &(MwCommand){ "win.tool", (*tool)->name, (*tool)->key, (*tool)->kinds,
                                       .target = (*tool)->id },
                         1);

  return (MwCommand *) g_array_free (rows, FALSE);
}

const MwCommandGroup *
mw_commands_get_groups (void)
{
  static MwCommandGroup groups[] = {
    { N_ ("Tools") },
    { N_ ("Editing"), mw_edit_commands },
    { N_ ("Selection"), mw_arrange_commands },
    { N_ ("Revising"), mw_revise_commands },
    { N_ ("On the Canvas"), canvas_keys },
    { N_ ("Files"), mw_file_commands },
    { N_ ("View"), mw_view_commands },
    { N_ ("Levels"), mw_level_commands },
    { N_ ("Campaign"), mw_campaign_commands },
    { N_ ("Mazes"), mw_maze_commands },
    { N_ ("Books"), mw_book_commands },
    { NULL },
  };

  if (groups->commands == NULL)
    groups->commands = list_tools ();

  return groups;
}

const MwCommand *
mw_commands_find (const char *action, const char *target)
{
  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    MW_FOR_EACH_COMMAND (command, group)
      if (g_strcmp0 (command->action, action) == 0 && g_strcmp0 (command->target, target) == 0)
        return command;

  return NULL;
}

char *
mw_command_dup_title (const MwCommand *command)
{
  g_autofree char *markup = g_markup_escape_text (_ (command->label), -1);
  char *title = NULL;

  pango_parse_markup (markup, -1, '_', NULL, &title, NULL, NULL);
  return title;
}

gboolean
mw_command_is_available (const MwCommand *command, const MwCommandContext *context)
{
  return command->kinds == 0
         || (context->session != NULL
             && mw_kind_is_in (mw_session_get_map (context->session)->kind, command->kinds));
}

MwRect
mw_command_context_get_area (const MwCommandContext *context, MwPoint cell)
{
  MwSelection *selection = mw_session_get_selection (context->session);

  return mw_selection_is_empty (selection) ? mw_rect_between (cell, cell)
                                           : mw_selection_get (selection)->bounds;
}

void
mw_command_context_focus_view (const MwCommandContext *context)
{
  if (context->page != NULL)
    mw_page_focus_view (context->page);
  else if (context->book != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (mw_book_view_get_grid (context->book)));
}

MwCommandContext *
mw_command_context_copy (const MwCommandContext *context)
{
  MwCommandContext *copy = g_new (MwCommandContext, 1);

  *copy = (MwCommandContext){ .workspace = context->workspace, .settings = context->settings };
  g_set_weak_pointer (&copy->window, context->window);
  g_set_weak_pointer (&copy->session, context->session);
  return copy;
}

gboolean
mw_command_context_is_alive (const MwCommandContext *copy)
{
  return copy->window != NULL && gtk_widget_get_visible (GTK_WIDGET (copy->window));
}

void
mw_command_context_free (MwCommandContext *copy)
{
  g_clear_weak_pointer (&copy->window);
  g_clear_weak_pointer (&copy->session);
  g_free (copy);
}
