#include "mw-search.h"

#include "mw-keys.h"
#include "mw-notes.h"
#include "mw-stamp-library.h"
#include "mw-stamps.h"
#include "mw-strings.h"
#include "mw-synonyms.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

#define MAX_SHOWN 10

/* The best matches come first. */
typedef enum
{
  WHOLE_TITLE,
  START_OF_TITLE,
  START_OF_WORD,
  SYNONYM,
  ANYWHERE,
  N_RANKS
} Rank;

typedef struct
{
  char *title;
  char *english; /* the untranslated title, or NULL */
  const char *group;
  char *keys; /* the label of its key, or NULL */
  const char *action;
  char *target;
  MwClip *stamp; /* the stamp to choose before the action runs, or NULL */
  gboolean is_disabled;
  char *words; /* each title on a line, and then a tab and the synonyms, all folded */
} Entry;

typedef struct
{
  GArray *entries;
  const Entry *shown[MAX_SHOWN]; /* the entry of each row */
  GtkWindow *dialog;
  GtkListBox *list;
  MwToolbox *toolbox;
} Search;

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->title);
  g_free (entry->english);
  g_free (entry->words);
  g_free (entry->keys);
  g_free (entry->target);
  g_clear_pointer (&entry->stamp, mw_clip_unref);
}

static void
search_free (gpointer data)
{
  g_array_unref (((Search *) data)->entries);
  g_clear_object (&((Search *) data)->toolbox);
  g_free (data);
}

/* Returns @text in lower case and without accents. */
static char *
fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *at = decomposed; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_type (g_utf8_get_char (at)) != G_UNICODE_NON_SPACING_MARK)
      g_string_append_unichar (folded, g_utf8_get_char (at));

  return g_string_free (folded, FALSE);
}

/* Takes the strings of @entry. */
static void
add (GArray *entries, Entry entry)
{
  g_autofree char *action =
      g_strconcat (entry.action, entry.target != NULL ? "::" : NULL, entry.target, NULL);
  g_autoptr (GString) words = g_string_new (NULL);

  g_string_printf (words, "\n%s\n%s\n", entry.title,
                   entry.english != NULL ? entry.english : entry.title);
  for (const MwSynonyms *row = mw_synonyms; row->action != NULL; row++)
    if (g_str_equal (row->action, action))
      g_string_append_printf (words, "\t %s %s", _ (row->words), row->words);

  entry.words = fold (words->str);
  g_array_append_val (entries, entry);
}

static gboolean
is_enabled (const MwCommand *command, const MwCommandContext *context)
{
  return mw_command_is_available (command, context)
         && (g_str_has_prefix (command->action, "app.")
             || g_action_group_get_action_enabled (G_ACTION_GROUP (context->window),
                                                   command->action + strlen ("win.")));
}

/* A command that cannot be used now is listed too, so that the user learns that it exists. */
static void
add_commands (GArray *entries, const MwCommandContext *context)
{
  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    MW_FOR_EACH_COMMAND (command, group)
      if (command->action != NULL && command->label != NULL && command->run != mw_search_show)
        {
          GString *english = g_string_new (command->label);

          g_string_replace (english, "_", "", 0);
          add (entries, (Entry){ mw_command_dup_title (command), g_string_free (english, FALSE),
                                 _ (group->title), mw_keys_dup_label (context->settings, command),
                                 command->action, g_strdup (command->target),
                                 .is_disabled = !is_enabled (command, context) });
        }
}

static void
add_stamp (gpointer entries, const char *name, MwClip *clip)
{
  add (entries, (Entry){ g_strdup (name), NULL, _ ("Stamps"), NULL, "win.tool", g_strdup ("stamp"),
                         mw_clip_ref (clip) });
}

static void
add_palette (GArray *entries, const MwCommandContext *context)
{
  const MwKindTools *tools = mw_toolbox_get_kind_tools (context->toolbox);

  for (const MwInk *const *ink = tools->get_inks (); *ink != NULL; ink++)
    add (entries, (Entry){ g_strdup (_ ((*ink)->name)), g_strdup ((*ink)->name), _ ("Tiles"),
                           mw_keys_dup_ink_label (context->settings, tools, *ink), "win.ink",
                           g_strdup ((*ink)->id) });

  mw_stamps_visit (mw_session_get_map (context->session)->kind, add_stamp, entries);
}

/* The whole text takes the place of the untranslated title, so that every word of it is found. */
static void
add_notes (GArray *entries, const MwMap *map)
{
  g_autoptr (GArray) notes = mw_level_list_notes (map);

  for (guint i = 0; i < notes->len; i++)
    {
      MwNote *note = &g_array_index (notes, MwNote, i);

      g_strdelimit (note->text, "\t\r\n", ' ');
      add (entries,
           (Entry){ mw_excerpt (note->text, -1), g_strdup (note->text), _ ("Notes"), NULL,
                    "win.reveal-cell", g_strdup_printf ("%d,%d", note->cell.x, note->cell.y) });
    }
}

static void
add_levels (GArray *entries, const MwCampaign *campaign)
{
  for (guint i = 0; i < campaign->levels->len; i++)
    {
      const MwCampaignLevel *level = campaign->levels->pdata[i];
      g_autoptr (GFile) file = g_file_resolve_relative_path (campaign->folder, level->path);

      add (entries, (Entry){ mw_campaign_level_dup_name (level), NULL, _ ("Levels"), NULL,
                             "win.open-uri", g_file_get_uri (file) });
    }
}

