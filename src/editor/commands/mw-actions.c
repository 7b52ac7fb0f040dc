#include "mw-actions.h"

#include "mw-keys.h"

/* The handler of an action runs this command in this context. */
typedef struct
{
  const MwCommandContext *context;
  const MwCommand *command;
} Binding;

static const char *
get_name (const MwCommand *command)
{
  return strchr (command->action, '.') + 1;
}

static gboolean
has_own_action (const MwCommand *command)
{
  return command->run != NULL || command->run_on_page != NULL || command->start_flow != NULL;
}

static MwCommandContext
prepare_context (const MwCommandContext *shared, const MwCommand *command)
{
  MwCommandContext context = *shared;

  if (command->is_for_tab)
    context.session = context.tab_session;
  context.map = context.session != NULL ? mw_session_get_map (context.session) : NULL;
  context.argument = command->argument;
  return context;
}

static void
run (const MwCommand *command, const MwCommandContext *context)
{
  if (command->run_on_page != NULL)
    command->run_on_page (context->page);
  else if (command->start_flow != NULL)
    command->start_flow (context->window, context->session, NULL, NULL);
  else
    command->run (context);
}

/* Runs a command that edits the map, and names the resulting step after it. */
static void
run_edit (const MwCommand *command, const MwCommandContext *context)
{
  g_autoptr (MwDocument) document = g_object_ref (mw_session_get_document (context->session));
  g_autofree char *title = mw_command_dup_title (command);
  MwState before = mw_document_get_state (document);

  run (command, context);
  if (mw_document_get_state (document) != before)
    mw_document_name_step (document, title);
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, const Binding *binding)
{
  const MwCommand *command = binding->command;
  MwCommandContext context = prepare_context (binding->context, command);

  context.target = parameter != NULL ? g_variant_get_string (parameter, NULL) : NULL;

  /* Ending a stroke may change the selection, and with it what can be done. */
  if (!command->ends_stroke)
    run (command, &context);
  else if (mw_toolbox_finish_stroke (mw_session_get_toolbox (context.session))
           && g_action_get_enabled (G_ACTION (action)))
    run_edit (command, &context);
}

static GAction *
new_action (const MwCommandContext *context, const MwCommand *command)
{
  const GVariantType *parameter =
      command->takes_target || command->get_choice != NULL ? G_VARIANT_TYPE_STRING : NULL;

  if (!has_own_action (command))
    return g_settings_create_action (context->settings, get_name (command));

  GVariant *state = command->get_choice != NULL ? g_variant_new_string ("")
                    : command->is_on != NULL    ? g_variant_new_boolean (FALSE)
                                                : NULL;
  GSimpleAction *action = g_object_new (G_TYPE_SIMPLE_ACTION, "name", get_name (command),
                                        "parameter-type", parameter, "state", state, NULL);

  g_signal_connect_data (action, "activate", G_CALLBACK (on_activate),
                         g_memdup2 (&(Binding){ context, command }, sizeof (Binding)),
                         (GClosureNotify) G_CALLBACK (g_free), 0);
  return G_ACTION (action);
}

/* Returns whether @action changed the text of @field. */
static gboolean
try_in_field (GtkWidget *field, const char *action)
{
  g_autofree char *before = g_strdup (gtk_editable_get_text (GTK_EDITABLE (field)));

  gtk_widget_activate_action (field, action, NULL);
  return !g_str_equal (before, gtk_editable_get_text (GTK_EDITABLE (field)));
}

/* What was typed in a text field is undone there. A field that merely has the focus does not keep
 * the key from the window. A panel whose fields write straight to the document offers
 * "field.revert" for text that it has refused. */
static gboolean
undo_in_field_or_window (GtkWidget *window, GVariant *unused, gpointer data)
{
  const MwCommand *command = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (!GTK_IS_EDITABLE (focus)
      || !(try_in_field (focus, command->text_action) || try_in_field (focus, "field.revert")))
    gtk_widget_activate_action (window, command->action, NULL);

  return TRUE;
}

