/* Turns the tables of commands into actions and shortcuts. */

#include "mw-commands.h"
#include "mw-window-private.h"

static const MwCommand *const tables[] = {
  mw_file_commands,    mw_edit_commands, mw_view_commands,
  mw_arrange_commands, mw_maze_commands, mw_level_commands
};

static const char *const settings_actions[] = { "show-grid",     "show-letters", "show-minimap",
                                                "show-solution", "show-cut-off", "show-distances",
                                                "show-route" };

/* Keys for what is not a command of its own. */
static const struct
{
  const char *keys, *action, *target;
} other_keys[] = {
  { "<Control>q", "app.quit" },   { "g", "win.show-grid" },       { "o", "win.show-route" },
  { "1|KP_1", "win.floor", "1" }, { "2|KP_2", "win.floor", "2" }, { "3|KP_3", "win.floor", "both" },
};

static MwCall
make_call (MwWindow *self, const MwCommand *command)
{
  MwPage *page = mw_window_get_page (self);

  if (page == NULL)
    return (MwCall){ self, .variant = command->variant };

  return (MwCall){ self, page, mw_page_get_workbench (page), mw_page_get_document (page),
                   .variant = command->variant };
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, MwWindow *self)
{
  const MwCommand *command = g_object_get_data (G_OBJECT (action), "command");
  MwCall call = make_call (self, command);

  call.target = parameter != NULL ? g_variant_get_string (parameter, NULL) : NULL;
  command->run (&call);
}

/* Not application accelerators: those would take letters and Ctrl+C away from entries. */
static void
add_keys (GtkShortcutController *controller, const char *keys, const char *action,
          const char *target)
{
  g_auto (GStrv) alternatives = g_strsplit (keys, "|", -1);

  /* Menus show the last one added. */
  for (guint i = g_strv_length (alternatives); i-- > 0;)
    {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (alternatives[i]),
                                                gtk_named_action_new (action));

      if (target != NULL)
        gtk_shortcut_set_arguments (shortcut, g_variant_new_string (target));
      gtk_shortcut_controller_add_shortcut (controller, shortcut);
    }
}

static void
add_command (MwWindow *self, GtkShortcutController *controller, const MwCommand *command)
{
  const GVariantType *parameter =
      command->takes_target || command->get_choice != NULL ? G_VARIANT_TYPE_STRING : NULL;
  GVariant *state = command->get_choice != NULL ? g_variant_new_string ("")
                    : command->is_on != NULL    ? g_variant_new_boolean (FALSE)
                                                : NULL;
  g_autoptr (GSimpleAction) action =
      state != NULL ? g_simple_action_new_stateful (command->name, parameter, state)
                    : g_simple_action_new (command->name, parameter);
  g_autofree char *full_name = g_strconcat ("win.", command->name, NULL);

  g_object_set_data (G_OBJECT (action), "command", (gpointer) command);
  g_signal_connect (action, "activate", G_CALLBACK (on_activate), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  if (command->keys != NULL)
    add_keys (controller, command->keys, full_name, NULL);
}

static GtkShortcutController *
add_controller (MwWindow *self, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return GTK_SHORTCUT_CONTROLLER (controller);
}

/* With or without modifiers. */
static gboolean
is_function_key (const char *keys)
{
  guint key;

  return keys != NULL && gtk_accelerator_parse (keys, &key, NULL) && key >= GDK_KEY_F1
         && key <= GDK_KEY_F35;
}

void
mw_window_init_actions (MwWindow *self)
{
  /* Text fields get first pick of the keys. Function keys come to the window first, since a
   * GtkPaned would take some of them. */
  GtkShortcutController *controller = add_controller (self, GTK_PHASE_BUBBLE);
  GtkShortcutController *early = add_controller (self, GTK_PHASE_CAPTURE);

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const MwCommand *command = tables[i]; command->name != NULL; command++)
      add_command (self, is_function_key (command->keys) ? early : controller, command);

  for (guint i = 0; i < G_N_ELEMENTS (settings_actions); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, settings_actions[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }

  for (guint i = 0; i < G_N_ELEMENTS (other_keys); i++)
    add_keys (controller, other_keys[i].keys, other_keys[i].action, other_keys[i].target);
  for (const MwTool *const *tool = mw_tools; *tool != NULL; tool++)
    add_keys (controller, (*tool)->key, "win.tool", (*tool)->id);
}

static gboolean
has_what_it_needs (const MwCommand *command, MwPage *page)
{
  if (command->needs == MW_NEEDS_NOTHING || page == NULL)
    return command->needs == MW_NEEDS_NOTHING;

  return command->needs == MW_NEEDS_MAP
         || (command->needs == MW_NEEDS_MAZE) == (mw_page_get_map (page)->kind == MW_KIND_MAZE);
}

static void
update_command (MwWindow *self, const MwCommand *command)
{
  GSimpleAction *action =
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), command->name));
  MwCall call = make_call (self, command);
  gboolean available = has_what_it_needs (command, call.page);

  g_simple_action_set_enabled (
      action, available && (command->is_enabled == NULL || command->is_enabled (&call)));

  if (available && command->is_on != NULL)
    g_simple_action_set_state (action, g_variant_new_boolean (command->is_on (&call)));
  if (available && command->get_choice != NULL)
    g_simple_action_set_state (action, g_variant_new_string (command->get_choice (&call)));
}

void
mw_window_update_actions (MwWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const MwCommand *command = tables[i]; command->name != NULL; command++)
      update_command (self, command);
}