/* Returns how well @entry matches, or N_RANKS if a word of the query is missing. */
static Rank
rank (const Entry *entry, const char *query, GStrv words)
{
  static const char *const patterns[][2] = {
    [WHOLE_TITLE] = { "\n", "\n" }, [START_OF_TITLE] = { "\n", "" }, [START_OF_WORD] = { " ", "" }
  };
  const char *synonyms = strchr (entry->words, '\t');

  for (GStrv word = words; *word != NULL; word++)
    if (strstr (entry->words, *word) == NULL)
      return N_RANKS;

  for (Rank tried = WHOLE_TITLE; tried <= START_OF_WORD; tried++)
    {
      g_autofree char *pattern = g_strconcat (patterns[tried][0], query, patterns[tried][1], NULL);
      const char *found = strstr (entry->words, pattern);

      if (found != NULL)
        return synonyms != NULL && found > synonyms ? SYNONYM : tried;
    }

  return ANYWHERE;
}

static GtkWidget *
new_row (const Entry *entry)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *title = mw_label_new (entry->title, NULL),
            *group = mw_label_new (entry->is_disabled ? _ ("Not available now") : entry->group,
                                   "dim-label");
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);

  g_object_set (title, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (box, title);
  gtk_box_append (box, group);
  gtk_box_append (box, mw_label_new (entry->keys, "keys"));
  mw_widget_set_accessible_name (row, entry->title);
  gtk_widget_set_sensitive (row, !entry->is_disabled);
  return row;
}

static void
find (GtkEditable *text, Search *search)
{
  g_autofree char *query = g_strstrip (fold (gtk_editable_get_text (text)));
  g_auto (GStrv) words = g_strsplit (query, " ", -1);
  int shown = 0;

  mw_list_box_clear (search->list);

  for (int disabled = FALSE; disabled <= TRUE; disabled++)
    for (Rank wanted = 0; wanted < N_RANKS; wanted++)
      for (guint i = 0; i < search->entries->len && shown < MAX_SHOWN; i++)
        {
          const Entry *entry = search->shown[shown] = &g_array_index (search->entries, Entry, i);

          if (entry->is_disabled == disabled && rank (entry, query, words) == wanted)
            gtk_list_box_append (search->list, new_row (search->shown[shown++]));
        }

  gtk_list_box_select_row (search->list, gtk_list_box_get_row_at_index (search->list, 0));
}

static void
choose (Search *search, GtkListBoxRow *row)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (search->dialog));
  const Entry *entry = row != NULL ? search->shown[gtk_list_box_row_get_index (row)] : NULL;
  G_GNUC_UNUSED g_autoptr (GtkWindow) kept = g_object_ref (search->dialog);

  if (entry == NULL || entry->is_disabled || window == NULL)
    return;

  gtk_window_destroy (search->dialog);
  if (entry->stamp != NULL)
    mw_stamp_library_use_stamp (mw_stamp_library_get_default (), entry->stamp, search->toolbox);
  gtk_widget_activate_action_variant (
      window, entry->action, entry->target != NULL ? g_variant_new_string (entry->target) : NULL);
}

static gboolean
on_key_pressed (Search *search, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (search->list);
  int index = row != NULL ? gtk_list_box_row_get_index (row) : 0;
  GtkListBoxRow *neighbour = gtk_list_box_get_row_at_index (
      search->list, key == GDK_KEY_Up ? MAX (0, index - 1) : index + 1);

  if (key == GDK_KEY_Escape)
    gtk_window_destroy (search->dialog);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    choose (search, row);
  else if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  else if (row != NULL && neighbour != NULL)
    gtk_list_box_select_row (search->list, neighbour);

  return GDK_EVENT_STOP;
}

void
mw_search_show (const MwCommandContext *context)
{
  Search *search = g_new (Search, 1);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *text =
      g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                    _ ("Commands, tiles, stamps, notes and levels"), "hexpand", TRUE, NULL);
  GtkEventController *keys =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  *search = (Search){ g_array_new (FALSE, FALSE, sizeof (Entry)),
                      .dialog = g_object_new (ADW_TYPE_WINDOW, "title", _ ("Find a Command"),
                                              "transient-for", context->window, "modal", TRUE,
                                              "destroy-with-parent", TRUE, "default-width", 620,
                                              "default-height", 440, "content", box, NULL),
                      GTK_LIST_BOX (gtk_list_box_new ()),
                      context->toolbox != NULL ? g_object_ref (context->toolbox) : NULL };

  g_array_set_clear_func (search->entries, entry_clear);
  add_commands (search->entries, context);
  if (context->toolbox != NULL)
    {
      add_palette (search->entries, context);
      add_notes (search->entries, mw_session_get_map (context->session));
    }
  if (mw_campaign_monitor_get (context->campaign) != NULL)
    add_levels (search->entries, mw_campaign_monitor_get (context->campaign));

  gtk_box_append (box, g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", text, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", search->list, "vexpand",
                                     TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (search->list), "navigation-sidebar");
  gtk_list_box_set_placeholder (
      search->list,
      g_object_new (GTK_TYPE_LABEL, "label", _ ("Nothing was found"), "margin-top", 24, NULL));
  mw_widget_set_accessible_name (text, _ ("Find a Command"));

  /* This only frees the search. A closure could do so too early, while choose() still uses it. */
  g_object_set_data_full (G_OBJECT (search->dialog), "search", search, search_free);
  g_signal_connect (text, "changed", G_CALLBACK (find), search);
  g_signal_connect_swapped (search->list, "row-activated", G_CALLBACK (choose), search);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), search);
  gtk_widget_add_controller (GTK_WIDGET (search->dialog), keys);
  mw_dialog_dispose_once_closed (search->dialog);

  find (GTK_EDITABLE (text), search);
  gtk_window_present (search->dialog);
  gtk_widget_grab_focus (text);
}