static void
add_shortcut (GtkShortcutController *controller, const char *keys, GtkShortcutAction *action,
              const char *target)
{
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), action);

  if (target != NULL)
    gtk_shortcut_set_arguments (shortcut, g_variant_new_string (target));

  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}

static gboolean
is_function_key (const char *keys)
{
  guint key;

  return gtk_accelerator_parse (keys, &key, NULL) && key >= GDK_KEY_F1 && key <= GDK_KEY_F35;
}

static gboolean
has_command_modifier (const char *keys)
{
  GdkModifierType modifiers;

  return gtk_accelerator_parse (keys, NULL, &modifiers) && (modifiers & ~GDK_SHIFT_MASK) != 0;
}

/* The keys are not application accelerators, which would take letters and Ctrl+C away from entries.
 * Function keys come to the window first, since a GtkPaned would take some of them. */
static void
add_keys (GSettings *settings, const MwCommand *command, GtkShortcutController *capture,
          GtkShortcutController *bubble)
{
  g_auto (GStrv) alternatives = mw_keys_list (settings, command);

  /* Menus show the key that was added last. */
  for (guint i = g_strv_length (alternatives); i-- > 0;)
    {
      const char *keys = alternatives[i];

      add_shortcut (is_function_key (keys) ? capture : bubble, keys,
                    gtk_named_action_new (command->action), command->target);
      if (command->text_action != NULL && has_command_modifier (keys))
        add_shortcut (capture, keys,
                      gtk_callback_action_new (undo_in_field_or_window, (gpointer) command, NULL),
                      NULL);
    }
}

static GtkShortcutController *
replace_controller (GtkWindow *window, GtkEventController **place, GtkPropagationPhase phase)
{
  if (*place != NULL)
    gtk_widget_remove_controller (GTK_WIDGET (window), *place);

  *place = g_object_new (GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", phase, NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), *place);
  return GTK_SHORTCUT_CONTROLLER (*place);
}

void
mw_actions_install (const MwCommandContext *context)
{
  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    MW_FOR_EACH_COMMAND (command, group)
      if (command->action != NULL && g_str_has_prefix (command->action, "win.")
          && (has_own_action (command) || command->target == NULL))
        {
          g_autoptr (GAction) action = new_action (context, command);

          g_action_map_add_action (G_ACTION_MAP (context->window), action);
        }
}

void
mw_actions_remove (const MwCommandContext *context)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (context->window));

  for (GStrv name = names; *name != NULL; name++)
    g_action_map_remove_action (G_ACTION_MAP (context->window), *name);
}

void
mw_actions_bind_keys (MwCommandContext *context)
{
  GtkShortcutController *bubble =
      replace_controller (context->window, &context->bubble_keys, GTK_PHASE_BUBBLE);
  GtkShortcutController *capture =
      replace_controller (context->window, &context->capture_keys, GTK_PHASE_CAPTURE);

  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    MW_FOR_EACH_COMMAND (command, group)
      if (command->action != NULL)
        add_keys (context->settings, command, capture, bubble);
}

static void
update_action (const MwCommandContext *shared, const MwCommand *command)
{
  GSimpleAction *action = G_SIMPLE_ACTION (
      g_action_map_lookup_action (G_ACTION_MAP (shared->window), get_name (command)));
  MwCommandContext context = prepare_context (shared, command);
  gboolean available = mw_command_is_available (command, shared);

  g_simple_action_set_enabled (
      action, available
                  && !(command->needs_selection
                       && mw_selection_is_empty (mw_session_get_selection (context.session)))
                  && (command->is_enabled == NULL || command->is_enabled (&context)));
  if (available && command->is_on != NULL)
    g_simple_action_set_state (action, g_variant_new_boolean (command->is_on (&context)));
  if (available && command->get_choice != NULL)
    g_simple_action_set_state (action, g_variant_new_string (command->get_choice (&context)));
}

void
mw_actions_update (const MwCommandContext *context)
{
  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    MW_FOR_EACH_COMMAND (command, group)
      if (has_own_action (command))
        update_action (context, command);
}
