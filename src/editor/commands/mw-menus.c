#include "mw-menus.h"

#include "mw-keys.h"
#include "mw-palette.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

/* A button keeps its tooltip without the key here, because the user can change the key. */
#define TOOLTIP_KEY "mw-plain-tooltip"

typedef struct
{
  const char *name;
  /* Spaces separate the items: actions without "win.", names of submenus, and "|" between
   * sections. An action after "?" is left out while it is disabled. */
  const char *items;
  const char *label; /* untranslated; only for a submenu */
} Menu;

/* These two menus have some items of their own for each kind of map. */
#define EDIT_MENU(own)                                                                 \
  "cut copy copy-as-image paste paste-as-new delete | select-menu transform-menu " own \
  " mirror-menu | replace regenerate-selection save-stamp | resize crop-to-selection " \
  "crop-to-content"
#define CONTEXT_MENU(own)                                                                    \
  "?cut copy paste ?delete | " own                                                           \
  "?revert-change | select-same invert-selection | transform-menu ?mirror-here ?save-stamp " \
  "?regenerate-selection walk-from-here"

#define BOOK_MENU                                                                                  \
  "edit-maze replace-maze replace-maze-from-file remove-maze | move-maze-earlier move-maze-later " \
  "| split-section regenerate-section"

static const Menu menus[] = {
  { "new-menu", "new-maze new-level new-book new-campaign | import" },
  { "open-menu", "open-campaign ?show-campaign" },
  { "view-menu",
    "show-grid show-letters show-minimap show-sidebar | ?show-changes | ?underlay ?remove-underlay "
    "| ?walk-from-here",
    N_ ("_View") },
  { "main-menu", "?save-as | ?export ?export-again ?export-campaign ?print worksheets | "
                 "?try-in-game view-menu search-commands "
                 "?close-tab | preferences show-help-overlay help app.about" },
  { "level-menu", "add-level duplicate-level rename-level move-level hide-level | play-earlier "
                  "play-later unlink-level | trash-level undo-campaign" },
  { "transform-menu", "flip-horizontally flip-vertically rotate-right rotate-left",
    N_ ("_Flip and Rotate") },
  { "lines-menu",
    "insert-row-above insert-row-below insert-column-left insert-column-right | delete-rows "
    "delete-columns",
    N_ ("R_ows and Columns") },
  { "select-menu", "select-all select-none invert-selection select-same", N_ ("S_elect") },
  { "mirror-menu", "mirror-horizontally mirror-vertically | mirror-here", N_ ("_Mirror Painting") },
  { "room-menu", "raise-room lower-room | duplicate-room delete-room", N_ ("R_oom") },
  { "edit-menu", EDIT_MENU ("lines-menu") },
  { "context-menu", CONTEXT_MENU ("") },
  /* A level is made wider by its rooms, not by its rows and columns. */
  { "level-edit-menu", EDIT_MENU ("room-menu") },
  { "level-context-menu", CONTEXT_MENU ("room-menu edit-note ") },
  { "grid-edit-menu", "copy-as-image paste-as-new delete | select-all select-none invert-selection "
                      "| regenerate-selection" },
  { "grid-context-menu",
    "?delete ?revert-change | select-all invert-selection | ?regenerate-selection" },
  { "add-menu", "add-section add-files add-open-mazes" },
  { "book-edit-menu", BOOK_MENU " sort-book" },
  { "book-context-menu", BOOK_MENU },
  { "marks-menu",
    "doors-at-corners doors-top-and-bottom doors-to-centre doors-farthest-apart "
    "spread-start-and-end | swap-start-and-end",
    N_ ("_Start and End") },
  { "design-menu", "suggest-changes keep-solution ?hide-picture marks-menu | connect-everything "
                   "remove-loops ?close-border" },
  { "zoom-menu", "zoom-in zoom-out zoom-fit zoom-natural" },
};

static const Menu *
find_menu (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (menus); i++)
    if (g_str_equal (menus[i].name, name))
      return &menus[i];

  return NULL;
}

static void
append_command (GMenu *section, const char *item_word)
{
  gboolean hides_disabled = *item_word == '?';
  const char *word = item_word + hides_disabled;
  g_autofree char *action = g_strconcat (strchr (word, '.') == NULL ? "win." : "", word, NULL);
  g_auto (GStrv) parts = g_strsplit (action, "::", 2);
  const MwCommand *command = mw_commands_find (parts[0], parts[1]);
  /* Translators: This is a menu item that asks for more input. */
  g_autofree char *label =
      g_strdup_printf (command->asks ? _ ("%s…") : "%s",
                       _ (command->menu_label != NULL ? command->menu_label : command->label));
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  if (hides_disabled)
    g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (section, item);
}

