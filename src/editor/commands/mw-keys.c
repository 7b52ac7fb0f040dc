#include "mw-keys.h"

#include <glib/gi18n.h>

static char *
dup_id (const MwCommand *command)
{
  return g_strconcat (command->action != NULL ? command->action : "",
                      command->target != NULL ? "::" : NULL, command->target, NULL);
}

static char *
dup_custom_keys (GSettings *settings, const MwCommand *command)
{
  g_autoptr (GVariant) all = g_settings_get_value (settings, "keys");
  g_autofree char *id = dup_id (command);
  char *keys = NULL;

  g_variant_lookup (all, id, "s", &keys);
  return keys;
}

/* Returns the stored keys of @command, or else all of its default keys. */
static GStrv
list_assigned (GSettings *settings, const MwCommand *command)
{
  g_autofree char *custom = dup_custom_keys (settings, command);
  g_auto (GStrv) keys = g_strsplit (custom != NULL          ? custom
                                    : command->keys != NULL ? command->keys
                                                            : "",
                                    "|", -1);
  g_autoptr (GStrvBuilder) valid = g_strv_builder_new ();

  for (GStrv key = keys; *key != NULL; key++)
    if (custom == NULL || gtk_accelerator_parse (*key, NULL, NULL))
      g_strv_builder_add (valid, *key);

  return g_strv_builder_end (valid);
}

static gboolean
is_same_key (const char *a, const char *b)
{
  GdkModifierType modifiers[2];
  guint keys[2];

  return gtk_accelerator_parse (a, &keys[0], &modifiers[0])
         && gtk_accelerator_parse (b, &keys[1], &modifiers[1]) && keys[0] == keys[1]
         && modifiers[0] == modifiers[1];
}

static gboolean
can_conflict (const MwCommand *command, const MwCommand *other)
{
  return other != NULL && other != command && other->action != NULL
         && (command->kinds == 0 || other->kinds == 0 || (command->kinds & other->kinds));
}

static gboolean
is_stored_for_another (GSettings *settings, const MwCommand *command, const char *key)
{
  g_autoptr (GVariant) all = g_settings_get_value (settings, "keys");
  const char *id, *stored;
  GVariantIter entries;

  for (g_variant_iter_init (&entries, all); g_variant_iter_next (&entries, "{&s&s}", &id, &stored);)
    {
      g_auto (GStrv) parts = g_strsplit (id, "::", 2), keys = g_strsplit (stored, "|", -1);

      for (GStrv at = keys; *at != NULL && parts[0] != NULL; at++)
        if (is_same_key (*at, key) && can_conflict (command, mw_commands_find (parts[0], parts[1])))
          return TRUE;
    }

  return FALSE;
}

/* A later release may give a command a default key that the user has already put to another use.
 * The user's choice wins. */
GStrv
mw_keys_list (GSettings *settings, const MwCommand *command)
{
  g_auto (GStrv) assigned = list_assigned (settings, command);
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  gboolean keeps_all = command->action == NULL || mw_keys_are_changed (settings, command);

  for (GStrv key = assigned; *key != NULL; key++)
    if (keeps_all || !is_stored_for_another (settings, command, *key))
      g_strv_builder_add (keys, *key);

  return g_strv_builder_end (keys);
}

char *
mw_keys_dup_label (GSettings *settings, const MwCommand *command)
{
  g_auto (GStrv) keys = mw_keys_list (settings, command);
  GdkModifierType modifiers;
  guint key;

  return keys[0] != NULL && gtk_accelerator_parse (keys[0], &key, &modifiers)
             ? gtk_accelerator_get_label (key, modifiers)
             : NULL;
}

char *
mw_keys_dup_ink_label (GSettings *settings, const MwKindTools *tools, const MwInk *ink)
{
  if (!g_ascii_isgraph (ink->symbol) || tools->find_by_key (ink->symbol) != ink)
    return NULL;

  g_autofree char *first = mw_keys_dup_label (settings, mw_commands_find ("win.ink-by-key", NULL));

  return first != NULL ? g_strdup_printf (_ ("%s, then %c"), first, ink->symbol) : NULL;
}

gboolean
mw_keys_are_changed (GSettings *settings, const MwCommand *command)
{
  g_autofree char *custom = dup_custom_keys (settings, command);

  return custom != NULL;
}

const MwCommand *
mw_keys_find_conflict (GSettings *settings, const MwCommand *command, const char *key)
{
  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    MW_FOR_EACH_COMMAND (other, group)
      {
        g_auto (GStrv) keys = list_assigned (settings, other);

        for (GStrv at = keys; can_conflict (command, other) && *at != NULL; at++)
          if (is_same_key (*at, key))
            return other;
      }

  return NULL;
}

gboolean
mw_key_is_reserved (guint key, GdkModifierType modifiers)
{
  gboolean navigates = key >= GDK_KEY_Home && key <= GDK_KEY_End;

  return key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || key == GDK_KEY_Escape
         || key == GDK_KEY_F10
         || ((navigates || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
             && !((modifiers & GDK_CONTROL_MASK) && (modifiers & GDK_ALT_MASK)));
}

static void
store (GSettings *settings, const MwCommand *command, const char *keys)
{
  g_autoptr (GVariant) all = g_settings_get_value (settings, "keys");
  g_autofree char *id = dup_id (command);
  const char *other_id, *other_keys;
  GVariantBuilder changed;
  GVariantIter entries;

  g_variant_builder_init (&changed, G_VARIANT_TYPE ("a{ss}"));
  for (g_variant_iter_init (&entries, all);
       g_variant_iter_next (&entries, "{&s&s}", &other_id, &other_keys);)
    if (!g_str_equal (other_id, id))
      g_variant_builder_add (&changed, "{ss}", other_id, other_keys);
  if (keys != NULL && !g_str_equal (keys, command->keys != NULL ? command->keys : ""))
    g_variant_builder_add (&changed, "{ss}", id, keys);

  g_settings_set_value (settings, "keys", g_variant_builder_end (&changed));
}

static void
remove_key (GSettings *settings, const MwCommand *command, const char *key)
{
  g_auto (GStrv) keys = list_assigned (settings, command);
  g_autoptr (GString) others = g_string_new (NULL);

  for (GStrv at = keys; *at != NULL; at++)
    if (!is_same_key (*at, key))
      g_string_append (g_string_append (others, others->len > 0 ? "|" : ""), *at);

  store (settings, command, others->str);
}

void
mw_keys_set (GSettings *settings, const MwCommand *command, const char *keys)
{
  store (settings, command, keys);

  g_auto (GStrv) taken = list_assigned (settings, command);

  for (GStrv key = taken; *key != NULL; key++)
    for (const MwCommand *other;
         g_settings_is_writable (settings, "keys")
         && (other = mw_keys_find_conflict (settings, command, *key)) != NULL;)
      remove_key (settings, other, *key);
}