/* The recursion is only as deep as the submenus in the table above. */
GMenuModel *
mw_menus_get (const char *name) /* NOLINT(misc-no-recursion) */
{
  static GMenu *models[G_N_ELEMENTS (menus)];
  const Menu *layout = find_menu (name);
  GMenu **menu = &models[layout - menus];

  if (*menu != NULL)
    return G_MENU_MODEL (*menu);

  g_auto (GStrv) sections = g_strsplit (layout->items, " | ", -1);

  *menu = g_menu_new ();
  for (int i = 0; sections[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (sections[i], " ", -1);
      g_autoptr (GMenu) section = g_menu_new ();

      for (int k = 0; words[k] != NULL; k++)
        if (find_menu (words[k]) != NULL)
          g_menu_append_submenu (section, _ (find_menu (words[k])->label), mw_menus_get (words[k]));
        else
          append_command (section, words[k]);
      g_menu_append_section (*menu, NULL, G_MENU_MODEL (section));
    }

  return G_MENU_MODEL (*menu);
}

static char *
dup_ink_keys (GtkWidget *button, const char *id, GSettings *settings)
{
  const MwKindTools *tools =
      mw_palette_get_kind_tools (MW_PALETTE (gtk_widget_get_ancestor (button, MW_TYPE_PALETTE)));

  return mw_keys_dup_ink_label (settings, tools, mw_kind_tools_find_ink (tools, id));
}

/* The tooltip of a command's button consists of its own text, its keys, and a tool's hint. */
static void
complete_tooltip (GtkWidget *button, GSettings *settings)
{
  const char *action = gtk_actionable_get_action_name (GTK_ACTIONABLE (button));
  GVariant *value = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button));
  const char *target = value != NULL ? g_variant_get_string (value, NULL) : NULL;
  gboolean is_ink = g_strcmp0 (action, "win.ink") == 0;
  const MwCommand *command = mw_commands_find (action, is_ink ? NULL : target);

  if (action == NULL || command == NULL)
    return;

  if (g_object_get_data (G_OBJECT (button), TOOLTIP_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (button), TOOLTIP_KEY,
                            g_strdup (gtk_widget_get_tooltip_text (button)), g_free);

  g_autoptr (GString) tooltip = g_string_new (g_object_get_data (G_OBJECT (button), TOOLTIP_KEY));
  g_autofree char *keys =
      is_ink ? dup_ink_keys (button, target, settings) : mw_keys_dup_label (settings, command);

  if (keys != NULL)
    g_string_append_printf (tooltip, " (%s)", keys);
  if (g_str_equal (action, "win.tool"))
    g_string_append_printf (tooltip, "\n%s", _ (mw_tool_find (target)->hint));
  mw_widget_set_tooltip (button, tooltip->str);
}

/* A menu that closes from a submenu would keep the focus, and with it every key. */
static void
return_focus (GtkWidget *button)
{
  gtk_widget_activate_action (button, "win.focus-view", NULL);
}

/* A menu is made only when it is opened, since that takes as long as making a panel. */
static void
make_menu (GtkMenuButton *button, gpointer unused)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    {
      gtk_menu_button_set_menu_model (button,
                                      mw_menus_get (gtk_widget_get_name (GTK_WIDGET (button))));
      /* The button's tooltip would cover the first item. */
      g_object_bind_property (gtk_menu_button_get_popover (button), "visible", button,
                              "has-tooltip", G_BINDING_INVERT_BOOLEAN);
      g_signal_connect_object (gtk_menu_button_get_popover (button), "unmap",
                               G_CALLBACK (return_focus), button,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }

  mw_popover_point_on_screen (gtk_menu_button_get_popover (button), NULL);
}

void
mw_menus_complete (gpointer root, GSettings *settings)
{
  for (GtkWidget *at = root; at != NULL; at = mw_widget_walk (root, at))
    if (GTK_IS_MENU_BUTTON (at) && find_menu (gtk_widget_get_name (at)) != NULL)
      gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (at), make_menu, NULL, NULL);
    else if (GTK_IS_BUTTON (at) && gtk_widget_get_tooltip_text (at) != NULL)
      complete_tooltip (at, settings);
}
